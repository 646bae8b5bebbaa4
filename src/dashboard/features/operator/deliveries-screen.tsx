import { useStore } from '@nanostores/react';
import { MailCheck, Webhook } from 'lucide';
import type { ReactElement } from 'react';
import { discardTask, retryTask, retryWebhook } from '../../../core/contract/routes/operator.js';
import type { FailedTask, FailedWebhook } from '../../../core/contract/schemas/operator.js';
import { createFailedTasks, createFailedWebhooks } from '../../../core/stores/operator-lists.js';
import { Badge } from '../../../ui/primitives/badge.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { ListView } from '../../../ui/primitives/list-view.js';
import { panel, row } from '../../../ui/styles/layout.js';
import { api } from '../../app/session.js';
import { toast } from '../../app/toasts.js';
import { DialogButton } from '../../components/controls/dialog-button.js';
import { ConfirmDialog } from '../../components/forms/form-dialog.js';
import { counted } from '../../components/hiring/hiring-words.js';
import { entry, formatMoment } from '../../components/layout/list-entry.js';
import { Page } from '../../components/layout/page.js';
import { useList } from '../../components/use-list.js';
import { ActionButton } from './action-button.js';
import { $counts, refreshCounts } from './counts.js';
import { MailboxState } from './mailbox-state.js';
import { Facts, useTabs } from './parts.js';

function TaskEntry({ task, onGone }: { task: FailedTask; onGone: () => void }): ReactElement {
  const { id, mail, nextAttemptAt } = task;
  const name = mail?.subject ?? `Background task ${task.kind}`;
  function gone({ message }: { message: string }): void {
    toast.success(message);
    onGone();
  }
  return (
    <li className={entry}>
      <div>
        <strong dir="auto">{name}</strong>{' '}
        <Badge tone={nextAttemptAt ? 'warning' : 'danger'}>
          {nextAttemptAt ? 'Still trying' : 'Given up'}
        </Badge>
        <Facts
          of={[
            mail && `To ${mail.to}`,
            formatMoment(task.createdAt),
            counted(task.attempts, 'attempt'),
            nextAttemptAt && `Next ${formatMoment(nextAttemptAt)}`,
          ]}
        />
        <p>{task.error}</p>
      </div>
      <div className={row()}>
        {!nextAttemptAt && (
          <DialogButton
            isSmall
            variant="grayRed"
            label={`Discard: ${name}`}
            dialog={(close) => (
              <ConfirmDialog
                title="Discard it?"
                submitLabel="Discard"
                isDestructive
                onClose={close}
                onConfirm={() => api.call(discardTask, { id }).then(gone).then(refreshCounts)}
              >
                It is deleted, and cannot be tried again.
              </ConfirmDialog>
            )}
          >
            Discard
          </DialogButton>
        )}
        <ActionButton label={`Retry: ${name}`} run={() => api.call(retryTask, { id }).then(gone)}>
          Retry
        </ActionButton>
      </div>
    </li>
  );
}

function FailedTasks(): ReactElement {
  const tasks = useList(createFailedTasks, {});
  return (
    <ListView store={tasks} empty={<EmptyState icon={MailCheck} title="No mail or task has failed" />}>
      {(task) => <TaskEntry key={task.id} task={task} onGone={() => tasks.remove(task.id)} />}
    </ListView>
  );
}

function FailedWebhooks(): ReactElement {
  const deliveries = useList(createFailedWebhooks, {});
  async function retry(delivery: FailedWebhook): Promise<void> {
    const { isDelivered, outcome } = await api.call(retryWebhook, { id: delivery.id });
    if (isDelivered) {
      toast.success('It is delivered.');
      deliveries.remove(delivery.id);
    } else {
      toast.error(`It failed again: ${outcome}`);
      deliveries.replace({ ...delivery, outcome, attempts: delivery.attempts + 1 });
    }
  }
  return (
    <ListView store={deliveries} empty={<EmptyState icon={Webhook} title="No webhook has been given up" />}>
      {(delivery) => (
        <li key={delivery.id} className={entry}>
          <div>
            <strong dir="auto">{delivery.companyName}</strong> <Badge>{delivery.type}</Badge>
            <Facts
              of={[
                `To ${delivery.host}`,
                formatMoment(delivery.createdAt),
                counted(delivery.attempts, 'attempt'),
              ]}
            />
            <p>{delivery.outcome}</p>
          </div>
          <ActionButton label={`Retry: ${delivery.companyName}`} run={() => retry(delivery)}>
            Retry
          </ActionButton>
        </li>
      )}
    </ListView>
  );
}

export function DeliveriesScreen(): ReactElement {
  const { failedTasks, failedWebhooks } = useStore($counts);
  const [shown, tabs] = useTabs(
    'Kind of delivery',
    { mail: 'Mail and tasks', webhooks: 'Webhooks' },
    { mail: failedTasks, webhooks: failedWebhooks },
  );
  return (
    <Page title="Failed deliveries" description="Their text, codes and links are never shown.">
      {tabs}
      <div className={panel}>{shown === 'mail' ? <FailedTasks /> : <FailedWebhooks />}</div>
      <MailboxState />
    </Page>
  );
}
