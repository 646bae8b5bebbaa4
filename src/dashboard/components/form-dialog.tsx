import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/primitives/button.js';
import { Dialog, type DialogProps } from '../../ui/primitives/dialog.js';
import { Form } from '../../ui/primitives/form.js';
import { type FormState, useForm } from '../../ui/primitives/use-form.js';
import { row } from '../../ui/styles/layout.js';

interface ActionDialogProps extends DialogProps {
  submitLabel: string;
  cancelLabel?: string;
  isDestructive?: boolean;
}

export interface FormDialogProps<Values> extends ActionDialogProps {
  form: FormState<Values>;
  onSubmit: (values: Values) => Promise<unknown>;
}

/** A form in a dialog, which closes once the form has gone through. */
export function FormDialog<Values>({
  form,
  onSubmit,
  submitLabel,
  cancelLabel = 'Cancel',
  isDestructive,
  children,
  ...dialog
}: FormDialogProps<Values>): ReactElement {
  useSignals();
  return (
    <Dialog {...dialog}>
      <Form
        form={form}
        onSubmit={(values) => onSubmit(values).then(dialog.onClose)}
        actions={
          <div className={row(2, 'end')}>
            <Button onClick={dialog.onClose}>{cancelLabel}</Button>
            <Button type="submit" variant={isDestructive ? 'error' : 'primary'} isBusy={form.isBusy.value}>
              {submitLabel}
            </Button>
          </div>
        }
      >
        {children}
      </Form>
    </Dialog>
  );
}

export interface ConfirmDialogProps extends Omit<ActionDialogProps, 'children'> {
  onConfirm: () => unknown;
  children: ReactNode;
}

export function ConfirmDialog({ onConfirm, children, ...dialog }: ConfirmDialogProps): ReactElement {
  const form = useForm({});
  return (
    <FormDialog {...dialog} form={form} onSubmit={async () => void (await onConfirm())}>
      <div>{children}</div>
    </FormDialog>
  );
}
