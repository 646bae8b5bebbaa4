import { DEFAULT_REPLY_WITHIN_DAYS } from '../../../core/contract/limits.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import type { Task } from '../../platform/outbox/task.js';
import { wasClosedBy } from '../jobs/closed-by.js';
import { readSummary } from '../jobs/read-jobs.js';
import { eventsOf, recordEvent } from './history.js';
import { closingLetter } from './letters.js';
import { IS_UNDECIDED, lockUndecided } from './undecided.js';
import { DAY_SECONDS } from './waiting.js';

async function wasTakenUpAgain(tx: Context, applicationId: string, since: string): Promise<boolean> {
  const events = await eventsOf(tx, [applicationId]);
  return events.some(({ event }) => event === 'closed') && events.some(({ createdAt }) => createdAt > since);
}

/**
 * Closes the applications of a job that were never decided, and tells their senders.
 * One that was closed before, and that the company has moved since `sparedSince`, stays open.
 */
export async function closeUndecided(tx: Context, jobId: string, sparedSince?: string): Promise<void> {
  const job = await readSummary(tx, jobId);
  const closedAt = timestamp(tx);
  for (const application of await lockUndecided(tx, jobId)) {
    if (sparedSince && (await wasTakenUpAgain(tx, application.id, sparedSince))) continue;
    await tx.db.updateTable('applications').set({ closedAt }).where('id', '=', application.id).execute();
    await recordEvent(tx, { ...application, closedAt }, { event: 'closed', actorId: null, isTold: true });
    await queueMail(tx, closingLetter(tx, application, job));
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
      for (const { id } of await due.execute())
        await inTransaction(context, (tx) => closeUndecided(tx, id, longAgo));
    }
  },
};
