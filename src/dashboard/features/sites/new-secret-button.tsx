import { Plus } from 'lucide';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '../../../ui/primitives/button.js';
import { Dialog } from '../../../ui/primitives/dialog.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { stack } from '../../../ui/styles/layout.js';
import { CodeBlock } from '../../components/controls/code-block.js';
import { FormDialog } from '../../components/forms/form-dialog.js';
import type { KeptForm } from '../../components/forms/use-kept-form.js';

export interface NewSecretButtonProps<Values> {
  label: string;
  submitLabel: string;
  form: KeptForm<Values>;
  create: (values: Values) => Promise<{ secret: string }>;
  onCreated: () => void;
  secretTitle: string;
  usage: (secret: string) => ReactNode;
  /** The form's fields. */
  children: ReactNode;
}

/** Opens a form, and then shows the secret of what it made, which the server tells only once. */
export function NewSecretButton<Values>({
  label,
  create,
  onCreated,
  secretTitle,
  usage,
  ...formDialog
}: NewSecretButtonProps<Values>): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const [secret, setSecret] = useState<string | null>(null);
  const forget = (): void => setSecret(null);

  async function submit(values: Values): Promise<void> {
    setSecret((await create(values)).secret);
    onCreated();
  }

  return (
    <>
      <Button variant="primary" icon={Plus} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <FormDialog {...formDialog} title={label} onSubmit={submit} onClose={() => setAsking(false)} />
      )}
      {secret && !isAsking && (
        <Dialog title={secretTitle} onClose={forget}>
          <div className={stack()}>
            <Notice tone="warning">
              Copy it now: it is not shown again. Keep it on your server, never in a web page.
            </Notice>
            <CodeBlock label="Secret" code={secret} />
            {usage(secret)}
            <Button variant="primary" onClick={forget}>
              Done
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
