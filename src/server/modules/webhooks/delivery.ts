import { createHmac, randomUUID } from 'node:crypto';
import type { WebhookDelivery } from '../../../core/contract/schemas/webhooks.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { enqueueEach, type Task } from '../../platform/outbox/task.js';
import { fetchPublicUrl } from '../../platform/public-fetch.js';
import { Refusal } from '../../refusal.js';

export const SECRET_PREFIX = 'whsec_';

const TIMEOUT_SECONDS = 15;
const GONE = 410;
/** The pauses between attempts: about three days in all. */
const RETRY_SECONDS = [5, 60, 300, 1800, 7200, 18_000, 36_000, 72_000, 86_400];

export const DELIVERY_FIELDS = [
  'id',
  'type',
  'body',
  'state',
  'attempts',
  'outcome',
  'createdAt',
  'attemptedAt',
] as const;

/** As Standard Webhooks has it. Each attempt is signed afresh, because receivers refuse an old timestamp. */
function signedHeaders(
  context: Context,
  secret: string,
  { id, body }: WebhookDelivery,
): Record<string, string> {
  const seconds = String(Math.floor(context.now().getTime() / 1000));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${seconds}.${body}`).digest('base64');
  return {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': seconds,
    'webhook-signature': `v1,${signature}`,
  };
}

async function post(
  context: Context,
  { url, secret }: { url: string; secret: string },
  delivery: WebhookDelivery,
): Promise<{ status: number; outcome: string }> {
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  try {
    const response = await fetchPublicUrl(context, url, {
      method: 'POST',
      headers: signedHeaders(context, secret, delivery),
      body: delivery.body,
      signal,
    });
    await response.body?.cancel();
    return { status: response.status, outcome: `HTTP ${response.status}` };
  } catch (error) {
    if (error instanceof Refusal) return { status: 0, outcome: error.message };
    const cause = (error as NodeJS.ErrnoException).code ?? 'unknown cause';
    return {
      status: 0,
      outcome: signal.aborted ? `No answer within ${TIMEOUT_SECONDS} seconds` : `No connection (${cause})`,
    };
  }
}

/** Where the webhook was off, this also sends what has waited for it. */
async function turnOn(tx: Context, webhookId: string): Promise<void> {
  const { numUpdatedRows } = await tx.db
    .updateTable('webhooks')
    .set({ disabledAt: null })
    .where('id', '=', webhookId)
    .where('disabledAt', 'is not', null)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return;
  const waiting = tx.db
    .selectFrom('webhookDeliveries')
    .select('id')
    .where('webhookId', '=', webhookId)
    .where('state', '=', 'pending')
    .orderBy('createdAt');
  for (const { id } of await waiting.execute()) await queueDeliveries(tx, webhookId, [id]);
}

/**
 * One attempt. Only the outbox's own leads to another, and it leaves a delivery waiting while its webhook is off.
 * Undefined where no attempt was made.
 */
export async function deliver(
  context: Context,
  id: string,
  by: 'outbox' | 'hand',
): Promise<WebhookDelivery | undefined> {
  const delivery = await context.db
    .selectFrom('webhookDeliveries')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  const webhook =
    delivery &&
    (await context.db
      .selectFrom('webhooks')
      .selectAll()
      .where('id', '=', delivery.webhookId)
      .executeTakeFirst());
  if (!webhook || (by === 'outbox' && (delivery.state !== 'pending' || webhook.disabledAt))) return undefined;

  const { status, outcome } = await post(context, webhook, delivery);
  const isDelivered = status >= 200 && status < 300;
  const pause =
    by === 'outbox' && !isDelivered && status !== GONE ? RETRY_SECONDS[delivery.attempts] : undefined;
  const unsent = by === 'hand' ? delivery.state : pause ? 'pending' : 'failed';

  return inTransaction(context, async (tx) => {
    if (pause) await queueDeliveries(tx, webhook.id, [id], pause * (0.8 + Math.random() / 5));
    if (isDelivered) await turnOn(tx, webhook.id);
    if (status === GONE) {
      await tx.db
        .updateTable('webhooks')
        .set({ disabledAt: webhook.disabledAt ?? timestamp(tx) })
        .where('id', '=', webhook.id)
        .execute();
    }
    return tx.db
      .updateTable('webhookDeliveries')
      .set({
        state: isDelivered ? 'delivered' : unsent,
        attempts: delivery.attempts + 1,
        outcome,
        attemptedAt: timestamp(tx),
      })
      .where('id', '=', id)
      .returning(DELIVERY_FIELDS)
      .executeTakeFirst();
  });
}

export const deliverTask: Task<{ id: string }> = {
  kind: 'deliver-webhook',
  // A lane only waits for the network, so there can be many.
  lanes: { inAll: 200, perOwner: 4 },
  run: async (context, { id }) => void (await deliver(context, id, 'outbox')),
};

/** Each webhook has a queue of its own, so a receiver that hangs holds up nobody else's events. */
export function queueDeliveries(
  tx: Context,
  webhookId: string,
  ids: string[],
  delaySeconds = 0,
): Promise<void> {
  return enqueueEach(
    tx,
    deliverTask,
    ids.map((id) => ({ id })),
    { owner: webhookId, delaySeconds },
  );
}

/** Returns the deliveries' ids. A test is not retried, so it starts as failed. */
export async function logDeliveries(
  context: Context,
  webhookId: string,
  type: WebhookDelivery['type'],
  events: object[],
): Promise<string[]> {
  const createdAt = timestamp(context);
  const state: WebhookDelivery['state'] = type === 'test' ? 'failed' : 'pending';
  const rows = events.map((data) => {
    const body = JSON.stringify({ type, timestamp: createdAt, data });
    return { id: randomUUID(), webhookId, type, body, state, attempts: 0, createdAt };
  });
  await context.db.insertInto('webhookDeliveries').values(rows).execute();
  return rows.map(({ id }) => id);
}
