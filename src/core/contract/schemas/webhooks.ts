import { z } from 'zod';
import type { CallSchemas } from '../route.js';
import { byId, id, instant, notice, page, paging, webUrl } from './common.js';

const webhook = z.object({
  id,
  url: z.string(),
  createdAt: instant,
  /** Set once the receiver has answered 410. A test that it accepts turns it on again, and sends what waited. */
  disabledAt: instant.nullable(),
});

const delivery = z.object({
  /** Also the `webhook-id` header, the same at every attempt. */
  id,
  type: z.enum([
    'application.created',
    'application.updated',
    'application.deleted',
    'application.consent_withdrawn',
    'application.stage_changed',
    'interview.asked',
    'interview.booked',
    'interview.moved',
    'interview.cancelled',
    'offer.sent',
    'offer.accepted',
    'offer.declined',
    'offer.withdrawn',
    'test',
  ]),
  body: z.string(),
  state: z.enum(['pending', 'delivered', 'failed']),
  attempts: z.number().int(),
  /** What the last attempt met, such as "HTTP 500". */
  outcome: z.string().nullable(),
  createdAt: instant,
  attemptedAt: instant.nullable(),
});

export type Webhook = z.infer<typeof webhook>;
export type WebhookDelivery = z.infer<typeof delivery>;

export const webhookCalls = {
  createWebhook: {
    summary:
      'Create a webhook, which posts new, changed and erased applications to an address. The secret is shown only here.',
    input: z.object({ url: webUrl }),
    reply: z.object({ webhook, secret: z.string() }),
  },
  listWebhooks: {
    summary: "List the company's webhooks",
    input: z.object(paging),
    reply: z.object({ webhooks: z.array(webhook), ...page }),
  },
  deleteWebhook: { summary: 'Delete a webhook and its log', input: byId, reply: notice },
  testWebhook: { summary: 'Send a test event now, once', input: byId, reply: z.object({ delivery }) },
  listWebhookDeliveries: {
    summary: "Read a webhook's delivery log",
    input: byId.extend(paging),
    reply: z.object({ deliveries: z.array(delivery), ...page }),
  },
  redeliverWebhook: {
    summary: 'Send a delivery again now, once',
    input: byId,
    reply: z.object({ delivery }),
  },
} satisfies Record<string, CallSchemas>;
