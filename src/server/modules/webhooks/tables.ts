import type { Webhook, WebhookDelivery } from '../../../core/contract/schemas/webhooks.js';

export interface WebhookTables {
  webhooks: Webhook & { companyId: string; secret: string };
  webhookDeliveries: WebhookDelivery & { webhookId: string };
}
