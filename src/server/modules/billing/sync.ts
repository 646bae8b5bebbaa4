import type Stripe from 'stripe';
import { isPaid } from '../../../core/domain/plans.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { fromJson, toJson } from '../../platform/database/json-column.js';
import { locked } from '../../platform/database/locking.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { contactOf, updateAccount } from './accounts.js';
import { readCustomer } from './customers.js';
import { cancellationMessage, failedRenewalLetter, planEndedLetter } from './letters.js';
import { type PricePlans, rememberPrices } from './prices.js';
import { type Standing, standingOf } from './standing.js';
import type { AccountRow } from './tables.js';
import { voidEndedInvoices } from './void-invoices.js';

export const HOUR_SECONDS = 3600;

export interface Synced extends Standing {
  /** Null where Stripe knows no customer of the company's. */
  customerId: string | null;
  /** The customer's subscriptions that are not cancelled. */
  remotes: Stripe.Subscription[];
}

function nextCheck(
  context: Context,
  account: AccountRow,
  { subscription }: Standing,
  remotes: Stripe.Subscription[] | null,
): string | null {
  const soon = timestamp(context, HOUR_SECONDS);
  if (!remotes || subscription?.graceEndsAt || remotes.some(({ status }) => status === 'incomplete'))
    return soon;
  // A former customer may still be paying, and is found again once the keys are put right.
  const hasFormer = fromJson(account.formerCustomerIds).length > 0;
  if (!hasFormer && remotes.every(({ status }) => status === 'incomplete_expired')) return null;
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

/** `remotes` is null where the customer is missing. */
async function store(
  tx: Context,
  companyId: string,
  read: number,
  remotes: Stripe.Subscription[] | null,
  plans: PricePlans,
): Promise<Standing | null> {
  const row = tx.db.selectFrom('billingAccounts').selectAll().where('companyId', '=', companyId);
  const account = await locked(tx, row).executeTakeFirst();
  if (!account) return null;
  const standing = standingOf(tx, remotes ?? [], fromJson(account.subscription), plans);
  if (account.readStored > read) return standing;

  const subscription = toJson(standing.subscription);
  await updateAccount(tx, companyId, {
    plan: standing.plan,
    subscription,
    cancellationMessage: remotes && messageAfter(account, standing),
    readStored: read,
    checkAt: nextCheck(tx, account, standing, remotes),
  });
  if (standing.plan !== account.plan || subscription !== account.subscription) {
    // Under mistaken keys the subscription goes on, so nobody is told that it ended.
    if (remotes) await tellOwner(tx, account, standing);
    tx.afterCommit(() => tx.events.publish('plan.updated', { companyId }));
  }
  return standing;
}

/** Reads a company's subscriptions from Stripe and stores what they grant. Nothing else writes a plan. */
export async function syncPlan(context: Context, stripe: Stripe, companyId: string): Promise<Synced> {
  const nothing: Synced = { plan: 'free', subscription: null, customerId: null, remotes: [] };
  const plans = await rememberPrices(context);
  const account = await context.db
    .updateTable('billingAccounts')
    .set((eb) => ({ readsBegun: eb('readsBegun', '+', 1) }))
    .where('companyId', '=', companyId)
    .returning(['companyId', 'customerId', 'formerCustomerIds', 'readsBegun'])
    .executeTakeFirst();
  if (!account?.customerId) return nothing;

  const customer = await readCustomer(context, stripe, account);
  const standing = await inTransaction(context, (tx) =>
    store(tx, companyId, account.readsBegun, customer?.remotes ?? null, plans),
  );
  if (!standing || !customer) return nothing;
  await voidEndedInvoices(context, stripe, customer.customerId);
  return { ...standing, ...customer };
}
