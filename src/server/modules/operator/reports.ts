import type { ParsedInput, Reply } from '../../../core/contract/route.js';
import type { Report } from '../../../core/contract/schemas/operator.js';
import { type Context, inTransaction } from '../../context.js';
import { pageOf } from '../../platform/database/paging.js';
import { notFound, Refusal } from '../../refusal.js';
import { logAction, type Operator } from './action-log.js';
import { findAccounts, findJobs } from './find.js';

export async function listReports(
  context: Context,
  input: ParsedInput<'listReports'>,
): Promise<Reply<'listReports'>> {
  const query = context.db
    .selectFrom('reports')
    .leftJoin('users', 'users.id', 'reporterId')
    .select(['reports.id', 'kind', 'targetId', 'authorId', 'reason', 'details', 'state', 'title', 'excerpt'])
    .select(['reports.createdAt', 'email as reporterEmail'])
    .where('state', '=', input.state);
  const { rows, ...page } = await pageOf(query, 'reports', input);
  const items: Report[] = [];
  for (const { authorId, ...row } of rows) {
    const [job = null] =
      row.kind === 'job' ? (await findJobs(context, { query: row.targetId, limit: 1 })).items : [];
    const userId = authorId ?? job?.posterId;
    const [account = null] = userId ? (await findAccounts(context, { query: userId, limit: 1 })).items : [];
    items.push({ ...row, job, account });
  }
  return { items, ...page };
}

/** Returns how many reports it closed. */
export function closeReport(
  context: Context,
  operator: Operator,
  { id, state, reason }: ParsedInput<'closeReport'>,
): Promise<number> {
  return inTransaction(context, async (tx) => {
    const report = await tx.db
      .selectFrom('reports')
      .select(['targetId', 'title'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!report) throw notFound('report');
    const closed = await tx.db
      .updateTable('reports')
      .set({ state })
      .where('targetId', '=', report.targetId)
      .where('state', '=', 'open')
      .returning('id')
      .execute();
    if (!closed.some((row) => row.id === id))
      throw new Refusal('conflict', 'This report has been closed already.');
    await logAction(tx, operator, { action: `report.${state}`, targetId: id, subject: report.title, reason });
    return closed.length;
  });
}
