import type { ReactElement } from 'react';
import { erasePersonByAddress } from '../../../../core/contract/routes/people.js';
import { TextField } from '../../../../ui/primitives/text-field.js';
import { fieldErrors, useForm } from '../../../../ui/primitives/use-form.js';
import { api } from '../../../app/session.js';
import { toast } from '../../../app/toasts.js';
import { FormDialog } from '../../../components/forms/form-dialog.js';
import { counted } from '../../../components/hiring/hiring-words.js';

/** For someone who has withdrawn, and so is in no list. */
export function EraseAddressDialog({ onClose }: { onClose: () => void }): ReactElement {
  const form = useForm({ email: '' });

  async function erase({ email }: { email: string }): Promise<void> {
    const { erased } = await api.call(erasePersonByAddress, { email });
    if (erased === 0) throw fieldErrors({ email: 'Your company holds no application with this address.' });
    toast.success(`Erased ${counted(erased, 'application')} of ${email.trim()}.`);
  }

  return (
    <FormDialog
      title="Erase someone by address"
      submitLabel="Erase for good"
      isDestructive
      form={form}
      onSubmit={erase}
      onClose={onClose}
    >
      <p>
        This erases all their applications to your company, withdrawn ones too, with files, notes, scorecards,
        messages and offers. It cannot be undone.
      </p>
      <TextField {...form.field('email')} label="Their email address" type="email" autoComplete="off" />
    </FormDialog>
  );
}
