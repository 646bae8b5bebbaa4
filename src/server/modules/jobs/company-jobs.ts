import type { ParsedInput, Reply } from '../../../core/contract/route.js';
import type { Context } from '../../context.js';
import { pageOf } from '../../platform/database/paging.js';
import { countApplicants } from '../applications/applicant-counts.js';
import { selectSummaries, summaryOf } from './read-jobs.js';

export async function listCompanyJobs(
  context: Context,
  companyId: string,
  input: ParsedInput<'listCompanyJobs'>,
): Promise<Reply<'listCompanyJobs'>> {
  const all = selectSummaries(context).where('companyId', '=', companyId);
  const { rows, ...page } = await pageOf(
    input.status ? all.where('status', '=', input.status) : all,
    'jobs',
    input,
  );
  const countsOf = await countApplicants(
    context,
    rows.map(({ id }) => id),
  );
  const totals = await context.db
    .selectFrom('jobs')
    .select((eb) => ['status', eb.fn.countAll<number>().as('count')])
    .where('companyId', '=', companyId)
    .groupBy('status')
    .execute();

  return {
    ...page,
    items: rows.map((row) => {
      const counts = countsOf(row.id);
      const applicantCount = Object.values(counts).reduce((sum, count) => sum + count);
      return { ...summaryOf(context, row), applicantCount, newApplicantCount: counts.new };
    }),
    activeCount: totals.find(({ status }) => status === 'active')?.count ?? 0,
    inactiveCount: totals.find(({ status }) => status === 'inactive')?.count ?? 0,
  };
}
