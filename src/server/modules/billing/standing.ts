import type Stripe from 'stripe';
import type { Card } from '../../../core/contract/schemas/billing.js';
import { type Plan, PLANS } from '../../../core/contract/vocabulary.js';
import { GRACE_DAYS } from '../../../core/domain/plans.js';
import { type Context, timestamp } from '../../context.js';
import { priceOf, type PricePlans } from './prices.js';
import { instantOf } from './stripe.js';
import type { StoredSubscription } from './tables.js';

/** Stripe may add statuses, so these are listed and every other grants nothing. */
const RUNNING = ['active', 'trialing', 'past_due'];

export interface Standing {
  plan: Plan;
  subscription: StoredSubscription | null;
}

export function isRunning({ status }: Stripe.Subscription): boolean {
  return RUNNING.includes(status);
}

function cardOf({ default_payment_method: method }: Stripe.Subscription): Card | null {
  if (typeof method === 'string' || !method?.card) return null;
  const { brand, last4, exp_month, exp_year } = method.card;
  return { brand, last4, expires: `${String(exp_month).padStart(2, '0')}/${exp_year}` };
}

function standingsOf(
  context: Context,
  remote: Stripe.Subscription,
  stored: StoredSubscription | null,
  plans: PricePlans,
): Standing[] {
  const before = stored?.id === remote.id ? stored : null;
  const graceEndsAt =
    remote.status === 'past_due' ? (before?.graceEndsAt ?? timestamp(context, GRACE_DAYS * 24 * 3600)) : null;

  return remote.items.data.flatMap(({ price, current_period_end: periodEnd }) => {
    const plan = plans.get(price.id);
    if (!plan) return [];
    const endsAt = remote.cancel_at ?? (remote.cancel_at_period_end ? periodEnd : null);
    return {
      plan: graceEndsAt && graceEndsAt <= timestamp(context) ? 'free' : plan,
      subscription: {
        id: remote.id,
        priceId: price.id,
        plan,
        price: priceOf(price),
        renewsAt: instantOf(periodEnd),
        endsAt: endsAt === null ? null : instantOf(endsAt),
        graceEndsAt,
        card: cardOf(remote),
      },
    };
  });
}

/** The best that a customer's subscriptions grant. */
export function standingOf(
  context: Context,
  remotes: Stripe.Subscription[],
  stored: StoredSubscription | null,
  plans: PricePlans,
): Standing {
  const [best] = remotes
    .filter(isRunning)
    .flatMap((remote) => standingsOf(context, remote, stored, plans))
    .sort((a, b) => PLANS.indexOf(b.plan) - PLANS.indexOf(a.plan));
  return best ?? { plan: 'free', subscription: null };
}
