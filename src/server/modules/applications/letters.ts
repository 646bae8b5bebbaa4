import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import { dayIn } from '../../../core/domain/calendar.js';
import type { LanguageCode } from '../../../core/domain/languages.js';
import { EMPLOYER_PATHS, jobApplicantsPath, personPath } from '../../../core/domain/paths.js';
import { fullName } from '../../../core/domain/text.js';
import { formatDay, formatOutline } from '../../../core/messages/job-format.js';
import { mailLanguage } from '../../../core/messages/mail/mail-language.js';
import type { Context } from '../../context.js';
import type { Letter } from '../../platform/mail/letter.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { audienceOf, wanting } from '../jobs/index.js';
import { applicantLinks, type ApplicantLinks } from './applicant-links.js';
import { stagePromisesOf } from './promise/stage-visits.js';
import type { ApplicationRow, EventRow } from './tables.js';

export function longDay(day: string, language: LanguageCode = 'en'): string {
  return formatDay(day, language === 'en' ? 'en-GB' : language);
}

export type ApplicantFrame = Omit<Letter, 'subject' | 'heading' | 'paragraphs'>;

/** What every mail to an applicant has: their language, the company's name, and links to the job and their applications. */
function toApplicant(
  links: ApplicantLinks,
  { id, email, language }: ApplicationRow,
  job: JobSummary,
): ApplicantFrame {
  const { name, logoUrl } = job.company;
  const spoken = mailLanguage(language);
  return {
    to: email,
    language,
    about: { applicationId: id, isToApplicant: true },
    replyTo: links.replyTo,
    returnPath: links.returnPath,
    company: { name, logoUrl },
    items: job.isOpen ? [{ title: job.title, detail: formatOutline(job, spoken), url: links.job }] : [],
    action: { label: spoken.words.seeApplications, url: links.applications },
  };
}

/** The frame of a mail to an applicant that is about something other than the job's page. */
export async function applicantFrame(
  context: Context,
  application: ApplicationRow,
  job: JobSummary,
): Promise<ApplicantFrame> {
  return { ...toApplicant(await applicantLinks(context, application, job), application, job), items: [] };
}

export async function receiptLetter(
  context: Context,
  application: ApplicationRow,
  job: JobSummary,
): Promise<Letter> {
  const { receipt } = mailLanguage(application.language).words;
  return {
    ...toApplicant(await applicantLinks(context, application, job), application, job),
    subject: receipt.subject(job.title),
    heading: receipt.heading,
    paragraphs: [
      receipt.text(job.company.name, job.title),
      ...(application.isReplyPromised
        ? [receipt.replyBy(longDay(application.replyBy, application.language))]
        : []),
    ],
  };
}

/** Tells the person what the site that they used may not learn. */
export async function repeatLetter(
  context: Context,
  earlier: ApplicationRow,
  job: JobSummary,
): Promise<Letter> {
  const { repeat } = mailLanguage(earlier.language).words;
  const day = dayIn(new Date(earlier.createdAt), earlier.timeZone ?? job.timeZone ?? 'UTC');
  return {
    ...toApplicant(await applicantLinks(context, earlier, job), earlier, job),
    subject: repeat.subject(job.title),
    heading: repeat.heading,
    paragraphs: [repeat.text(job.companyName, job.title, longDay(day, earlier.language))],
  };
}

export function applicantUrl(context: Context, { id, jobId }: Pick<ApplicationRow, 'id' | 'jobId'>): string {
  return `${context.publicUrl}${jobApplicantsPath(jobId)}?applicant=${id}`;
}

export function noticeLetter(context: Context, to: string, applicant: NewApplicant, title: string): Letter {
  const news = `${fullName(applicant) || applicant.email} applied for ${title}`;
  return {
    to,
    subject: news,
    heading: 'New application',
    about: { applicationId: applicant.id },
    paragraphs: [
      `${news}.`,
      `${applicant.isReplyPromised ? 'They expect an answer' : 'Please answer'} by ${longDay(applicant.replyBy)}.`,
    ],
    action: { label: 'Review the application', url: applicantUrl(context, applicant) },
  };
}

export function referralLetter(
  context: Context,
  to: string,
  application: ApplicationRow,
  title: string,
  referrer: string,
): Letter {
  const news = `${referrer} referred ${fullName(application)} for ${title}`;
  return {
    to,
    subject: news,
    heading: 'New referral',
    about: { applicationId: application.id },
    paragraphs: [`${news}.`, 'They have not been written to.'],
    action: { label: 'Review the referral', url: applicantUrl(context, application) },
  };
}

export function mentionLetter(
  context: Context,
  to: string,
  application: ApplicationRow,
  author: string,
  note: string,
): Letter {
  return {
    to,
    subject: `${author} mentioned you in a note on ${fullName(application)}`,
    heading: `A note on ${fullName(application)}`,
    about: { applicationId: application.id },
    paragraphs: [`${author} writes:`, note],
    action: { label: 'Open the application', url: context.publicUrl + personPath(application.id) },
  };
}

