import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { DEFAULT_REPLY_WITHIN_DAYS } from '../../../../core/contract/limits.js';
import type { JobSummary } from '../../../../core/contract/schemas/jobs.js';
import { DAY_SECONDS } from '../../../../core/domain/calendar.js';
import { type Context, inTransaction, timestamp } from '../../../context.js';
import { locked } from '../../../platform/database/locking.js';
import { unindexed } from '../../../platform/database/unindexed.js';
import { grouped } from '../../../platform/grouping.js';
import { queueMail } from '../../../platform/mail/send-mail.js';
import type { Task } from '../../../platform/outbox/task.js';
import { readSummary, wasClosedBy } from '../../jobs/index.js';
import { endApplication, eventsOf, recordEvent } from '../history.js';
import { closingLetter } from '../letters.js';
import type { ApplicationRow } from '../tables.js';

export const CLOSED_AT_ONCE = 20;

async function wasTakenUpAgain(tx: Context, applicationId: string, since: string): Promise<boolean> {
  const events = await eventsOf(tx, [applicationId]);
  return events.some(({ event }) => event === 'closed') && events.some(({ createdAt }) => createdAt > since);
}

async function close(tx: Context, application: ApplicationRow, job: JobSummary): Promise<void> {
  const closedAt = timestamp(tx);
  await tx.db.updateTable('applications').set({ closedAt }).where('id', '=', application.id).execute();
  await recordEvent(
    tx,
    { ...application, closedAt },
    { event: 'closed', actorId: null, isTold: application.isAware === 1 },
  );
  await endApplication(tx, application.id);
  if (application.isAware) await queueMail(tx, await closingLetter(tx, application, job));
}

/** Closes those of these applications that were never decided, and tells their senders. */
export async function closeUndecided(tx: Context, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const undecided = tx.db
    .selectFrom('applications')
    .selectAll()
    .where('id', 'in', ids)
    .where(unindexed(IS_UNDECIDED));
  // Locks in the order of ids, as every decision does, so that two can't wait for each other.
  const rows = await locked(tx, undecided.orderBy('id')).execute();
  for (const [jobId, applications] of grouped(rows, (one) => one.jobId)) {
    const job = await readSummary(tx, jobId);
    for (const application of applications) await close(tx, application, job);
  }
}

/** An application that was closed before, and that the company has moved since `longAgo`, stays open. */
async function closeBatch(tx: Context, jobId: string, ids: string[], longAgo: string): Promise<void> {
  // The job may have been opened again since the batch before.
  const stillClosed = tx.db
    .selectFrom('jobs')
    .select('id')
    .where('id', '=', jobId)
    .where(wasClosedBy(longAgo));
  if (!(await stillClosed.executeTakeFirst())) return;
  const job = await readSummary(tx, jobId);
  const batch = tx.db
    .selectFrom('applications')
    .selectAll()
    .where('id', 'in', ids)
    .where(IS_UNDECIDED)
    .where((eb) => eb('activeUntil', 'is', null).or('activeUntil', '<=', timestamp(tx)));
  for (const application of await locked(tx, batch.orderBy('id')).execute())
    if (!(await wasTakenUpAgain(tx, application.id, longAgo))) await close(tx, application, job);
}

/** In the order in which they are to be locked. */
export async function undecidedIds(context: Context, jobId: string): Promise<string[]> {
  const undecided = context.db
    .selectFrom('applications')
    .select('id')
    .where('jobId', '=', jobId)
    .where(IS_UNDECIDED);
  return (await undecided.orderBy('id').execute()).map(({ id }) => id);
}

/** Works in short transactions, so that requests are answered in between. */
async function sweep(context: Context, jobId: string, longAgo: string): Promise<void> {
  const ids = await undecidedIds(context, jobId);
  while (ids.length > 0) {
    await setImmediate();
    await inTransaction(context, (tx) => closeBatch(tx, jobId, ids.splice(0, CLOSED_AT_ONCE), longAgo));
  }
}

export const closeUnansweredTask: Task = {
  kind: 'close-unanswered',
  everySeconds: 3600,
  async run(context) {
    const waitedOn = context.db
      .selectFrom('jobs')
      .select(['id', 'replyWithinDays'])
      .where('id', 'in', context.db.selectFrom('applications').select('jobId').where(IS_UNDECIDED));
    const closed = await waitedOn.where(wasClosedBy(timestamp(context))).execute();
    for (const days of new Set(closed.map(({ replyWithinDays }) => replyWithinDays))) {
      const longAgo = timestamp(context, -(days ?? DEFAULT_REPLY_WITHIN_DAYS) * DAY_SECONDS);
      const due = waitedOn
        .where('replyWithinDays', days === null ? 'is' : '=', days)
        .where(wasClosedBy(longAgo));
      for (const { id } of await due.execute()) await sweep(context, id, longAgo);
    }
  },
};

/** Written exactly like the partial index's condition, because SQLite does not match one against bound values. */
export const IS_UNDECIDED = sql<boolean>`applications.status in ('new', 'shortlisted') and withdrawn_at is null and closed_at is null`;
