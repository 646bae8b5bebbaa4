import { MailCheck } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import type { Api } from '../../core/api/api-client.js';
import type { Input } from '../../core/contract/route.js';
import { subscribeToBoard, subscribeToMarketplace } from '../../core/contract/routes/subscriptions.js';
import { looksLikeEmail } from '../../ui/apply/application-form.js';
import { focusOnce } from '../../ui/auth/focus-once.js';
import { useExtraMessages } from '../../ui/extras/use-extra-messages.js';
import { inOwnWords } from '../../ui/messages/in-own-words.js';
import { Button } from '../../ui/primitives/button.js';
import { Dialog } from '../../ui/primitives/dialog.js';
import { EmptyState } from '../../ui/primitives/empty-state.js';
import { Form } from '../../ui/primitives/form.js';
import { TextField } from '../../ui/primitives/text-field.js';
import { fieldErrors, useForm } from '../../ui/primitives/use-form.js';
import { row } from '../../ui/styles/layout.js';
import { caption } from '../../ui/styles/text.js';

export interface SubscribeDialogProps {
  /** Without a key, the subscription is to the marketplace. */
  client: { api: Api; key?: string; origin: string };
  knownEmail?: string;
  title: string;
  filters: Input<'subscribeToBoard'>['filters'];
  onClose: () => void;
  /** Says or chooses which jobs are meant. */
  children?: ReactNode;
}

export function SubscribeDialog({
  client: { api, key, origin },
  knownEmail = '',
  title,
  filters,
  onClose,
  children,
}: SubscribeDialogProps): ReactElement {
  const language = useExtraMessages();
  const { t } = language;
  const form = useForm({ email: knownEmail, sentTo: '' });
  const { email, sentTo } = form.values.value;

  async function send(): Promise<void> {
    if (!looksLikeEmail(email)) throw fieldErrors({ email: t.emailInvalid });
    const request = { email, filters, language: language.locale };
    await (
      key ? api.call(subscribeToBoard, { ...request, key }) : api.call(subscribeToMarketplace, request)
    ).catch((error: unknown) => {
      throw inOwnWords(error, language);
    });
    form.set({ sentTo: email.trim() });
  }

  return (
    <Dialog title={title} onClose={onClose}>
      {sentTo ? (
        <EmptyState
          icon={MailCheck}
          title={t.checkInbox}
          action={
            <div className={row(2, 'center')}>
              <Button onClick={() => form.set({ sentTo: '' })}>{t.back}</Button>
              <Button variant="primary" ref={focusOnce} onClick={onClose}>
                {t.done}
              </Button>
            </div>
          }
        >
          {t.confirmationSent(sentTo)}
        </EmptyState>
      ) : (
        <Form
          form={form}
          onSubmit={send}
          actions={
            <Button type="submit" variant="apply" part="button" isBusy={form.isBusy.value}>
              {t.subscribe}
            </Button>
          }
        >
          <TextField
            label={t.email}
            type="email"
            autoComplete="email"
            ref={focusOnce}
            {...form.field('email')}
          />
          {children}
          <p className={caption}>
            {t.subscribeHint}{' '}
            <a href={`${origin}/privacy-policy`} target="_blank" rel="noreferrer">
              {t.privacyNotice}
            </a>
          </p>
        </Form>
      )}
    </Dialog>
  );
}
