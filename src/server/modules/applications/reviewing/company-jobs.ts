import { sql } from 'kysely';
import type { ParsedInput, Reply } from '../../../../core/contract/route.js';
import { aside, type Context } from '../../../context.js';
import { fromJson } from '../../../platform/database/json-column.js';
import { pageOf } from '../../../platform/database/paging.js';
import { havingWords } from '../../../platform/database/text-filter.js';
import { approvalOf } from '../../approvals/index.js';
import {
  type Employer,
  findGeneralJob,
  isSeenBy,
  rolesOf,
  selectSummaries,
  summaryOf,
} from '../../jobs/index.js';
import { countApplicants } from './applicant-counts.js';

const GROUP = sql<string>`case when is_draft = 1 then 'draft' else status end`;

export async function listCompanyJobs(
  context: Context,
  employer: Employer,
  input: ParsedInput<'listCompanyJobs'>,
): Promise<Reply<'listCompanyJobs'>> {
  let query = selectSummaries(context)
    .select(['suspensionReason', 'stages'])
    .where(isSeenBy(employer, 'jobs'));
  if (input.status) query = query.where(GROUP, '=', input.status);
  if (input.title) query = query.where(await havingWords(context.engine, query, sql`title`, input.title));
  const { rows, ...page } = await pageOf(query, 'jobs', input);
  const countsOf = await countApplicants(
    aside(context),
    employer,
    rows.map(({ id }) => id),
  );
  const totals = await context.db
    .selectFrom('jobs')
    .select((eb) => [GROUP.as('kind'), eb.fn.countAll<number>().as('count')])
    .where(isSeenBy(employer, 'jobs'))
    .groupBy('kind')
    .execute();
  const totalOf = (group: string): number => totals.find(({ kind }) => kind === group)?.count ?? 0;
  const roleOf = await rolesOf(context, employer);
  const declined =
    rows[0]?.jobsHold === 'declined' ? await approvalOf(context, employer.companyId, 'first-job') : null;

  return {
    ...page,
    items: rows.map((row) => {
      const { byStatus, undecided } = countsOf(row.id);
      return {
        ...summaryOf(context, row),
        role: roleOf(row.id) ?? 'interviewer',
        hasStages: fromJson(row.stages).length > 0,
        holdReason: row.suspensionReason ?? declined?.reason ?? null,
        applicantCount: Object.values(byStatus).reduce((sum, count) => sum + count),
        newApplicantCount: byStatus.new,
        applicantCounts: byStatus,
        undecidedCount: undecided,
      };
    }),
    generalJobId: (employer.isAdmin && (await findGeneralJob(context, employer.companyId))?.id) || null,
    activeCount: totalOf('active'),
    inactiveCount: totalOf('inactive'),
    draftCount: totalOf('draft'),
  };
}
