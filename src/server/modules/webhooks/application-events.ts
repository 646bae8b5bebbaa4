import type { Utm } from '../../../core/contract/schemas/applications.js';
import type { WebhookDelivery } from '../../../core/contract/schemas/webhooks.js';
import { APPLICATION_STATUSES, type ApplicationStatus } from '../../../core/contract/vocabulary.js';
import type { Context } from '../../context.js';
import { pinned } from '../../platform/database/locking.js';
import { logDelivery, queueDelivery } from './delivery.js';

const TYPES: Partial<Record<string, WebhookDelivery['type']>> = {
  applied: 'application.created',
  deleted: 'application.deleted',
  'consent-withdrawn': 'application.consent_withdrawn',
};

export interface HookedApplication {
  id: string;
  jobId: string;
  siteId: string | null;
  companyId: string;
  status: ApplicationStatus;
}

/** Only ids, times and a link's campaign may go out, as the log must hold nothing of someone who is later erased. */
export async function queueWebhooks(
  tx: Context,
  companyId: string,
  type: WebhookDelivery['type'],
  data: object,
): Promise<void> {
  const webhooks = tx.db.selectFrom('webhooks').select('id').where('companyId', '=', companyId);
  for (const webhook of await pinned(tx, webhooks).execute())
    await queueDelivery(tx, webhook.id, await logDelivery(tx, webhook.id, type, data));
}

export function queueApplicationWebhooks(
  tx: Context,
  application: HookedApplication,
  event: ApplicationStatus | 'applied' | 'withdrawn' | 'closed' | 'deleted' | 'consent-withdrawn',
  seq: number,
  utm: Utm = {},
): Promise<void> {
  const { id, jobId, siteId, companyId } = application;
  const status = APPLICATION_STATUSES.find((one) => one === event) ?? application.status;
  const campaign = Object.keys(utm).length > 0 && { utm };
  return queueWebhooks(tx, companyId, TYPES[event] ?? 'application.updated', {
    id,
    jobId,
    siteId,
    status,
    event,
    seq,
    ...campaign,
  });
}
