import type { ReactElement } from 'react';
import { featureJob, removeImportedJob } from '../../../core/contract/routes/marketplace.js';
import type { ListedJob } from '../../../core/contract/schemas/operator.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import { fieldErrors, useForm } from '../../../ui/primitives/use-form.js';
import { api } from '../../app/session.js';
import { DialogButton } from '../../components/controls/dialog-button.js';
import { lazyDialog } from '../../components/controls/lazy-dialog.js';
import { ConfirmDialog, FormDialog } from '../../components/forms/form-dialog.js';
import { ActionButton } from './action-button.js';

const EditImportedDialog = lazyDialog(
  async () => (await import('./edit-imported-dialog.js')).EditImportedDialog,
);

export interface CurationProps {
  job: ListedJob;
  onChange: (job: ListedJob) => void;
}

function FeatureDialog({
  job: { id, title },
  onChange,
  onClose,
}: CurationProps & { onClose: () => void }): ReactElement {
  const form = useForm({ days: '7' });
  async function feature({ days }: { days: string }): Promise<void> {
    if (!(Number(days) >= 1)) throw fieldErrors({ days: 'Write a number of days, such as 7.' });
    onChange((await api.call(featureJob, { id, days: Number(days) })).job);
  }
  return (
    <FormDialog
      title="Feature this job"
      subtitle={title}
      submitLabel="Feature"
      form={form}
      onSubmit={feature}
      onClose={onClose}
    >
      <p>
        It stands first, labelled “Featured”, in the marketplace’s searches that it matches. A search shows
        the three newest.
      </p>
      <TextField label="Days" inputMode="numeric" {...form.field('days')} />
    </FormDialog>
  );
}

export function CurationButtons({ job, onChange }: CurationProps): ReactElement {
  const { id, title, isImported } = job;
  const isActive = job.status === 'active';
  const remove = (close: () => void): ReactElement => (
    <ConfirmDialog
      title="Remove this job?"
      subtitle={title}
      submitLabel="Remove"
      isDestructive
      onClose={close}
      onConfirm={async () => onChange((await api.call(removeImportedJob, { id })).job)}
    >
      It is deactivated, and its feed will not bring it back. The company that imported it can.
    </ConfirmDialog>
  );
  return (
    <>
      {isImported && (
        <DialogButton
          isSmall
          variant="text"
          label={`Edit: ${title}`}
          dialog={(close) => <EditImportedDialog {...{ job, onChange }} onClose={close} />}
        >
          Edit
        </DialogButton>
      )}
      {isImported && isActive && (
        <DialogButton isSmall variant="text" label={`Remove: ${title}`} dialog={remove}>
          Remove
        </DialogButton>
      )}
      {job.featuredUntil ? (
        <ActionButton
          label={`Stop featuring: ${title}`}
          run={async () => onChange((await api.call(featureJob, { id, days: 0 })).job)}
        >
          Stop featuring
        </ActionButton>
      ) : (
        isActive &&
        !job.hold && (
          <DialogButton
            isSmall
            label={`Feature: ${title}`}
            dialog={(close) => <FeatureDialog {...{ job, onChange }} onClose={close} />}
          >
            Feature
          </DialogButton>
        )
      )}
    </>
  );
}
