import type Stripe from 'stripe';
import type { Context } from '../../context.js';
import { fromJson, toJson } from '../../platform/database/json-column.js';
import { notFound } from '../../refusal.js';
import { contactOf, findAccount, updateAccount } from './accounts.js';
import type { AccountRow } from './tables.js';

type Customers = Pick<AccountRow, 'companyId' | 'customerId' | 'formerCustomerIds'>;

/** Null where the call's customer was deleted, or belongs to another account or mode than the keys. */
export async function unlessCustomerMissing<Result>(
  stripe: Stripe,
  call: Promise<Result>,
): Promise<Result | null> {
  try {
    return await call;
  } catch (error) {
    const isMissing =
      error instanceof stripe.errors.StripeError &&
      error.code === 'resource_missing' &&
      (error.param === 'customer' || error.param === 'id');
    if (isMissing) return null;
    throw error;
  }
}

/** The present one first. */
export function customerIdsOf({ customerId, formerCustomerIds }: Omit<Customers, 'companyId'>): string[] {
  return customerId ? [customerId, ...fromJson(formerCustomerIds)] : [];
}

async function switchCustomer(
  context: Context,
  account: Customers,
  customerId: string,
  billedTo: string | null,
): Promise<void> {
  const formerCustomerIds = toJson(customerIdsOf(account).filter((id) => id !== customerId));
  await updateAccount(context, account.companyId, { customerId, formerCustomerIds, billedTo });
}

/** Those that are not cancelled. */
export function listSubscriptions(stripe: Stripe, customer: string): Promise<Stripe.Subscription[]> {
  return stripe.subscriptions
    .list({ customer, limit: 100, expand: ['data.default_payment_method'] })
    .autoPagingToArray({ limit: 1000 });
}

/** Reads the first of the company's customers that Stripe knows, and makes that the present one. */
export async function readCustomer(
  context: Context,
  stripe: Stripe,
  account: Customers,
): Promise<{ customerId: string; remotes: Stripe.Subscription[] } | null> {
  for (const customerId of customerIdsOf(account)) {
    const remotes = await unlessCustomerMissing(stripe, listSubscriptions(stripe, customerId));
    if (!remotes) continue;
    if (customerId !== account.customerId) await switchCustomer(context, account, customerId, null);
    return { customerId, remotes };
  }
  const { companyId, customerId } = account;
  context.log.warn({ companyId, customerId }, "Stripe does not know a company's customer. Check the keys.");
  return null;
}

const addressee = ({ name, email }: { name: string; email: string }): string => `${name} <${email}>`;

/** So that receipts reach today's owner. */
export async function updateCustomer(context: Context, stripe: Stripe, companyId: string): Promise<void> {
  const account = await findAccount(context, companyId);
  if (!account?.customerId) return;
  const contact = await contactOf(context, companyId);
  if (addressee(contact) === account.billedTo) return;
  if (await unlessCustomerMissing(stripe, stripe.customers.update(account.customerId, contact)))
    await updateAccount(context, companyId, { billedTo: addressee(contact) });
}

/** Returns a customer that can subscribe: the present one brought up to date, or else a new one. */
export async function saveCustomer(context: Context, stripe: Stripe, companyId: string): Promise<string> {
  const account = await findAccount(context, companyId);
  if (!account) throw notFound('company');
  const contact = await contactOf(context, companyId);
  const present = account.customerId
    ? await unlessCustomerMissing(stripe, stripe.customers.update(account.customerId, contact))
    : null;
  const { id } =
    present ?? (await stripe.customers.create({ ...contact, metadata: { farhire_company_id: companyId } }));
  await switchCustomer(context, account, id, addressee(contact));
  return id;
}
