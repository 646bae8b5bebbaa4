import type Stripe from 'stripe';
import { isPaid } from '../../../core/domain/plans.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { fromJson, toJson } from '../../platform/database/json-column.js';
import { locked } from '../../platform/database/locking.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { contactOf, updateAccount } from './accounts.js';
import { cancellationMessage, failedRenewalLetter, planEndedLetter } from './letters.js';
import { type Standing, standingOf } from './standing.js';
import type { AccountRow } from './tables.js';

export const HOUR_SECONDS = 3600;

export interface Synced extends Standing {
  /** The customer's subscriptions that are not cancelled. */
  remotes: Stripe.Subscription[];
}

function nextCheck(
  context: Context,
  { subscription }: Standing,
  remotes: Stripe.Subscription[],
): string | null {
  const soon = timestamp(context, HOUR_SECONDS);
  if (subscription?.graceEndsAt || remotes.some(({ status }) => status === 'incomplete')) return soon;
  if (remotes.every(({ status }) => status === 'incomplete_expired')) return null;
  const later = timestamp(context, 6 * HOUR_SECONDS);
  return (subscription?.endsAt ?? subscription?.renewsAt ?? later) < later ? soon : later;
}

function messageAfter(account: AccountRow, { subscription }: Standing): string | null {
  if (subscription) return subscription.endsAt && cancellationMessage(subscription);
  const ended = fromJson(account.subscription);
  return ended ? cancellationMessage({ plan: ended.plan, endsAt: null }) : account.cancellationMessage;
}

async function tellOwner(tx: Context, account: AccountRow, { plan, subscription }: Standing): Promise<void> {
  const owner = await contactOf(tx, account.companyId);
  if (subscription?.graceEndsAt && !fromJson(account.subscription)?.graceEndsAt)
    await queueMail(tx, failedRenewalLetter(tx, owner, subscription.plan, subscription.graceEndsAt));
  if (isPaid(account.plan) && !isPaid(plan)) await queueMail(tx, planEndedLetter(tx, owner, account.plan));
}

async function store(
  tx: Context,
  companyId: string,
  read: number,
  remotes: Stripe.Subscription[],
): Promise<Standing | null> {
  const row = tx.db.selectFrom('billingAccounts').selectAll().where('companyId', '=', companyId);
  const account = await locked(tx, row).executeTakeFirst();
  if (!account) return null;
  const standing = standingOf(tx, remotes, fromJson(account.subscription));
  if (account.readStored > read) return standing;

  const subscription = toJson(standing.subscription);
  await updateAccount(tx, companyId, {
    plan: standing.plan,
    subscription,
    cancellationMessage: messageAfter(account, standing),
    readStored: read,
    checkAt: nextCheck(tx, standing, remotes),
  });
  if (standing.plan !== account.plan || subscription !== account.subscription) {
    await tellOwner(tx, account, standing);
    tx.afterCommit(() => tx.events.publish('plan.updated', { companyId }));
  }
  return standing;
}

/** Reads a company's subscriptions from Stripe and stores what they grant. Nothing else writes a plan. */
export async function syncPlan(context: Context, stripe: Stripe, companyId: string): Promise<Synced> {
  const nothing: Synced = { plan: 'free', subscription: null, remotes: [] };
  const account = await context.db
    .updateTable('billingAccounts')
    .set((eb) => ({ readsBegun: eb('readsBegun', '+', 1) }))
    .where('companyId', '=', companyId)
    .returning(['customerId', 'readsBegun'])
    .executeTakeFirst();
  if (!account?.customerId) return nothing;

  const remotes = await stripe.subscriptions
    .list({ customer: account.customerId, limit: 100, expand: ['data.default_payment_method'] })
    .autoPagingToArray({ limit: 1000 });
  const standing = await inTransaction(context, (tx) => store(tx, companyId, account.readsBegun, remotes));
  return standing ? { ...standing, remotes } : nothing;
}
