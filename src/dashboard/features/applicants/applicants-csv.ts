import type { Applicant } from '../../../core/contract/schemas/applications.js';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import { averageRating } from '../../../core/domain/applicant-filters.js';
import { csvFile, type CsvValue } from '../../../core/domain/csv.js';
import { eligibilityOf } from '../../../core/domain/eligibility.js';
import { wordingsOf } from '../../../core/domain/wordings.js';
import { answerText, consentState, countryOf } from './applicant-words.js';

type Column = [heading: string, read: (applicant: Applicant) => CsvValue];

/** Only those that someone has a value in. They come last, so that the other columns keep their places. */
function furtherColumns(applicants: Applicant[], now: number): Column[] {
  const utmNames = new Set(applicants.flatMap(({ utm }) => Object.keys(utm)));
  utmNames.delete('source');
  const columns: Column[] = [
    ['Stage', ({ stageId, history }) => stageId && history.findLast(({ stage }) => stage)?.stage],
    ['Source', ({ added, source }) => added && source],
    ['Rejection reason', ({ rejectionReason }) => rejectionReason],
    ['Further file', ({ furtherFile }) => furtherFile?.name],
    ['Future roles', ({ futureRoles }) => futureRoles && consentState(futureRoles, now)],
    ['Consent given', ({ futureRoles }) => futureRoles?.givenAt],
    ['Consent wording', ({ futureRoles }) => futureRoles?.wording],
    ...[...utmNames]
      .sort()
      .map((name): Column => [`utm_${name}`, ({ utm }) => (Object.hasOwn(utm, name) ? utm[name] : null)]),
  ];
  return columns.filter(([, read]) => applicants.some(read));
}

export function applicantsCsv(job: JobSummary, applicants: Applicant[], now: number): string {
  const columns: Column[] = [
    ['First name', ({ firstName }) => firstName],
    ['Last name', ({ lastName }) => lastName],
    ['Email', ({ email }) => email],
    ['Phone', ({ phone }) => phone],
    ['Status', ({ status }) => status],
    ['Applied', ({ createdAt }) => createdAt],
    ['Reply by', ({ replyBy }) => replyBy],
    ['Country', countryOf],
    ['Time zone', ({ timeZone }) => timeZone],
    ['Eligibility', (applicant) => eligibilityOf(job, applicant, now).verdict],
    ['Rating', averageRating],
    ['Site', ({ site }) => site?.name],
    ['Campaign', ({ utmSource }) => utmSource],
    ['Résumé', ({ resume }) => resume?.name],
    ['Cover letter', ({ coverLetter }) => coverLetter],
    ...wordingsOf(job.questions, applicants).map(({ label, answerOf }): Column => [
      label,
      (applicant) => answerText(answerOf(applicant)),
    ]),
    ['Notes', ({ notes }) => notes.map(({ by, text }) => (by ? `${by.name}: ${text}` : text)).join('\n')],
    ...furtherColumns(applicants, now),
  ];
  const rows = applicants.map((applicant) => columns.map(([, read]) => read(applicant)));
  return csvFile([columns.map(([heading]) => heading), ...rows]);
}
