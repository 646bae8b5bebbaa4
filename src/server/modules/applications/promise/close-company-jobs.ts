import { setImmediate } from 'node:timers/promises';
import { aside, type Context, inTransaction } from '../../../context.js';
import { inBatches } from '../../../platform/grouping.js';
import { enqueue, type Task } from '../../../platform/outbox/task.js';
import { retireJob } from '../../jobs/index.js';
import { CLOSED_AT_ONCE, closeUndecided, IS_UNDECIDED } from './closing.js';

/** Returns whether more may be left. */
async function retireSomeJobs(tx: Context, companyId: string): Promise<boolean> {
  const active = tx.db.selectFrom('jobs').where('companyId', '=', companyId).where('status', '=', 'active');
  const jobs = await active.select('id').limit(CLOSED_AT_ONCE).execute();
  for (const { id } of jobs) await retireJob(tx, id);
  return jobs.length === CLOSED_AT_ONCE;
}

async function waitingIds(
  context: Context,
  companyId: string,
  limit = Number.MAX_SAFE_INTEGER,
): Promise<string[]> {
  const waiting = context.db
    .selectFrom('applications')
    .where('companyId', '=', companyId)
    .where(IS_UNDECIDED);
  return (await waiting.select('id').limit(limit).execute()).map(({ id }) => id);
}

/** A company may have thousands of jobs and applicants, so all but the first are closed in the background. */
export async function closeJobsOfCompany(tx: Context, companyId: string): Promise<void> {
  const hasMoreJobs = await retireSomeJobs(tx, companyId);
  const ids = await waitingIds(tx, companyId, CLOSED_AT_ONCE + 1);
  if (hasMoreJobs || ids.length > CLOSED_AT_ONCE) await enqueue(tx, closeJobsOfCompanyTask, { companyId });
  else await closeUndecided(tx, ids);
}

export const closeJobsOfCompanyTask: Task<{ companyId: string }> = {
  kind: 'close-jobs-of-company',
  async run(context, { companyId }) {
    // The jobs close first, so that nobody applies afterwards and goes unanswered.
    while (await inTransaction(context, (tx) => retireSomeJobs(tx, companyId))) await setImmediate();
    for (const ids of inBatches(await waitingIds(aside(context), companyId), CLOSED_AT_ONCE)) {
      await setImmediate();
      await inTransaction(context, (tx) => closeUndecided(tx, ids));
    }
  },
};
