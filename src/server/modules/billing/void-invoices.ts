import type Stripe from 'stripe';
import type { Context } from '../../context.js';
import { idOf } from './stripe.js';

const ENDED = ['canceled', 'incomplete_expired'];

/** Stripe leaves an ended subscription's invoices payable, though paying them grants nothing. */
export async function voidEndedInvoices(context: Context, stripe: Stripe, customer: string): Promise<void> {
  const open = await stripe.invoices
    .list({ customer, status: 'open', limit: 100 })
    .autoPagingToArray({ limit: 1000 });
  for (const { id, parent } of open) {
    const subscription = parent?.subscription_details?.subscription;
    if (!subscription) continue;
    // Asked afresh: one that an earlier list lacks may have just been made.
    const { status } = await stripe.subscriptions.retrieve(idOf(subscription));
    if (!ENDED.includes(status)) continue;
    await stripe.invoices.voidInvoice(id).catch((error: unknown) => {
      if (!(error instanceof stripe.errors.StripeInvalidRequestError)) throw error;
      // Most often a read beside this one has voided it.
      context.log.warn({ invoiceId: id, reason: error.message }, 'An invoice could not be voided');
    });
  }
}
