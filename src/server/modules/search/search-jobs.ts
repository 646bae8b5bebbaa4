import { sql } from 'kysely';
import type { JobResults, JobSearch } from '../../../core/contract/schemas/search.js';
import { type Context, timestamp } from '../../context.js';
import { pageOf } from '../../platform/database/paging.js';
import { selectSummaries, summaryOf } from '../jobs/read-jobs.js';

/** Open jobs whose title or skills hold every word, newest first. */
export async function searchJobs(
  context: Context,
  search: JobSearch,
  companyId: string | null,
): Promise<JobResults> {
  let query = selectSummaries(context)
    .where('status', '=', 'active')
    .where((eb) => eb.or([eb('closesAt', 'is', null), eb('closesAt', '>', timestamp(context))]));
  if (companyId) query = query.where('companyId', '=', companyId);
  for (const word of search.query?.toLowerCase().match(/[\p{L}\p{N}+#]+/gu) ?? []) {
    query = query.where(sql`lower(title || ' ' || skills)`, 'like', `%${word}%`);
  }
  const { rows, ...page } = await pageOf(query, 'jobs', search);
  return { jobs: rows.map((row) => summaryOf(context, row)), facets: {}, ...page };
}
