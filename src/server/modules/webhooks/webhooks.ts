import { randomBytes, randomUUID } from 'node:crypto';
import { isIP } from 'node:net';
import type { Reply } from '../../../core/contract/route.js';
import type { WebhookDelivery } from '../../../core/contract/schemas/webhooks.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { pageOf, type PageRequest } from '../../platform/database/paging.js';
import { hostOf, isPrivateAddress } from '../../platform/private-address.js';
import { type RateLimit, spend } from '../../platform/rate-counters.js';
import { invalid, notFound, Refusal } from '../../refusal.js';
import { deliver, DELIVERY_FIELDS, logDeliveries, SECRET_PREFIX } from './delivery.js';

const MAX_WEBHOOKS = 10;
const SENT_BY_HAND: RateLimit = { what: 'webhook tests', max: 120, perSeconds: 3600 };

/** Catches the plain cases early. What a name resolves to is checked at every attempt. */
function assertMayCall({ config }: Context, url: string): void {
  const host = hostOf(url);
  const isPrivate = isIP(host) ? isPrivateAddress(host) : /(^|\.)localhost$/.test(host);
  if (isPrivate && config.ALLOW_PRIVATE_URLS === 'off')
    throw invalid({ url: 'This address is on a private network. Use one that the internet can reach.' });
}

async function assertOwn(context: Context, companyId: string, id: string): Promise<void> {
  const own = context.db
    .selectFrom('webhooks')
    .select('id')
    .where('id', '=', id)
    .where('companyId', '=', companyId);
  if (!(await own.executeTakeFirst())) throw notFound('webhook');
}

export async function listWebhooks(
  context: Context,
  companyId: string,
  request: PageRequest,
): Promise<Reply<'listWebhooks'>> {
  const own = context.db
    .selectFrom('webhooks')
    .select(['id', 'url', 'createdAt', 'disabledAt'])
    .where('companyId', '=', companyId);
  const { rows, ...page } = await pageOf(own, 'webhooks', request);
  return { webhooks: rows, ...page };
}

export async function createWebhook(
  context: Context,
  companyId: string,
  url: string,
): Promise<Reply<'createWebhook'>> {
  assertMayCall(context, url);
  if ((await listWebhooks(context, companyId, { limit: 1 })).count >= MAX_WEBHOOKS) {
    throw new Refusal('conflict', `A company may have at most ${MAX_WEBHOOKS} webhooks.`);
  }
  const webhook = { id: randomUUID(), url, createdAt: timestamp(context), disabledAt: null };
  const secret = SECRET_PREFIX + randomBytes(32).toString('base64');
  await inTransaction(context, ({ db }) =>
    db
      .insertInto('webhooks')
      .values({ ...webhook, companyId, secret })
      .execute(),
  );
  return { webhook, secret };
}

export async function deleteWebhook(context: Context, companyId: string, id: string): Promise<void> {
  await assertOwn(context, companyId, id);
  await context.db.deleteFrom('webhooks').where('id', '=', id).execute();
}

export async function listDeliveries(
  context: Context,
  companyId: string,
  { id, ...request }: PageRequest & { id: string },
): Promise<Reply<'listWebhookDeliveries'>> {
  await assertOwn(context, companyId, id);
  const log = context.db.selectFrom('webhookDeliveries').select(DELIVERY_FIELDS).where('webhookId', '=', id);
  const { rows, ...page } = await pageOf(log, 'webhookDeliveries', request);
  return { deliveries: rows, ...page };
}

async function deliverByHand(
  context: Context,
  companyId: string,
  webhookId: string,
  deliveryId: () => Promise<string>,
): Promise<WebhookDelivery> {
  await assertOwn(context, companyId, webhookId);
  await spend(context, SENT_BY_HAND, companyId);
  const delivery = await deliver(context, await deliveryId(), 'hand');
  if (!delivery) throw notFound('webhook');
  return delivery;
}

export function testWebhook(context: Context, companyId: string, id: string): Promise<WebhookDelivery> {
  return deliverByHand(context, companyId, id, () =>
    inTransaction(context, async (tx) => (await logDeliveries(tx, id, 'test', [{}]))[0] ?? ''),
  );
}

export async function redeliver(context: Context, companyId: string, id: string): Promise<WebhookDelivery> {
  const delivery = await context.db
    .selectFrom('webhookDeliveries')
    .select('webhookId')
    .where('id', '=', id)
    .executeTakeFirst();
  if (!delivery) throw notFound('webhook');
  return deliverByHand(context, companyId, delivery.webhookId, () => Promise.resolve(id));
}
