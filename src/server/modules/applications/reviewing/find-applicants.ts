import type { ParsedInput, Reply } from '../../../../core/contract/route.js';
import { averageRating, type Filtered, passesFilter } from '../../../../core/domain/applicant-filters.js';
import { wordingsOf } from '../../../../core/domain/wordings.js';
import type { Context } from '../../../context.js';
import { fromJson } from '../../../platform/database/json-column.js';
import { setOf } from '../../../platform/database/text-filter.js';
import { grouped, inBatches } from '../../../platform/grouping.js';
import { type Employer, readOwnSummary } from '../../jobs/index.js';
import { type ApplicantCounts, countApplicants } from './applicant-counts.js';
import { type Applications, seenApplications, withWords } from './search-applicants.js';

const READ_AT_ONCE = 200;

type Wish = ParsedInput<'findApplicants'>;

async function filteredParts(
  context: Context,
  employer: Employer,
  ids: string[],
): Promise<(Filtered & { id: string })[]> {
  const rows = await context.db
    .selectFrom('applications')
    .select(['id', 'userId', 'country', 'timeZone', 'workingHours', 'questions', 'answers'])
    .where('id', 'in', ids)
    .execute();
  const stars = context.db.selectFrom('applicationRatings').select(['applicationId', 'stars']);
  const ratings = grouped(
    await stars.where('applicationId', 'in', ids).execute(),
    (one) => one.applicationId,
  );
  return rows.map((row) => ({
    ...row,
    workingHours: fromJson(row.workingHours),
    questions: fromJson(row.questions),
    answers: fromJson(row.answers),
    // Nobody reads how they were rated themselves, nor learns it from an order.
    ratings: (row.userId !== employer.userId && ratings.get(row.id)) || [],
  }));
}

/** The filters are the screen's own rules, so they run here and not in SQL. Returns the rating of each who passes. */
async function ratingsOfPassing(
  context: Context,
  employer: Employer,
  ids: string[],
  passes: (applicant: Filtered) => boolean,
): Promise<Map<string, number>> {
  const ratings = new Map<string, number>();
  for (const batch of inBatches(ids, READ_AT_ONCE))
    for (const applicant of (await filteredParts(context, employer, batch)).filter(passes))
      ratings.set(applicant.id, averageRating(applicant) ?? 0);
  return ratings;
}

/** Searches, filters and orders all of a job's applicants, for a screen that holds only some of them. */
export async function findApplicants(
  context: Context,
  employer: Employer,
  { jobId, status, query, filters = {}, sort, first }: Wish,
): Promise<Reply<'findApplicants'>> {
  const job = await readOwnSummary(context, employer, jobId);
  const everyone = seenApplications(context, employer).where('jobId', '=', jobId);
  const forms = await everyone.select('questions').distinct().execute();
  const questions = forms.flatMap((form) => fromJson(form.questions));

  let matching = await withWords(context, employer, everyone, query);
  let ratings: Map<string, number> | undefined;
  if (Object.keys(filters).length > 0 || sort === 'rating') {
    const judging = {
      job,
      now: +context.now(),
      wordings: wordingsOf(job.questions, [{ questions, answers: {} }]),
    };
    const ids = (await matching.select('id').execute()).map(({ id }) => id);
    ratings = await ratingsOfPassing(context, employer, ids, (applicant) =>
      Object.entries(filters).every((filter) => passesFilter(applicant, filter, judging)),
    );
    matching = everyone.where('id', 'in', setOf(context.engine, [...ratings.keys()]));
  }

  const direction = sort === 'oldest' ? 'asc' : 'desc';
  let inGroup = matching.select('id').orderBy('createdAt', direction).orderBy('id', direction);
  if (status) inGroup = inGroup.where('status', '=', status);
  if (first && sort !== 'rating') inGroup = inGroup.limit(first);
  const ids = (await inGroup.execute()).map(({ id }) => id);
  if (sort === 'rating') ids.sort((a, b) => (ratings?.get(b) ?? 0) - (ratings?.get(a) ?? 0));

  const countOf = async (among: Applications): Promise<ApplicantCounts> =>
    (await countApplicants(context, employer, [jobId], among))(jobId);
  const ofAll = await countOf(everyone);
  return {
    ids: ids.slice(0, first),
    counts: (matching === everyone ? ofAll : await countOf(matching)).byStatus,
    undecidedCount: ofAll.undecided,
    questions,
  };
}
