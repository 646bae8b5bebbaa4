import type { JobSummary } from '../../../../core/contract/schemas/jobs.js';
import { type Context, inTransaction, timestamp } from '../../../context.js';
import { locked } from '../../../platform/database/locking.js';
import { queueMail } from '../../../platform/mail/send-mail.js';
import type { Task } from '../../../platform/outbox/task.js';
import { countUse } from '../../../platform/rate-counters.js';
import { audienceOf, sharesOfMail, wanting } from '../../jobs/index.js';
import { digestLetter, noticeLetter } from '../letters.js';
import type { ApplicationRow } from '../tables.js';

/** So many notices in this time go out one by one. The rest share a digest when the time is up. */
export const NOTICES = { what: 'applicant notices', max: 3, perSeconds: 300 };

/** Call it last in a transaction: it makes a company's other applications wait until the commit. */
export async function noticeApplication(
  tx: Context,
  application: ApplicationRow,
  job: JobSummary,
): Promise<void> {
  const { used, expiresAt } = await countUse(tx, NOTICES, application.companyId);
  if (used > NOTICES.max) {
    await tx.db
      .updateTable('applications')
      .set({ digestAt: expiresAt })
      .where('id', '=', application.id)
      .execute();
    return;
  }
  for (const { email } of await wanting(tx, 'applicants', await audienceOf(tx, application)))
    await queueMail(tx, noticeLetter(tx, email, application, job.title));
}

/** It reads applicants and readers only now, so it names nobody who withdrew and goes to nobody who left. */
async function mailDigest(tx: Context, companyId: string): Promise<void> {
  const due = tx.db
    .selectFrom('applications')
    .select('id')
    .where('companyId', '=', companyId)
    .where('digestAt', '<=', timestamp(tx));
  const taken = await tx.db
    .updateTable('applications')
    .set({ digestAt: null })
    // Locks in the order of ids, as every decision does, so that the two can't wait for each other.
    .where('id', 'in', locked(tx, due.orderBy('id')))
    .returning([
      'id',
      'jobId',
      'firstName',
      'lastName',
      'email',
      'replyBy',
      'isReplyPromised',
      'createdAt',
      'withdrawnAt',
    ])
    .execute();
  const applicants = taken
    .filter(({ withdrawnAt }) => !withdrawnAt)
    .sort((one, other) => Date.parse(one.createdAt) - Date.parse(other.createdAt));
  if (applicants.length === 0) return;

  const jobs = await tx.db
    .selectFrom('jobs')
    .select(['id', 'title'])
    .where('id', 'in', [...new Set(applicants.map(({ jobId }) => jobId))])
    .execute();
  const titles = new Map(jobs.map(({ id, title }) => [id, title]));
  const titleOf = (jobId: string): string => titles.get(jobId) ?? '';
  for (const { email, items } of await sharesOfMail(tx, companyId, 'applicants', applicants)) {
    const [first, second] = items;
    await queueMail(
      tx,
      second ? digestLetter(tx, email, items, titleOf) : noticeLetter(tx, email, first, titleOf(first.jobId)),
    );
  }
}

export const mailDigestsTask: Task = {
  kind: 'mail-applicant-digests',
  everySeconds: 60,
  async run(context) {
    const companies = await context.db
      .selectFrom('applications')
      .select('companyId')
      .distinct()
      .where('digestAt', '<=', timestamp(context))
      .execute();
    for (const { companyId } of companies) await inTransaction(context, (tx) => mailDigest(tx, companyId));
  },
};
