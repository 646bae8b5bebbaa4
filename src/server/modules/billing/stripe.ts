import type Stripe from 'stripe';
import type { Config } from '../../config.js';
import type { Context } from '../../context.js';
import { Refusal } from '../../refusal.js';
import { billingSettings } from './settings.js';

const TIMEOUT_MS = 10_000;

const clients = new WeakMap<Config, Promise<Stripe>>();

function addressOf(apiUrl: string): Pick<Stripe.StripeConfig, 'host' | 'port' | 'protocol'> {
  const { hostname, port, protocol } = new URL(apiUrl);
  const isPlain = protocol === 'http:';
  return { host: hostname, port: port || (isPlain ? 80 : 443), protocol: isPlain ? 'http' : 'https' };
}

/** The SDK is large, so it is loaded at its first use. */
export function stripeOf(context: Context): Promise<Stripe> {
  const { config } = context;
  const { secretKey } = billingSettings(context);
  const client =
    clients.get(config) ??
    import('stripe').then(
      ({ default: Client }) =>
        new Client(secretKey, {
          timeout: TIMEOUT_MS,
          maxNetworkRetries: 1,
          telemetry: false,
          ...(config.STRIPE_API_URL && addressOf(config.STRIPE_API_URL)),
        }),
    );
  clients.set(config, client);
  return client;
}

/** Turns Stripe's failures into words for the person who waits. Never call it inside a transaction. */
export async function withStripe<Result>(
  context: Context,
  work: (stripe: Stripe) => Promise<Result>,
): Promise<Result> {
  const stripe = await stripeOf(context);
  try {
    return await work(stripe);
  } catch (error) {
    if (!(error instanceof stripe.errors.StripeError)) throw error;
    // Only these: the whole error can hold a client secret.
    const { type, code, message, requestId, statusCode = 500 } = error;
    context.log.error({ stripe: { type, code, message, requestId } }, 'A call to Stripe failed');
    throw new Refusal(
      'unavailable',
      statusCode >= 500 || statusCode === 429
        ? 'Our payment provider, Stripe, is not answering just now. Try again in a few minutes.'
        : 'Our payment provider, Stripe, turned this down. Try again, and tell whoever runs this site if it goes on.',
    );
  }
}

export function idOf(reference: string | { id: string }): string {
  return typeof reference === 'string' ? reference : reference.id;
}

export function instantOf(unixSeconds: number): string {
  return new Date(unixSeconds * 1000).toISOString();
}
