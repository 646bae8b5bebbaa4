import type { Route } from '../route.js';

export const createWebhook: Route<'createWebhook', 'admin'> = {
  method: 'POST',
  path: '/webhooks',
  access: ['admin'],
};

export const listWebhooks: Route<'listWebhooks', 'admin'> = {
  method: 'GET',
  path: '/webhooks',
  access: ['admin'],
};

export const deleteWebhook: Route<'deleteWebhook', 'admin'> = {
  method: 'POST',
  path: '/webhooks/:id/delete',
  access: ['admin'],
};

export const testWebhook: Route<'testWebhook', 'admin'> = {
  method: 'POST',
  path: '/webhooks/:id/test',
  access: ['admin'],
};

export const listWebhookDeliveries: Route<'listWebhookDeliveries', 'admin'> = {
  method: 'GET',
  path: '/webhooks/:id/deliveries',
  access: ['admin'],
};

export const redeliverWebhook: Route<'redeliverWebhook', 'admin'> = {
  method: 'POST',
  path: '/webhook-deliveries/:id/retry',
  access: ['admin'],
};
