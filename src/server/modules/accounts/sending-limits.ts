import type { Context } from '../../context.js';
import type { Client } from '../../http/handler.js';
import { type RateLimit, spend } from '../../platform/rate-counters.js';
import { type AddressLimit, spendOnAddress } from './address-limits.js';

const PER_ADDRESS: AddressLimit = {
  what: 'emails for this address',
  max: 10,
  maxInAll: 30,
  perSeconds: 3600,
};
const PER_CLIENT: RateLimit = { what: 'emails asked for from this network', max: 60, perSeconds: 3600 };

/** Mail that a session asks for is counted apart, so that a stranger can't use up the owner's share. */
export async function limitSending(
  context: Context,
  client: Client,
  email: string,
  userId = '',
): Promise<void> {
  await spend(context, PER_CLIENT, client.ip);
  await spendOnAddress(context, client, [PER_ADDRESS], { email, scope: userId });
}
