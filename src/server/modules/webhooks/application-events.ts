import type { Utm } from '../../../core/contract/schemas/applications.js';
import type { WebhookDelivery } from '../../../core/contract/schemas/webhooks.js';
import { APPLICATION_STATUSES, type ApplicationStatus } from '../../../core/contract/vocabulary.js';
import type { Context } from '../../context.js';
import { pinned } from '../../platform/database/locking.js';
import { groupedAlike } from '../../platform/grouping.js';
import { logDeliveries, queueDeliveries } from './delivery.js';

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
  ...events: object[]
): Promise<void> {
  const webhooks = tx.db.selectFrom('webhooks').select('id').where('companyId', '=', companyId);
  for (const webhook of await pinned(tx, webhooks).execute())
    await queueDeliveries(tx, webhook.id, await logDeliveries(tx, webhook.id, type, events));
}

export interface HookedEvent {
  application: HookedApplication;
  event: ApplicationStatus | 'applied' | 'withdrawn' | 'closed' | 'deleted' | 'consent-withdrawn';
  seq: number;
  utm?: Utm;
}

function dataOf({ application, event, seq, utm = {} }: HookedEvent): object {
  const { id, jobId, siteId } = application;
  const status = APPLICATION_STATUSES.find((one) => one === event) ?? application.status;
  return { id, jobId, siteId, status, event, seq, ...(Object.keys(utm).length > 0 && { utm }) };
}

export async function queueApplicationWebhooks(tx: Context, ...events: HookedEvent[]): Promise<void> {
  const addressOf = ({ application, event }: HookedEvent) => ({
    companyId: application.companyId,
    type: TYPES[event] ?? 'application.updated',
  });
  for (const [{ companyId, type }, group] of groupedAlike(events, addressOf))
    await queueWebhooks(tx, companyId, type, ...group.map(dataOf));
}
