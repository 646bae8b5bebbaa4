import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../../ui/primitives/button.js';
import { Form } from '../../../ui/primitives/form.js';
import type { FormState } from '../../../ui/primitives/use-form.js';
import { row } from '../../../ui/styles/layout.js';
import { toast } from '../../app/toasts.js';
import { DraftNotice } from '../../components/forms/form-dialog.js';
import type { FormDraft } from '../../components/forms/use-kept-form.js';
import { Section } from '../../components/layout/page.js';

export interface SavingSectionProps<Values> {
  title: string;
  description: string;
  form: FormState<Values> & { draft?: FormDraft };
  submitLabel: string;
  onSave: (values: Values) => Promise<unknown>;
  /** Beside the button that saves. */
  otherActions?: ReactNode;
  children: ReactNode;
}

export function SavingSection<Values>({
  title,
  description,
  form,
  submitLabel,
  onSave,
  otherActions,
  children,
}: SavingSectionProps<Values>): ReactElement {
  useSignals();
  async function save(values: Values): Promise<void> {
    await onSave(values);
    toast.success('Saved.');
  }
  return (
    <Section title={title} description={description}>
      <Form
        form={form}
        onSubmit={save}
        actions={
          <div className={row()}>
            <Button type="submit" variant="primary" isBusy={form.isBusy.value}>
              {submitLabel}
            </Button>
            {otherActions}
          </div>
        }
      >
        {form.draft && <DraftNotice draft={form.draft} />}
        {children}
      </Form>
    </Section>
  );
}
