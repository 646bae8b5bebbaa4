import { DAY_SECONDS } from '../../../../core/domain/calendar.js';
import { awaitsDecision } from '../../../../core/domain/decisions.js';
import { type Context, inTransaction, timestamp } from '../../../context.js';
import { locked } from '../../../platform/database/locking.js';
import { queueMail } from '../../../platform/mail/send-mail.js';
import type { Task } from '../../../platform/outbox/task.js';
import { membersOf } from '../../companies/index.js';
import { wanting } from '../../jobs/index.js';
import { reminderLetter } from '../letters.js';
import { IS_UNDECIDED } from './closing.js';
import { IS_OPEN_PROMISE } from './stage-visits.js';
import { waitingJobs } from './waiting.js';

/** Marks the reminders that are due within a day as given. Returns the last time by which one of their people expects an answer. */
async function takeReminders(tx: Context, companyId: string): Promise<string | undefined> {
  const soon = timestamp(tx, DAY_SECONDS);
  const ofCompany = tx.db.selectFrom('applications').select('id').where('companyId', '=', companyId);
  const firstAnswers = await tx.db
    .updateTable('applications')
    .set({ remindAt: null })
    // Locks in the order of ids, as decisions and erasures do, so that they can't wait for each other.
    .where('id', 'in', locked(tx, ofCompany.where('remindAt', '<=', soon).orderBy('id')))
    .returning(['status', 'dueAt', 'answeredAt', 'withdrawnAt', 'closedAt'])
    .execute();
  const dueVisits = tx.db.updateTable('stageVisits').set({ remindAt: null }).where('remindAt', '<=', soon);
  const stages = await dueVisits
    .where('applicationId', 'in', ofCompany.where(IS_UNDECIDED))
    .where(IS_OPEN_PROMISE)
    .returning('dueAt')
    .execute();
  await dueVisits.where('applicationId', 'in', ofCompany).execute();

  return [
    ...firstAnswers.filter((row) => awaitsDecision(row) && !row.answeredAt && !row.withdrawnAt),
    ...stages,
  ]
    .flatMap(({ dueAt }) => dueAt ?? [])
    .sort()
    .at(-1);
}

/** The reminder also lists applicants who will be due within a day, so that a company gets about one mail a day. */
async function remindCompany(tx: Context, companyId: string): Promise<void> {
  const lastDueAt = await takeReminders(tx, companyId);
  if (!lastDueAt) return;
  for (const reader of await wanting(tx, 'reminders', await membersOf(tx, companyId))) {
    const jobs = await waitingJobs(tx, reader, lastDueAt);
    if (jobs.length > 0) await queueMail(tx, reminderLetter(tx, reader.email, jobs));
  }
}

export const remindEmployersTask: Task = {
  kind: 'remind-employers',
  everySeconds: 3600,
  async run(context) {
    const applications = context.db.selectFrom('applications').select('companyId');
    const dueVisits = context.db
      .selectFrom('stageVisits')
      .select('applicationId')
      .where('remindAt', '<=', timestamp(context));
    const companies = await applications
      .where('remindAt', '<=', timestamp(context))
      .union(applications.where('id', 'in', dueVisits))
      .execute();
    for (const { companyId } of companies) await inTransaction(context, (tx) => remindCompany(tx, companyId));
  },
};
