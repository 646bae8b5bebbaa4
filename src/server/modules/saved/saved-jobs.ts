import { randomUUID } from 'node:crypto';
import type { Reply } from '../../../core/contract/route.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { pageOf, type PageRequest } from '../../platform/database/paging.js';
import { notFound } from '../../refusal.js';
import { readSummaries, readSummary } from '../jobs/index.js';
import { withinAllowance } from './allowance.js';

const MAX_APPLIED_MARKS = 1000;

export function saveJob(context: Context, userId: string, jobId: string): Promise<unknown> {
  return inTransaction(context, async (tx) => {
    const { hold, isDraft } = await readSummary(tx, jobId);
    if (hold || isDraft) throw notFound('job');
    return withinAllowance(tx, 'savedJobs', userId, () =>
      tx.db
        .insertInto('savedJobs')
        .values({ id: randomUUID(), userId, jobId, createdAt: timestamp(tx) })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  });
}

export function unsaveJob(context: Context, userId: string, jobId: string): Promise<unknown> {
  return context.db.deleteFrom('savedJobs').where('userId', '=', userId).where('jobId', '=', jobId).execute();
}

export async function listSavedJobs(
  context: Context,
  userId: string,
  request: PageRequest,
): Promise<Reply<'listSavedJobs'>> {
  const query = context.db.selectFrom('savedJobs').selectAll().where('userId', '=', userId);
  const { rows, ...page } = await pageOf(query, 'savedJobs', request);
  const ids = rows.map(({ jobId }) => jobId);
  const jobs = await readSummaries(context, ids);
  return { jobs: ids.flatMap((id) => jobs.get(id) ?? []), ...page };
}

/** Search replies are the same for everyone, so what is personal about a job comes from here. */
export async function jobMarksOf({ db }: Context, userId: string): Promise<Reply<'getJobMarks'>> {
  const saved = await db.selectFrom('savedJobs').select('jobId').where('userId', '=', userId).execute();
  const applied = await db
    .selectFrom('applications')
    .select('jobId')
    .where('userId', '=', userId)
    .where('withdrawnAt', 'is', null)
    .where('isSent', '=', 1)
    .orderBy('createdAt', 'desc')
    .limit(MAX_APPLIED_MARKS)
    .execute();
  return { saved: saved.map(({ jobId }) => jobId), applied: applied.map(({ jobId }) => jobId) };
}
