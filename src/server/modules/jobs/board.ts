import { DEFAULT_PAGE_SIZE } from '../../../core/contract/limits.js';
import type { Reply } from '../../../core/contract/route.js';
import type { BoardResults, BoardSearch } from '../../../core/contract/schemas/search.js';
import { boardPageSize } from '../../../core/domain/board-attributes.js';
import { jobPostingJsonLd } from '../../../core/domain/job-posting.js';
import type { Context } from '../../context.js';
import { notFound } from '../../refusal.js';
import { boardSiteOf, type SiteScope } from '../sites/index.js';
import { findListedGeneralJob } from './general-job.js';
import { jobAddress } from './job-addresses.js';
import { readShownJob } from './read-jobs.js';
import { isListed } from './search/listing.js';
import { searchJobs } from './search/search-jobs.js';

/** A board's list. The site's saved attributes fill in what the search leaves out, so one request is enough. */
export async function searchBoard(
  context: Context,
  search: BoardSearch,
  site: SiteScope | null,
): Promise<BoardResults> {
  const saved = site?.board ?? {};
  const listOf = (value?: string): string[] | undefined => (value ? [value] : undefined);
  const results = await searchJobs(
    context,
    {
      ...search,
      query: search.query ?? saved.query,
      company: search.company ?? listOf(saved.company),
      country: search.country ?? listOf(saved.country),
      department: search.department ?? listOf(saved.department),
      limit: search.limit ?? boardPageSize(saved) ?? DEFAULT_PAGE_SIZE,
    },
    site,
  );
  if (!site) return results;
  const general = site.listedCompanyId ? await findListedGeneralJob(context, site.listedCompanyId) : null;
  return {
    ...results,
    site: boardSiteOf(site),
    generalJobId: general?.id,
  };
}

/** A board's open job. One that the site doesn't list answers as an unknown one does. */
export async function readBoardJob(
  context: Context,
  id: string,
  site: SiteScope | null,
): Promise<Reply<'getBoardJob'>> {
  const job = await readShownJob(context, id);
  if (!isListed(site, job)) throw notFound('job');
  const url = await jobAddress(context, job, site?.id);
  return { job, url, jsonLd: jobPostingJsonLd(job, url), site: site ? boardSiteOf(site) : undefined };
}
