import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { CircleCheck } from 'lucide';
import type { ReactElement } from 'react';
import { asApiError } from '../../core/api/api-error.js';
import { sendLoginCode, verifyLoginCode } from '../../core/contract/routes/accounts.js';
import { createApplication } from '../../core/contract/routes/applications.js';
import { uploadFile } from '../../core/contract/routes/files.js';
import type { Application } from '../../core/contract/schemas/applications.js';
import type { JobSummary } from '../../core/contract/schemas/jobs.js';
import type { SessionStore } from '../../core/session/session-store.js';
import { CodeStep } from '../auth/code-step.js';
import { formatDay } from '../jobs/format.js';
import { useMessages } from '../messages/use-messages.js';
import { Button } from '../primitives/button.js';
import { Dialog } from '../primitives/dialog.js';
import { EmptyState } from '../primitives/empty-state.js';
import { Form } from '../primitives/form.js';
import { fieldErrors, useForm } from '../primitives/use-form.js';
import { caption, muted } from '../styles/text.js';
import { ApplicationFields } from './application-fields.js';
import { applicationErrors, type ApplicationValues, emptyApplication } from './application-form.js';

export interface ApplyDialogProps {
  job: JobSummary;
  session: SessionStore;
  /** Set on a partner's page, where the code then makes a site session. */
  siteKey?: string;
  /** Where the privacy notice is, for a company that links none of its own. */
  privacyUrl: string;
  /** What the profile already says, such as its phone and résumé. */
  known?: Partial<ApplicationValues>;
  onApplied: (application: Application) => void;
  onClose: () => void;
}

export function ApplyDialog({
  job,
  session,
  siteKey,
  privacyUrl,
  known,
  onApplied,
  onClose,
}: ApplyDialogProps): ReactElement {
  const { locale, t } = useMessages();
  const { api } = session;
  const user = useStore(session.$user);
  const form = useForm(() =>
    emptyApplication({
      ...(user && { firstName: user.firstName, lastName: user.lastName, email: user.email }),
      ...known,
    }),
  );
  const asksForCode = useSignal(false);
  const sent = useSignal<Application | null>(null);
  const { email, firstName, lastName } = form.values.value;

  const mailCode = (): Promise<unknown> => api.call(sendLoginCode, { email, firstName, lastName, siteKey });

  async function send(): Promise<void> {
    const { resume, ...values } = form.values.value;
    const stored =
      resume instanceof File
        ? (await api.call(uploadFile, { purpose: 'resume' }, { file: resume })).file
        : resume;
    form.set({ resume: stored });
    const { application } = await api.call(createApplication, {
      ...values,
      jobId: job.id,
      resumeFileId: stored?.id,
    });
    sent.value = application;
    onApplied(application);
  }

  async function submit(values: ApplicationValues): Promise<void> {
    const errors = applicationErrors(values, job.questions, t);
    if (Object.keys(errors).length > 0) throw fieldErrors(errors);
    if (user) return send();
    await mailCode();
    asksForCode.value = true;
  }

  async function proveAndSend(code: string): Promise<void> {
    session.begin(await api.call(verifyLoginCode, { email, code, siteKey }));
    // The code is spent, so whatever fails now is mended on the form.
    await send().catch((caught: unknown) => {
      const error = asApiError(caught);
      form.errors.value = error.fields;
      form.failure.value = error.message;
    });
    asksForCode.value = false;
  }

  return (
    <Dialog title={t.applyFor(job.title)} subtitle={job.companyName} onClose={onClose}>
      {sent.value ? (
        <EmptyState
          icon={CircleCheck}
          title={t.sent}
          action={
            <Button variant="primary" onClick={onClose}>
              {t.done}
            </Button>
          }
        >
          {t.sentHint(job.company.name, formatDay(sent.value.replyBy, locale))}
        </EmptyState>
      ) : asksForCode.value ? (
        <CodeStep
          email={email}
          submitLabel={t.sendApplication}
          onSubmit={proveAndSend}
          onResend={mailCode}
          onBack={() => (asksForCode.value = false)}
        />
      ) : (
        <Form
          form={form}
          onSubmit={submit}
          actions={
            <Button type="submit" variant="apply" isBusy={form.isBusy.value}>
              {user ? t.sendApplication : t.continue}
            </Button>
          }
        >
          {user && (
            <p className={muted}>
              {t.applyingAs(user.email)}{' '}
              {siteKey && (
                <Button variant="text" isSmall onClick={() => void session.logOut()}>
                  {t.notYou}
                </Button>
              )}
            </p>
          )}
          <ApplicationFields form={form} questions={job.questions} asksForEmail={!user} />
          <p className={caption}>
            {t.goesTo(job.company.name)}{' '}
            <a href={job.company.privacyUrl ?? privacyUrl} target="_blank" rel="noreferrer">
              {t.privacyNotice}
            </a>
          </p>
        </Form>
      )}
    </Dialog>
  );
}
