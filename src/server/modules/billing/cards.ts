import type Stripe from 'stripe';
import type { Context } from '../../context.js';
import { inTurn, updateAccount } from './accounts.js';
import { withRunning } from './change-subscription.js';
import { idOf } from './stripe.js';
import { syncPlan } from './sync.js';

export function startCardChange(context: Context, companyId: string): Promise<string> {
  return withRunning(context, companyId, async ({ stripe, customerId }) => {
    const { client_secret: secret } = await stripe.setupIntents.create({
      customer: customerId,
      usage: 'off_session',
      allowed_payment_method_types: ['card'],
    });
    if (!secret) throw new Error('Stripe made a SetupIntent without a client secret');
    return secret;
  });
}

async function tryOverdueInvoice(
  stripe: Stripe,
  { status, latest_invoice }: Stripe.Subscription,
): Promise<void> {
  if (status !== 'past_due' || !latest_invoice) return;
  await stripe.invoices.pay(idOf(latest_invoice)).catch((error: unknown) => {
    // The card is replaced all the same, and the screen goes on asking for the payment.
    if (!(error instanceof stripe.errors.StripeCardError)) throw error;
  });
}

/** The page and the webhook both ask for this. Each card is put on once, and never after a newer one. */
export function adoptNewestCard(context: Context, companyId: string): Promise<void> {
  return inTurn(context, companyId, async (stripe, { cardSetupId }) => {
    const { subscription, customerId } = await syncPlan(context, stripe, companyId);
    if (!subscription || !customerId) return;
    const setups = await stripe.setupIntents.list({ customer: customerId, limit: 100 });
    const newest = setups.data.find(({ status }) => status === 'succeeded');
    if (!newest?.payment_method || newest.id === cardSetupId) return;

    const remote = await stripe.subscriptions.update(subscription.id, {
      default_payment_method: idOf(newest.payment_method),
    });
    await updateAccount(context, companyId, { cardSetupId: newest.id });
    await tryOverdueInvoice(stripe, remote);
    await syncPlan(context, stripe, companyId);
  });
}
