import type Stripe from 'stripe';
import type { Money, Price } from '../../../core/contract/schemas/billing.js';
import { PAID_PLANS, type PaidPlan } from '../../../core/domain/plans.js';
import type { Config } from '../../config.js';
import { type Context, timestamp } from '../../context.js';
import { billingSettings } from './settings.js';
import { withStripe } from './stripe.js';

const KEPT_SECONDS = 3600;

/** Stripe's lists, which differ from ISO 4217: it counts ISK and UGX in hundredths. */
const NO_DECIMALS = /^(bif|clp|djf|gnf|jpy|kmf|krw|mga|pyg|rwf|vnd|vuv|xaf|xof|xpf)$/;
const THREE_DECIMALS = /^(bhd|jod|kwd|omr|tnd)$/;

type Prices = Record<PaidPlan, Price>;

const kept = new WeakMap<Config, { prices: Prices; until: string }>();

export function moneyOf(minorUnits: number, currency: string): Money {
  const perMajorUnit = NO_DECIMALS.test(currency) ? 1 : THREE_DECIMALS.test(currency) ? 1000 : 100;
  return { amount: minorUnits / perMajorUnit, currency: currency.toUpperCase() };
}

export function priceOf({ unit_amount, currency, recurring }: Stripe.Price): Price {
  return {
    ...moneyOf(unit_amount ?? 0, currency),
    interval: recurring?.interval ?? 'month',
    intervalCount: recurring?.interval_count ?? 1,
  };
}

async function readPrice(stripe: Stripe, id: string): Promise<Price> {
  const price = await stripe.prices.retrieve(id);
  if (price.recurring && price.unit_amount !== null) return priceOf(price);
  throw new stripe.errors.StripeInvalidRequestError({
    statusCode: 400,
    message: `The price ${id} must be recurring, with a flat amount.`,
  });
}

export type PricePlans = ReadonlyMap<string, PaidPlan>;

/** Stores today's prices and returns all that were ever set, since subscribers stay at an old one. */
export async function rememberPrices(context: Context): Promise<PricePlans> {
  const rows = await context.db.selectFrom('billingPrices').selectAll().execute();
  const plans = new Map(rows.map(({ priceId, plan }) => [priceId, plan]));
  for (const plan of PAID_PLANS) {
    const priceId = billingSettings(context).priceIds[plan];
    if (plans.get(priceId) === plan) continue;
    await context.db
      .insertInto('billingPrices')
      .values({ priceId, plan })
      .onConflict((conflict) => conflict.column('priceId').doUpdateSet({ plan }))
      .execute();
    plans.set(priceId, plan);
  }
  return plans;
}

export async function readPrices(context: Context): Promise<Prices> {
  const earlier = kept.get(context.config);
  if (earlier && earlier.until > timestamp(context)) return earlier.prices;
  const { priceIds } = billingSettings(context);
  const [pro, business] = await withStripe(context, (stripe) =>
    Promise.all([readPrice(stripe, priceIds.pro), readPrice(stripe, priceIds.business)]),
  );
  const prices = { pro, business };
  kept.set(context.config, { prices, until: timestamp(context, KEPT_SECONDS) });
  return prices;
}
