import type { ParsedInput, Reply } from '../../../core/contract/route.js';
import type { Billing, Subscription } from '../../../core/contract/schemas/billing.js';
import { startOfMonth } from '../../../core/domain/plans.js';
import type { Context } from '../../context.js';
import { fromJson } from '../../platform/database/json-column.js';
import { wrongLastKey } from '../../platform/database/paging.js';
import { readMarketplace } from '../marketplace/index.js';
import { currentCustomerId, findAccount } from './accounts.js';
import { planOf, usageOf } from './allowances.js';
import { unlessCustomerMissing } from './customers.js';
import { moneyOf } from './prices.js';
import { isBillingOn } from './settings.js';
import { instantOf, withStripe } from './stripe.js';
import type { StoredSubscription } from './tables.js';

function shown(stored: StoredSubscription, isOwner: boolean): Subscription {
  const { plan, price, renewsAt, endsAt, graceEndsAt, card } = stored;
  return { plan, price, renewsAt, endsAt, graceEndsAt, card: isOwner ? card : null };
}

/** From our own tables alone, so that it answers while Stripe is down. */
export async function readBilling(context: Context, companyId: string, isOwner: boolean): Promise<Billing> {
  const account = isBillingOn(context) ? await findAccount(context, companyId) : undefined;
  const stored = account && fromJson(account.subscription);
  return {
    plan: account?.plan ?? (await planOf(context, companyId)),
    publishableKey: context.config.STRIPE_PUBLISHABLE_KEY ?? null,
    usage: {
      activeJobs: await usageOf(context, companyId, 'activeJobs'),
      invites: await usageOf(context, companyId, 'invites'),
      chats: await usageOf(context, companyId, 'chats'),
      members: await usageOf(context, companyId, 'members'),
    },
    usageResetsAt: startOfMonth(context.now(), 1),
    freeJobs: (await readMarketplace(context)).freeJobs,
    subscription: stored ? shown(stored, isOwner) : null,
    cancellationMessage: account?.cancellationMessage ?? null,
  };
}

export async function listInvoices(
  context: Context,
  companyId: string,
  { limit, lastKey }: ParsedInput<'listInvoices'>,
): Promise<Reply<'listInvoices'>> {
  if (lastKey && !/^in_\w+$/.test(lastKey)) throw wrongLastKey();
  const customer = await currentCustomerId(context, companyId);
  const none = { invoices: [], count: 0, lastKey: null };
  if (!customer) return none;
  const page = await withStripe(context, (stripe) =>
    unlessCustomerMissing(
      stripe,
      stripe.invoices.list({ customer, limit, ...(lastKey && { starting_after: lastKey }) }),
    ),
  );
  if (!page) return none;
  // A void invoice is a payment that was begun and left, or whose subscription ended unpaid.
  const invoices = page.data
    .filter(({ status }) => status !== 'draft' && status !== 'void')
    .map(({ id, number, status, created, total, currency, hosted_invoice_url: url = null }) => ({
      id,
      number,
      status: status ?? 'open',
      createdAt: instantOf(created),
      url,
      ...moneyOf(total, currency),
    }));
  return { invoices, count: invoices.length, lastKey: page.has_more ? (page.data.at(-1)?.id ?? null) : null };
}
