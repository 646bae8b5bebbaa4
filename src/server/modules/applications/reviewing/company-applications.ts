import type { Reply } from '../../../../core/contract/route.js';
import type { Context } from '../../../context.js';
import { pageOf, type PageRequest } from '../../../platform/database/paging.js';
import { type Employer, isManagedBy } from '../../jobs/index.js';
import { companyViews } from './company-views.js';

export interface ApplicationQuery extends PageRequest {
  id?: string;
  jobId?: string;
  since?: string;
}

/** A company's live applications across its jobs. */
export async function listCompanyApplications(
  context: Context,
  employer: Employer,
  { id, jobId, since, ...request }: ApplicationQuery,
): Promise<Reply<'keyListApplications'>> {
  let query = context.db
    .selectFrom('applications')
    .selectAll()
    .where(isManagedBy(employer, 'applications'))
    .where('withdrawnAt', 'is', null);
  if (id) query = query.where('id', '=', id);
  if (jobId) query = query.where('jobId', '=', jobId);
  if (since) query = query.where('createdAt', '>=', new Date(since).toISOString());
  const { rows, ...page } = await pageOf(query, 'applications', request);
  return { applications: await companyViews(context, employer, rows), ...page };
}
