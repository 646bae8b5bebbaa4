import type Stripe from 'stripe';
import type { Context } from '../../context.js';
import { Refusal } from '../../refusal.js';
import { adoptNewestCard } from './cards.js';
import { billingSettings } from './settings.js';
import { stripeOf, withStripe } from './stripe.js';
import { syncPlan } from './sync.js';

const HEEDED = /^(customer\.subscription\.|invoice\.(paid|payment_)|setup_intent\.succeeded$)/;

async function verified(context: Context, body: Buffer, signature: string): Promise<Stripe.Event> {
  const { webhooks } = await stripeOf(context);
  try {
    return webhooks.constructEvent(body, signature, billingSettings(context).webhookSecret);
  } catch {
    throw new Refusal('invalid_input', 'This is not an event that Stripe signed in the last five minutes.');
  }
}

/**
 * An event says only whose subscription to read again, so repeats, order and its API version don't matter.
 * Where that read fails, so does the answer, and Stripe sends the event again.
 */
export async function receiveEvent(context: Context, body: Buffer, signature: string): Promise<void> {
  const { type, data } = await verified(context, body, signature);
  if (!HEEDED.test(type)) return;
  const { customer } = data.object as { customer?: unknown };
  if (typeof customer !== 'string') return;
  const account = await context.db
    .selectFrom('billingAccounts')
    .select('companyId')
    .where('customerId', '=', customer)
    .executeTakeFirst();
  if (!account) return;
  if (type === 'setup_intent.succeeded') await adoptNewestCard(context, account.companyId);
  else await withStripe(context, (stripe) => syncPlan(context, stripe, account.companyId));
}
