import type { ApplicationStatus } from '../../../core/contract/vocabulary.js';
import type { Context } from '../../context.js';

export type StatusCounts = Record<ApplicationStatus, number>;

/** Counts the live applications of several jobs in one query. */
export async function countApplicants(
  context: Context,
  jobIds: string[],
): Promise<(jobId: string) => StatusCounts> {
  const query = context.db
    .selectFrom('applications')
    .select((eb) => ['jobId', 'status', eb.fn.countAll<number>().as('count')])
    .where('jobId', 'in', jobIds)
    .where('withdrawnAt', 'is', null)
    .groupBy(['jobId', 'status']);
  const groups = jobIds.length > 0 ? await query.execute() : [];
  return (jobId) => {
    const counts = { new: 0, shortlisted: 0, rejected: 0, accepted: 0 };
    for (const group of groups) if (group.jobId === jobId) counts[group.status] = group.count;
    return counts;
  };
}