export type NewApplicant = Pick<
  ApplicationRow,
  'id' | 'jobId' | 'firstName' | 'lastName' | 'email' | 'replyBy' | 'isReplyPromised'
>;

const NAMES_IN_A_DIGEST = 30;

/** Names the first applicants, and counts the rest by job. */
export function digestLetter(
  context: Context,
  to: string,
  applicants: NewApplicant[],
  titleOf: (jobId: string) => string,
): Letter {
  const jobIds = [...new Set(applicants.map(({ jobId }) => jobId))];
  const onlyJobId = jobIds.length === 1 ? jobIds[0] : undefined;
  const unnamed = new Map<string, number>();
  for (const { jobId } of applicants.slice(NAMES_IN_A_DIGEST))
    unnamed.set(jobId, (unnamed.get(jobId) ?? 0) + 1);
  const heading = `${applicants.length.toLocaleString('en')} new applications`;
  return {
    to,
    subject: `${heading} for ${onlyJobId ? titleOf(onlyJobId) : `${jobIds.length} jobs`}`,
    heading,
    paragraphs: ['These came within a few minutes of each other, so they share one mail.'],
    items: [
      ...applicants.slice(0, NAMES_IN_A_DIGEST).map((applicant) => ({
        title: fullName(applicant) || applicant.email,
        detail: `${titleOf(applicant.jobId)} · answer by ${longDay(applicant.replyBy)}`,
        url: applicantUrl(context, applicant),
      })),
      ...[...unnamed].map(([jobId, count]) => ({
        title: `${count.toLocaleString('en')} more`,
        detail: titleOf(jobId),
        url: context.publicUrl + jobApplicantsPath(jobId),
      })),
    ],
    action: {
      label: 'Review the applications',
      url: context.publicUrl + (onlyJobId ? jobApplicantsPath(onlyJobId) : EMPLOYER_PATHS.home),
    },
  };
}

export async function decisionLetter(
  context: Context,
  application: ApplicationRow,
  job: JobSummary,
  { message, stageName }: Pick<EventRow, 'message' | 'stageName'>,
): Promise<Letter> {
  const { decisions, stage, receipt, labelled, theyWrite } = mailLanguage(application.language).words;
  const { heading, text } = stageName ? stage : decisions[application.status];
  const promise = stageName && (await stagePromisesOf(context, [application.id])).get(application.id);
  return {
    ...toApplicant(await applicantLinks(context, application, job), application, job),
    subject: labelled(heading, job.title),
    heading,
    paragraphs: [
      text(job.company.name, job.title),
      ...(stageName ? [labelled(stage.next, stageName)] : []),
      ...(promise ? [receipt.replyBy(longDay(promise.replyBy, application.language))] : []),
      ...(message ? [theyWrite, message] : []),
    ],
  };
}

export async function closingLetter(
  context: Context,
  application: ApplicationRow,
  job: JobSummary,
): Promise<Letter> {
  const { closing } = mailLanguage(application.language).words;
  const links = await applicantLinks(context, application, job);
  return {
    ...toApplicant(links, application, job),
    subject: closing.subject(job.title),
    heading: closing.heading,
    paragraphs: [closing.text(job.companyName, job.title), closing.outcome],
    action: { label: closing.action, url: links.otherJobs },
  };
}

export interface WaitingJob {
  jobId: string;
  title: string;
  count: number;
  firstReplyBy: string;
}

export function reminderLetter(context: Context, to: string, jobs: WaitingJob[]): Letter {
  const total = jobs.reduce((sum, { count }) => sum + count, 0);
  return {
    to,
    subject: `${total === 1 ? '1 applicant expects' : `${total} applicants expect`} your answer soon`,
    heading: 'Applicants are waiting',
    paragraphs: [
      'Any move that you tell them of counts as an answer. Your jobs show how often you answer in time.',
    ],
    items: jobs.map(({ jobId, title, count, firstReplyBy }) => ({
      title,
      detail: `${count} waiting, the first until ${longDay(firstReplyBy)}`,
      url: `${context.publicUrl}${jobApplicantsPath(jobId)}?sort=oldest`,
    })),
    action: { label: `Open ${context.config.SITE_NAME}`, url: `${context.publicUrl}${EMPLOYER_PATHS.home}` },
  };
}

/** Tells everyone who manages the job, but for those in `except`. */
export async function tellManagers(
  tx: Context,
  application: ApplicationRow,
  news: Pick<Letter, 'subject' | 'heading' | 'paragraphs'>,
  except: string[] = [],
): Promise<void> {
  const action = { label: 'Open the application', url: tx.publicUrl + personPath(application.id) };
  for (const { userId, email } of await wanting(tx, 'applicants', await audienceOf(tx, application)))
    if (![...except, application.userId].includes(userId))
      await queueMail(tx, { ...news, to: email, action, about: { applicationId: application.id } });
}
