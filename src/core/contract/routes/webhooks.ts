import type { Route } from '../route.js';

export const createWebhook: Route<'createWebhook', 'employer'> = {
  method: 'POST',
  path: '/webhooks',
  access: ['employer'],
};

export const listWebhooks: Route<'listWebhooks', 'employer'> = {
  method: 'GET',
  path: '/webhooks',
  access: ['employer'],
};

export const deleteWebhook: Route<'deleteWebhook', 'employer'> = {
  method: 'POST',
  path: '/webhooks/:id/delete',
  access: ['employer'],
};

export const testWebhook: Route<'testWebhook', 'employer'> = {
  method: 'POST',
  path: '/webhooks/:id/test',
  access: ['employer'],
};

export const listWebhookDeliveries: Route<'listWebhookDeliveries', 'employer'> = {
  method: 'GET',
  path: '/webhooks/:id/deliveries',
  access: ['employer'],
};

export const redeliverWebhook: Route<'redeliverWebhook', 'employer'> = {
  method: 'POST',
  path: '/webhook-deliveries/:id/retry',
  access: ['employer'],
};
