import { Send } from 'lucide';
import { type ReactElement, useState } from 'react';
import { asApiError } from '../../../core/api/api-error.js';
import { redeliverWebhook, testWebhook } from '../../../core/contract/routes/webhooks.js';
import type { Webhook, WebhookDelivery } from '../../../core/contract/schemas/webhooks.js';
import { createDeliveries } from '../../../core/stores/integration-lists.js';
import { Badge } from '../../../ui/primitives/badge.js';
import { Button } from '../../../ui/primitives/button.js';
import { Dialog } from '../../../ui/primitives/dialog.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { ListView } from '../../../ui/primitives/list-view.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { panel, row, stack } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { api } from '../../app/session.js';
import { CodeBlock } from '../../components/controls/code-block.js';
import { entry, formatMoment } from '../../components/layout/list-entry.js';
import { useList } from '../../components/use-list.js';

const STATES = {
  pending: { tone: 'warning', label: 'Waiting' },
  delivered: { tone: 'accent', label: 'Delivered' },
  failed: { tone: 'danger', label: 'Failed' },
} as const;

function summaryOf({ createdAt, outcome, attempts }: WebhookDelivery): string {
  return [formatMoment(createdAt), outcome, attempts > 1 && `${attempts} attempts`]
    .filter(Boolean)
    .join(' · ');
}

export function DeliveryLog({ webhook, onClose }: { webhook: Webhook; onClose: () => void }): ReactElement {
  const deliveries = useList(createDeliveries, { id: webhook.id });
  const [sendingId, setSendingId] = useState<string | null>(null);
  const [failure, setFailure] = useState<string | null>(null);

  async function send(id: string, call: Promise<unknown>): Promise<void> {
    setSendingId(id);
    setFailure(
      await call.then(
        () => null,
        (error: unknown) => asApiError(error).message,
      ),
    );
    await deliveries.reload();
    setSendingId(null);
  }

  return (
    <Dialog title="Deliveries" subtitle={webhook.url} isWide onClose={onClose}>
      <div className={stack()}>
        <div className={row(2, 'space-between')}>
          <p className={caption}>The last 30 days. A failed delivery is tried again for about three days.</p>
          <Button
            icon={Send}
            isBusy={sendingId === webhook.id}
            onClick={() => void send(webhook.id, api.call(testWebhook, { id: webhook.id }))}
          >
            Send a test
          </Button>
        </div>
        {failure && <Notice tone="danger">{failure}</Notice>}
        <div className={panel}>
          <ListView store={deliveries} empty={<EmptyState icon={Send} title="Nothing has been sent yet" />}>
            {(delivery) => (
              <li key={delivery.id} className={entry}>
                <details>
                  <summary>
                    <strong>{delivery.type}</strong> <span className={caption}>{summaryOf(delivery)}</span>
                  </summary>
                  <CodeBlock label="Body" code={delivery.body} />
                </details>
                <Badge tone={STATES[delivery.state].tone}>{STATES[delivery.state].label}</Badge>
                <Button
                  isSmall
                  isBusy={sendingId === delivery.id}
                  onClick={() => void send(delivery.id, api.call(redeliverWebhook, { id: delivery.id }))}
                >
                  {delivery.attempts > 0 ? 'Send again' : 'Send now'}
                </Button>
              </li>
            )}
          </ListView>
        </div>
      </div>
    </Dialog>
  );
}
