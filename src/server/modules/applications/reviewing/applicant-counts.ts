import type { StatusCounts } from '../../../../core/contract/schemas/applications.js';
import { UNDECIDED } from '../../../../core/domain/decisions.js';
import type { Context } from '../../../context.js';
import type { Viewer } from '../../companies/index.js';
import type { SourceCount } from '../../sites/index.js';
import { type Applications, seenApplications } from './search-applicants.js';

export interface ApplicantCounts {
  byStatus: StatusCounts;
  undecided: number;
}

/** Counts the live applications of several jobs in one query, or those `among` them that a search has left. */
export async function countApplicants(
  context: Context,
  viewer: Viewer,
  jobIds: string[],
  among: Applications = seenApplications(context, viewer),
): Promise<(jobId: string) => ApplicantCounts> {
  const query = among
    .select((eb) => ['jobId', 'status', eb.fn.countAll<number>().as('count')])
    .select((eb) => eb.fn.count<number>('closedAt').as('closed'))
    .where('jobId', 'in', jobIds)
    .groupBy(['jobId', 'status']);
  const groups = jobIds.length > 0 ? await query.execute() : [];
  return (jobId) => {
    const counts = { byStatus: { new: 0, shortlisted: 0, rejected: 0, accepted: 0 }, undecided: 0 };
    for (const { status, count, closed } of groups.filter((group) => group.jobId === jobId)) {
      counts.byStatus[status] = count;
      if (UNDECIDED.includes(status)) counts.undecided += count - closed;
    }
    return counts;
  };
}

/** Counts are all that a site's owner may know of applications to other companies' jobs. Largest first. */
export async function countBySiteAndSource(context: Context, siteIds: string[]): Promise<SourceCount[]> {
  if (siteIds.length === 0) return [];
  return context.db
    .selectFrom('applications')
    .select((eb) => ['siteId', 'utmSource', eb.fn.countAll<number>().as('count')])
    .where('siteId', 'in', siteIds)
    .groupBy(['siteId', 'utmSource'])
    .orderBy('count', 'desc')
    .execute();
}
