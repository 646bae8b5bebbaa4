import { useStore } from '@nanostores/react';
import { CircleAlert, CircleCheck } from 'lucide';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { CodeStep } from '../auth/code-step.js';
import { focusOnce } from '../auth/focus-once.js';
import { formatDay } from '../jobs/format.js';
import { useAllMessages } from '../messages/use-all-messages.js';
import { Button } from '../primitives/button.js';
import { EmptyState } from '../primitives/empty-state.js';
import { Form } from '../primitives/form.js';
import { Notice } from '../primitives/notice.js';
import { caption, muted } from '../styles/text.js';
import { ApplicationFields } from './application-fields.js';
import { emptyApplication } from './application-form.js';
import { type Draft, eraseDraftsOf } from './drafts.js';
import { type ApplicationOptions, useApplication } from './use-application.js';

export interface ApplyStepsProps extends ApplicationOptions {
  owner: string;
  draft: Draft | undefined;
  /** Where the privacy notice is, for a company that links none of its own. */
  privacyUrl: string;
  /** Another way in than the mailed code, offered to someone who is not signed in. */
  signIn?: ReactNode;
  onClose: () => void;
}

export function ApplySteps({
  owner,
  draft,
  privacyUrl,
  signIn,
  onClose,
  ...options
}: ApplyStepsProps): ReactElement {
  const { job, session, siteKey, known } = options;
  const { locale, t } = useAllMessages();
  const user = useStore(session.$user);
  const { form, step, isCutOff, sent, submit, mailCode, prove, send } = useApplication(options, owner, draft);

  // Someone may sign in, or their last résumé become known, while the form is open.
  useEffect(() => {
    const { firstName, lastName, phone, resume } = form.values.peek();
    if (user && !firstName && user.firstName)
      form.set({ firstName: user.firstName, lastName: lastName || user.lastName });
    if (!resume && known?.resume) form.set({ resume: known.resume, phone: phone || (known.phone ?? '') });
  }, [form, user, known?.resume, known?.phone]);

  async function changePerson(): Promise<void> {
    await session.logOut();
    await eraseDraftsOf(owner);
    form.set(emptyApplication({}));
  }

  if (sent || isCutOff) {
    return (
      <EmptyState
        key={String(isCutOff)}
        icon={sent ? CircleCheck : CircleAlert}
        title={sent ? t.sent : t.notSentYet}
        action={
          <Button variant="primary" ref={focusOnce} onClick={sent ? onClose : () => void send()}>
            {sent ? t.done : t.tryAgain}
          </Button>
        }
      >
        {sent ? t.sentHint(job.company.name, formatDay(sent.replyBy, locale)) : t.notSentYetHint}
      </EmptyState>
    );
  }
  if (step.value === 'code') {
    return (
      <CodeStep
        email={form.values.value.email}
        submitLabel={t.sendApplication}
        onSubmit={prove}
        onResend={mailCode}
        onBack={() => (step.value = 'form')}
      />
    );
  }
  return (
    <Form
      form={form}
      onSubmit={submit}
      actions={
        <Button type="submit" variant="apply" part="button" isBusy={form.isBusy.value}>
          {user ? t.sendApplication : t.continue}
        </Button>
      }
    >
      {draft && <Notice>{t.draftRestored}</Notice>}
      {user ? (
        <p className={muted}>
          {t.applyingAs(user.email)}{' '}
          {siteKey && (
            <Button variant="text" isSmall onClick={() => void changePerson()}>
              {t.notYou}
            </Button>
          )}
        </p>
      ) : (
        signIn
      )}
      <ApplicationFields form={form} questions={job.questions} asksForEmail={!user} />
      <p className={caption}>
        {t.goesTo(job.company.name)}{' '}
        <a href={job.company.privacyUrl ?? privacyUrl} target="_blank" rel="noreferrer">
          {t.privacyNotice}
        </a>
      </p>
    </Form>
  );
}
