import { type ReactElement, useState } from 'react';
import { sendProofCode, verifyProofCode } from '../../core/contract/routes/accounts.js';
import { Button } from '../../ui/primitives/button.js';
import { Form } from '../../ui/primitives/form.js';
import { useForm } from '../../ui/primitives/use-form.js';
import { stack } from '../../ui/styles/layout.js';
import { api, useUser } from '../app/session.js';
import { CodeField } from './code-field.js';
import { Resend } from './resend.js';

/** Has the signed-in person prove the mailbox again, before a change that a borrowed browser must not make. */
export function FreshProof({ onProved }: { onProved: () => void }): ReactElement {
  const { id: userId, email } = useUser();
  const [isSent, setSent] = useState(false);
  const form = useForm({ code: '' });
  const send = (): Promise<void> => api.call(sendProofCode, { userId }).then(() => setSent(true));

  return (
    <div className={stack(3)}>
      <Form
        form={form}
        onSubmit={({ code }) =>
          isSent ? api.call(verifyProofCode, { userId, code }).then(onProved) : send()
        }
        actions={
          <Button type="submit" variant="primary" isBusy={form.isBusy.value} data-autofocus>
            {isSent ? 'Confirm' : 'Email me a code'}
          </Button>
        }
      >
        <p>
          {isSent ? 'Type the code that we sent to ' : 'First confirm that it is you, with a code sent to '}
          <strong>{email}</strong>.
        </p>
        {isSent && <CodeField autoFocus {...form.field('code')} />}
      </Form>
      {isSent && <Resend send={send} />}
    </div>
  );
}
