import { Plus, Webhook as WebhookIcon } from 'lucide';
import { type ReactElement, useState } from 'react';
import { createWebhook, deleteWebhook } from '../../../core/contract/routes/webhooks.js';
import type { Webhook } from '../../../core/contract/schemas/webhooks.js';
import { createWebhooks } from '../../../core/stores/integration-lists.js';
import { Badge } from '../../../ui/primitives/badge.js';
import { Button } from '../../../ui/primitives/button.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { ListView } from '../../../ui/primitives/list-view.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import { useForm } from '../../../ui/primitives/use-form.js';
import { panel } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { api } from '../../app/session.js';
import { ConfirmDialog, FormDialog } from '../../components/form-dialog.js';
import { entry, formatMoment } from '../../components/list-entry.js';
import { useList } from '../../components/use-list.js';
import { DeliveryLog } from './delivery-log.js';
import { SecretDialog } from './secret-dialog.js';
import { SitesPage } from './sites-page.js';

export function WebhooksScreen(): ReactElement {
  const webhooks = useList(createWebhooks, {});
  const form = useForm({ url: '' });
  const [isAdding, setAdding] = useState(false);
  const [secret, setSecret] = useState<string | null>(null);
  const [opened, setOpened] = useState<{ webhook: Webhook; dialog: 'log' | 'delete' } | null>(null);

  async function create(values: { url: string }): Promise<void> {
    setSecret((await api.call(createWebhook, values)).secret);
    form.set({ url: '' });
    void webhooks.reload();
  }

  function close(): void {
    setOpened(null);
    void webhooks.reload();
  }

  return (
    <SitesPage
      action={
        <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
          Add a webhook
        </Button>
      }
    >
      <div className={panel}>
        <ListView
          store={webhooks}
          empty={
            <EmptyState icon={WebhookIcon} title="No webhooks">
              We can call your server whenever an application arrives or changes.
            </EmptyState>
          }
        >
          {(webhook) => (
            <li key={webhook.id} className={entry}>
              <div>
                <strong>{webhook.url}</strong>
                <p className={caption}>
                  {webhook.disabledAt
                    ? `It answered 410 on ${formatMoment(webhook.disabledAt)}. A test that it accepts turns it on again.`
                    : `Added ${formatMoment(webhook.createdAt)}`}
                </p>
              </div>
              <Badge tone={webhook.disabledAt ? 'danger' : 'accent'}>
                {webhook.disabledAt ? 'Off' : 'On'}
              </Badge>
              <Button isSmall onClick={() => setOpened({ webhook, dialog: 'log' })}>
                Deliveries
              </Button>
              <Button variant="grayRed" isSmall onClick={() => setOpened({ webhook, dialog: 'delete' })}>
                Delete
              </Button>
            </li>
          )}
        </ListView>
      </div>
      {isAdding && (
        <FormDialog
          title="Add a webhook"
          submitLabel="Add webhook"
          form={form}
          onSubmit={create}
          onClose={() => setAdding(false)}
        >
          <TextField
            label="Address"
            type="url"
            placeholder="https://example.com/hooks/farhire"
            {...form.field('url')}
          />
        </FormDialog>
      )}
      {secret && !isAdding && (
        <SecretDialog title="Your signing secret" secret={secret} onClose={() => setSecret(null)}>
          <p>Check each call&apos;s signature with it, by any Standard Webhooks library.</p>
        </SecretDialog>
      )}
      {opened?.dialog === 'log' && <DeliveryLog webhook={opened.webhook} onClose={close} />}
      {opened?.dialog === 'delete' && (
        <ConfirmDialog
          title="Delete this webhook?"
          subtitle={opened.webhook.url}
          submitLabel="Delete webhook"
          isDestructive
          onClose={close}
          onConfirm={() => api.call(deleteWebhook, { id: opened.webhook.id })}
        >
          Its log goes too, and deliveries that are still waiting are dropped.
        </ConfirmDialog>
      )}
    </SitesPage>
  );
}
