import type { CompanyHold, JobHold } from '../../../core/contract/operator-vocabulary.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { locked } from '../../platform/database/locking.js';
import { enqueue, type Task } from '../../platform/outbox/task.js';
import { isOperator } from '../accounts/index.js';
import { approvalOf, askApproval } from '../approvals/index.js';
import { lockCompany, ownerOf, setJobsHold } from '../companies/index.js';
import { readMarketplace } from '../marketplace/index.js';
import { indexJobs } from './search/index-jobs.js';
import type { Importer } from './write-imported.js';

const JOBS_AT_ONCE = 250;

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

async function companyHoldOf(tx: Context, companyId: string): Promise<CompanyHold | null> {
  const owner = await ownerOf(tx, companyId);
  if (owner?.suspendedAt) return 'owner-suspended';
  const { state = 'approved' } = (await approvalOf(tx, companyId, 'first-job')) ?? {};
  return ({ pending: 'awaiting-approval', declined: 'declined', approved: null } as const)[state];
}

/** Call it under the company's lock, after a change to its owner's standing or its first job's approval. */
export async function settleCompanyHold(tx: Context, companyId: string): Promise<void> {
  const jobsHold = await companyHoldOf(tx, companyId);
  // As in `releaseJobs`, they count as arriving now.
  if (!jobsHold)
    await tx.db
      .updateTable('jobs')
      .set({ createdAt: timestamp(tx) })
      .where('companyId', 'in', (eb) =>
        eb
          .selectFrom('companies')
          .select('id')
          .where('id', '=', companyId)
          .where('jobsHold', '=', 'awaiting-approval'),
      )
      .where('status', '=', 'active')
      .execute();
  await setJobsHold(tx, companyId, jobsHold);
  await republishCompany(tx, companyId);
}

async function needsFirstApproval(context: Context, companyId: string): Promise<boolean> {
  if (context.config.APPROVE_FIRST_JOB === 'off') return false;
  const earlier = context.db.selectFrom('jobs').select('id').where('companyId', '=', companyId).limit(1);
  return !(await earlier.executeTakeFirst());
}

/** Nobody needs to approve what an operator posts. */
async function needsOwnApproval(context: Context, userId: string | null): Promise<boolean> {
  return (await readMarketplace(context)).holdsNewJobs && !(userId && (await isOperator(context, userId)));
}

/** Returns `awaitsApproval` for the jobs that this person is about to insert, and tells the operators of them. */
export async function holdEachJob(tx: Context, userId: string | null): Promise<number> {
  if (!(await needsOwnApproval(tx, userId))) return 0;
  for (const part of tx.parts) await part.onApprovalAsked?.(tx);
  return 1;
}

/** Returns the ids of those that were waiting. They count as arriving now, so that alerts tell of them. */
export async function releaseJobs(tx: Context, ids: string[]): Promise<string[]> {
  const waiting = tx.db
    .selectFrom('jobs')
    .select('id')
    .where('id', 'in', ids)
    .where('awaitsApproval', '=', 1)
    .where('suspendedAt', 'is', null);
  const released = (await locked(tx, waiting.orderBy('id')).execute()).map(({ id }) => id);
  if (released.length > 0)
    await tx.db
      .updateTable('jobs')
      .set({ awaitsApproval: 0, createdAt: timestamp(tx) })
      .where('id', 'in', released)
      .execute();
  await indexJobs(tx, released);
  return released;
}

/** Returns the hold that a job would get if the company posted it now. Without a `poster`, only holds on the company count. */
export async function holdOnNewJobs(
  context: Context,
  companyId: string,
  poster?: Pick<Importer, 'userId'>,
): Promise<JobHold | null> {
  const company = await context.db
    .selectFrom('companies')
    .select('jobsHold')
    .where('id', '=', companyId)
    .executeTakeFirst();
  if (company?.jobsHold) return company.jobsHold;
  const isAsked =
    (await needsFirstApproval(context, companyId)) && !(await approvalOf(context, companyId, 'first-job'));
  return isAsked || (poster && (await needsOwnApproval(context, poster.userId))) ? 'awaiting-approval' : null;
}

/** Call it before inserting jobs. The lock also keeps a new job from missing a hold that is being set or lifted. */
export async function holdFirstJob(tx: Context, companyId: string): Promise<void> {
  await lockCompany(tx, companyId);
  if (!(await needsFirstApproval(tx, companyId))) return;
  await askApproval(tx, companyId, 'first-job');
  await settleCompanyHold(tx, companyId);
}

/** With a reason it suspends the job, and without one it restores it. Resolves with whether that changed anything. */
export async function setJobSuspension(tx: Context, id: string, reason?: string): Promise<boolean> {
  const { numUpdatedRows } = await tx.db
    .updateTable('jobs')
    .set({ suspendedAt: reason ? timestamp(tx) : null, suspensionReason: reason ?? null })
    .where('id', '=', id)
    .where('suspendedAt', reason ? 'is' : 'is not', null)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}
