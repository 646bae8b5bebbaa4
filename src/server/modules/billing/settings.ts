import type { PaidPlan } from '../../../core/domain/plans.js';
import type { Context } from '../../context.js';
import { Refusal } from '../../refusal.js';

export interface BillingSettings {
  secretKey: string;
  webhookSecret: string;
  priceIds: Record<PaidPlan, string>;
}

export function isBillingOn({ config }: Context): boolean {
  return config.STRIPE_SECRET_KEY !== undefined;
}

/** Refuses where billing is off. The start has made sure that these settings come all or none. */
export function billingSettings({ config }: Context): BillingSettings {
  const { STRIPE_SECRET_KEY: secretKey, STRIPE_WEBHOOK_SECRET: webhookSecret } = config;
  const { STRIPE_PRICE_PRO: pro, STRIPE_PRICE_BUSINESS: business } = config;
  if (secretKey && webhookSecret && pro && business)
    return { secretKey, webhookSecret, priceIds: { pro, business } };
  throw new Refusal('conflict', 'This site takes no payments. Every company has the Business plan.');
}
