import type { Api } from '../api/api-client.js';
import type { Input } from '../contract/route.js';
import { listSecretKeys } from '../contract/routes/company-api.js';
import { listWebhookDeliveries, listWebhooks } from '../contract/routes/webhooks.js';
import type { SecretKey } from '../contract/schemas/company-api.js';
import type { Webhook, WebhookDelivery } from '../contract/schemas/webhooks.js';
import { createCallList } from './call-list.js';
import type { ListStore } from './list-store.js';

export function createWebhooks(api: Api): ListStore<Webhook, Input<'listWebhooks'>> {
  return createCallList(api, listWebhooks, ({ webhooks }) => webhooks);
}

export function createDeliveries(api: Api): ListStore<WebhookDelivery, Input<'listWebhookDeliveries'>> {
  return createCallList(api, listWebhookDeliveries, ({ deliveries }) => deliveries);
}

export function createSecretKeys(api: Api): ListStore<SecretKey, Input<'listSecretKeys'>> {
  return createCallList(api, listSecretKeys, ({ secretKeys }) => secretKeys);
}
