import { setImmediate } from 'node:timers/promises';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { ParsedInput, Reply } from '../../../../core/contract/route.js';
import type { Applicant } from '../../../../core/contract/schemas/applications.js';
import type { FoundApplicant } from '../../../../core/contract/schemas/people.js';
import { excerptOf, searchPhrases, searchTerms } from '../../../../core/domain/applicant-search.js';
import { searchKey } from '../../../../core/domain/fold-text.js';
import { fullName } from '../../../../core/domain/text.js';
import type { Context } from '../../../context.js';
import { fromJson } from '../../../platform/database/json-column.js';
import { containing } from '../../../platform/database/like.js';
import { pageOf } from '../../../platform/database/paging.js';
import type { Tables } from '../../../platform/database/schema.js';
import { setOf } from '../../../platform/database/text-filter.js';
import type { Viewer } from '../../companies/index.js';
import { isManagedBy, isSeenBy, readStagedJobs, readSummaries, rolesOf } from '../../jobs/index.js';
import { hasNoConsent } from '../applying/future-roles.js';
import { companyViews, openQuestions } from './company-views.js';
import { withResumeTexts } from './resume-texts.js';

/** Few enough that other requests get a turn within some milliseconds. */
const READ_AT_ONCE = 200;
const MAX_TERMS = 12;

export type Applications = SelectQueryBuilder<Tables, 'applications', object>;

/** Those of these applications in which each term stands somewhere that the viewer may read. */
async function matchingAmong(
  context: Context,
  viewer: Viewer,
  ids: string[],
  query: string,
): Promise<Set<string>> {
  const terms = searchTerms(query).slice(0, MAX_TERMS);
  // Most résumés hold none of the words, and are left in the database.
  const likes = searchPhrases(query)
    .slice(0, MAX_TERMS)
    .map((phrase) => sql`search_key like ${containing(phrase.split(/\s/)[0] ?? '')} escape '!'`);
  const rows = await context.db
    .selectFrom('applications')
    .leftJoin('resumeTexts', 'resumeTexts.fileId', 'resumeFileId')
    .select([
      'id',
      'jobId',
      'userId',
      'firstName',
      'lastName',
      'email',
      'coverLetter',
      'questions',
      'answers',
    ])
    .select(sql<string | null>`case when ${sql.join(likes, sql` or `)} then search_key end`.as('resumeKey'))
    .where('id', 'in', ids)
    .execute();
  const notes = await context.db
    .selectFrom('applicationNotes')
    .select(['applicationId', 'text'])
    .where('applicationId', 'in', ids)
    .where('deletedAt', 'is', null)
    .execute();
  const roleOf = await rolesOf(context, viewer);
  const assessedJobs = await readSummaries(
    context,
    [...new Set(rows.map(({ jobId }) => jobId))].filter((id) => roleOf(id) !== 'manager'),
  );

  const matching = rows.filter((row) => {
    const assessed = assessedJobs.get(row.jobId);
    const answers = fromJson(row.answers);
    const answered = assessed
      ? openQuestions(fromJson(row.questions), assessed.questions).map(({ id }) => answers[id])
      : Object.values(answers);
    const noted =
      assessed || row.userId === viewer.userId
        ? []
        : notes.filter(({ applicationId }) => applicationId === row.id);
    const texts = [
      fullName(row),
      !assessed && row.email,
      row.coverLetter,
      ...answered.flat(),
      ...noted.map(({ text }) => text),
    ];
    const keys = [
      searchKey(texts.filter((text) => typeof text === 'string').join('\n')),
      row.resumeKey ?? '',
    ];
    return terms.every((term) => keys.some((key) => key.search(term) >= 0));
  });
  return new Set(matching.map(({ id }) => id));
}

/** Narrows a query to the applications that hold every word. It reads them in turns, so that nobody waits behind it. */
export async function withWords(
  context: Context,
  viewer: Viewer,
  applications: Applications,
  query = '',
): Promise<Applications> {
  if (searchPhrases(query).length === 0) return applications;
  const ids = (await applications.select('applications.id').execute()).map(({ id }) => id);
  const found: string[] = [];
  while (ids.length > 0) {
    found.push(...(await matchingAmong(context, viewer, ids.splice(0, READ_AT_ONCE), query)));
    await setImmediate();
  }
  return applications.where('applications.id', 'in', setOf(context.engine, found));
}

export function seenApplications(context: Context, viewer: Viewer): Applications {
  return context.db
    .selectFrom('applications')
    .where(isSeenBy(viewer, 'applications'))
    .where('withdrawnAt', 'is', null);
}

export async function withJobNames(context: Context, applicants: Applicant[]): Promise<FoundApplicant[]> {
  const jobs = await readStagedJobs(
    context,
    applicants.map(({ jobId }) => jobId),
  );
  return applicants.map((applicant) => {
    const job = jobs.get(applicant.jobId);
    return {
      ...applicant,
      jobTitle: job?.title ?? '',
      stageName: job?.stages.find(({ id }) => id === applicant.stageId)?.name ?? null,
    };
  });
}

export async function searchApplicants(
  context: Context,
  viewer: Viewer,
  { query = '', jobId, status, futureRoles, ...paging }: ParsedInput<'searchApplicants'>,
): Promise<Reply<'searchApplicants'>> {
  let seen = seenApplications(context, viewer);
  if (jobId?.length) seen = seen.where('jobId', 'in', jobId);
  if (status?.length) seen = seen.where('status', 'in', status);
  if (futureRoles)
    seen = seen.where(isManagedBy(viewer, 'applications')).where(sql<boolean>`not ${hasNoConsent(context)}`);

  const { rows, ...page } = await pageOf(
    (await withWords(context, viewer, seen, query)).selectAll(),
    'applications',
    paging,
  );
  const applicants = await withJobNames(context, await companyViews(context, viewer, rows));
  const terms = searchTerms(query);
  if (terms.length === 0) return { applicants, ...page };
  const read = await withResumeTexts(context, applicants);
  return {
    applicants: read.map((applicant) => ({
      ...applicant,
      excerpt: excerptOf(applicant, terms),
      resumeText: undefined,
    })),
    ...page,
  };
}
