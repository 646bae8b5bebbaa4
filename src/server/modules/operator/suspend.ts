import type { ListedAccount, ListedJob } from '../../../core/contract/schemas/operator.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { Refusal } from '../../refusal.js';
import { endSessionsOf } from '../accounts/sessions.js';
import { lockAccount } from '../accounts/users.js';
import { hasSubscription } from '../billing/accounts.js';
import { settlePaymentPause } from '../billing/pause.js';
import { lockMembership } from '../companies/membership.js';
import { readSummary } from '../jobs/read-jobs.js';
import { indexCandidate } from '../search/index-candidate.js';
import { indexJobs } from '../search/index-jobs.js';
import { logAction, type Operator } from './action-log.js';
import { settleCompanyHold } from './company-hold.js';
import { listedAccount, listedJob } from './find.js';
import { accountRestored, accountSuspended, jobRestored, jobSuspended, mailCompany } from './letters.js';

/** With a reason it suspends, and without one it restores. Asking for the present state changes nothing. */
interface Standing {
  id: string;
  reason?: string;
}

async function saveStanding(
  tx: Context,
  table: 'users' | 'jobs',
  { id, reason }: Standing,
): Promise<boolean> {
  const { numUpdatedRows } = await tx.db
    .updateTable(table)
    .set({ suspendedAt: reason ? timestamp(tx) : null, suspensionReason: reason ?? null })
    .where('id', '=', id)
    .where('suspendedAt', reason ? 'is' : 'is not', null)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

export function setAccountStanding(
  context: Context,
  operator: Operator,
  { id, reason }: Standing,
): Promise<ListedAccount> {
  return inTransaction(context, async (tx) => {
    await lockAccount(tx, id);
    const { email, isOperator } = await listedAccount(tx, id);
    if (reason && isOperator)
      throw new Refusal('conflict', 'An operator cannot be suspended. First run farhire admin remove.');
    if (await saveStanding(tx, 'users', { id, reason })) {
      const membership = await lockMembership(tx, id);
      const owned = membership?.role === 'owner' ? membership : undefined;
      if (owned) {
        await settleCompanyHold(tx, owned.companyId);
        await settlePaymentPause(tx, owned.companyId);
      }
      const company = owned && {
        name: owned.companyName,
        isSubscribed: await hasSubscription(tx, owned.companyId),
      };
      await endSessionsOf(tx, id);
      await indexCandidate(tx, id);
      await queueMail(tx, {
        to: email,
        ...(reason ? accountSuspended(tx, reason, company) : accountRestored(tx)),
      });
      const action = reason ? 'account.suspended' : 'account.restored';
      await logAction(tx, operator, { action, targetId: id, subject: email, reason });
    }
    return listedAccount(tx, id);
  });
}

export function setJobStanding(
  context: Context,
  operator: Operator,
  { id, reason }: Standing,
): Promise<ListedJob> {
  return inTransaction(context, async (tx) => {
    if (await saveStanding(tx, 'jobs', { id, reason })) {
      const { title, company } = await readSummary(tx, id);
      await indexJobs(tx, [id]);
      await mailCompany(tx, company.id, reason ? jobSuspended(tx, title, reason) : jobRestored(tx, title));
      const action = reason ? 'job.suspended' : 'job.restored';
      await logAction(tx, operator, { action, targetId: id, subject: `${title} at ${company.name}`, reason });
    }
    return listedJob(tx, id);
  });
}
