import { z } from 'zod';
import { ALLOWANCES, PAID_PLANS } from '../../domain/plans.js';
import type { CallSchemas } from '../route.js';
import { PLANS } from '../vocabulary.js';
import { instant, notice, nothing, paging } from './common.js';
import { oneUser } from './profiles.js';

/** In major units, such as 49.5 for $49.50. */
const money = z.object({ amount: z.number(), currency: z.string() });
export const price = money.extend({ interval: z.string(), intervalCount: z.number().int() });
const card = z.object({ brand: z.string(), last4: z.string(), expires: z.string() });

const subscription = z.object({
  plan: z.enum(PAID_PLANS),
  price,
  renewsAt: instant,
  /** Set once it has been cancelled. */
  endsAt: instant.nullable(),
  /** Set while a renewal is unpaid. */
  graceEndsAt: instant.nullable(),
  /** Shown to the owner alone. */
  card: card.nullable(),
});

const billing = z.object({
  plan: z.enum(PLANS),
  /** Null where billing is off. */
  publishableKey: z.string().nullable(),
  usage: z.record(z.enum(ALLOWANCES), z.number().int()),
  /** When the counts of invites and chats start again. */
  usageResetsAt: instant,
  /** How many active jobs the free plan allows. */
  freeJobs: z.number().int(),
  subscription: subscription.nullable(),
  cancellationMessage: z.string().nullable(),
});

const invoice = money.extend({
  id: z.string(),
  number: z.string().nullable(),
  status: z.string(),
  createdAt: instant,
  /** Stripe's page, with the invoice and its receipt to download. */
  url: z.string().nullable(),
});

export type Money = z.infer<typeof money>;
export type Price = z.infer<typeof price>;
export type Card = z.infer<typeof card>;
export type Subscription = z.infer<typeof subscription>;
export type Billing = z.infer<typeof billing>;
export type Invoice = z.infer<typeof invoice>;

export const billingCalls = {
  getBilling: { summary: "Read the company's plan, usage and subscription", input: nothing, reply: billing },
  listPrices: {
    summary: "Read the paid plans' prices from Stripe",
    input: nothing,
    reply: z.object({ prices: z.record(z.enum(PAID_PLANS), price) }),
  },
  listInvoices: {
    summary: "As the owner, list the company's invoices, newest first. `count` is that of the page.",
    input: z.object(paging),
    reply: z.object({ invoices: z.array(invoice), count: z.number().int(), lastKey: z.string().nullable() }),
  },
  refreshBilling: {
    summary: 'As the owner, refresh the subscription from Stripe',
    input: nothing,
    reply: oneUser,
  },
  startSubscription: {
    summary:
      'As the owner, get the secret with which Stripe.js makes the first payment, or an overdue one. It is null where nothing is left to pay; `setupSecret` then saves a card for the renewals.',
    input: z.object({ plan: z.enum(PAID_PLANS, 'Choose pro or business.') }),
    reply: z.object({ clientSecret: z.string().nullable(), setupSecret: z.string().optional() }),
  },
  updateEmployerPlan: {
    summary:
      'As the owner, change a running subscription. With a `clientSecret` in the reply, the change waits for that payment.',
    input: z.object({ plan: z.enum(PLANS, 'Choose free, pro or business.') }),
    reply: oneUser.extend({ clientSecret: z.string().optional() }),
  },
  startCardChange: {
    summary: 'As the owner, get the secret with which Stripe.js saves a new card',
    input: nothing,
    reply: z.object({ clientSecret: z.string() }),
  },
  finishCardChange: {
    summary: 'As the owner, use the most recently saved card for future payments',
    input: nothing,
    reply: oneUser,
  },
  cancelSubscription: {
    summary: 'As the owner, end the subscription when the paid period ends',
    input: nothing,
    reply: notice,
  },
  resumeSubscription: {
    summary: 'As the owner, resume a cancelled subscription',
    input: nothing,
    reply: oneUser,
  },
  receiveStripeEvent: {
    summary: 'Receive an event from Stripe, signed in the Stripe-Signature header',
    transfer: 'signed',
    input: nothing,
    reply: z.object({ received: z.literal(true) }),
  },
} satisfies Record<string, CallSchemas>;
