import type { ApprovalKind, CompanyHold } from '../../../core/contract/operator-vocabulary.js';
import { type Context, inTransaction } from '../../context.js';
import { locked } from '../../platform/database/locking.js';
import { enqueue, type Task } from '../../platform/outbox/task.js';
import { ownerOf } from '../companies/membership.js';
import { indexJobs } from '../search/index-jobs.js';
import type { OperatorTables } from './tables.js';

const JOBS_AT_ONCE = 250;

export function approvalOf(
  { db }: Context,
  companyId: string,
  kind: ApprovalKind,
): Promise<OperatorTables['approvals'] | undefined> {
  return db
    .selectFrom('approvals')
    .selectAll()
    .where('companyId', '=', companyId)
    .where('kind', '=', kind)
    .executeTakeFirst();
}

/** Returns the last id of a full batch, after which more may follow. */
async function republishBatch(tx: Context, companyId: string, afterId: string): Promise<string | undefined> {
  const batch = tx.db
    .selectFrom('jobs')
    .select('id')
    .where('companyId', '=', companyId)
    .where('status', '=', 'active')
    .where('id', '>', afterId)
    .orderBy('id')
    .limit(JOBS_AT_ONCE);
  const ids = (await locked(tx, batch).execute()).map(({ id }) => id);
  await indexJobs(tx, ids);
  return ids[JOBS_AT_ONCE - 1];
}

/** Search leaves out a held job even while its entry is there, so all but the first batch can follow later. */
async function republishCompany(tx: Context, companyId: string, afterId = ''): Promise<void> {
  const lastId = await republishBatch(tx, companyId, afterId);
  if (lastId) await enqueue(tx, republishCompanyTask, { companyId, afterId: lastId });
}

export const republishCompanyTask: Task<{ companyId: string; afterId: string }> = {
  kind: 'republish-company',
  run: (context, { companyId, afterId }) =>
    inTransaction(context, (tx) => republishCompany(tx, companyId, afterId)),
};

async function holdOf(tx: Context, companyId: string): Promise<CompanyHold | null> {
  const owner = await ownerOf(tx, companyId);
  if (owner?.suspendedAt) return 'owner-suspended';
  const { state = 'approved' } = (await approvalOf(tx, companyId, 'first-job')) ?? {};
  return ({ pending: 'awaiting-approval', declined: 'declined', approved: null } as const)[state];
}

/** Call it under the company's lock, after a change to its owner's standing or its first job's approval. */
export async function settleCompanyHold(tx: Context, companyId: string): Promise<void> {
  const jobsHold = await holdOf(tx, companyId);
  await tx.db.updateTable('companies').set({ jobsHold }).where('id', '=', companyId).execute();
  await republishCompany(tx, companyId);
}
