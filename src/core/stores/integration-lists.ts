import type { Api } from '../api/api-client.js';
import type { Input } from '../contract/route.js';
import { listSecretKeys } from '../contract/routes/company-api.js';
import { listWebhookDeliveries, listWebhooks } from '../contract/routes/webhooks.js';
import type { SecretKey } from '../contract/schemas/company-api.js';
import type { Webhook, WebhookDelivery } from '../contract/schemas/webhooks.js';
import { createListStore, type ListStore } from './list-store.js';

export function createWebhooks(api: Api): ListStore<Webhook, Input<'listWebhooks'>> {
  return createListStore(async (query, lastKey, signal) => {
    const { webhooks, ...page } = await api.call(listWebhooks, { ...query, lastKey }, { signal });
    return { ...page, items: webhooks };
  });
}

export function createDeliveries(api: Api): ListStore<WebhookDelivery, Input<'listWebhookDeliveries'>> {
  return createListStore(async (query, lastKey, signal) => {
    const { deliveries, ...page } = await api.call(listWebhookDeliveries, { ...query, lastKey }, { signal });
    return { ...page, items: deliveries };
  });
}

export function createSecretKeys(api: Api): ListStore<SecretKey, Input<'listSecretKeys'>> {
  return createListStore(async (query, lastKey, signal) => {
    const { secretKeys, ...page } = await api.call(listSecretKeys, { ...query, lastKey }, { signal });
    return { ...page, items: secretKeys };
  });
}
