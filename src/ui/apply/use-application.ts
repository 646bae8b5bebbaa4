import { useStore } from '@nanostores/react';
import { type Signal, useSignal } from '@preact/signals-react';
import { useEffect, useRef } from 'react';
import { sendLoginCode, verifyLoginCode } from '../../core/contract/routes/accounts.js';
import type { Application } from '../../core/contract/schemas/applications.js';
import type { JobSummary } from '../../core/contract/schemas/jobs.js';
import type { Whereabouts } from '../../core/domain/eligibility.js';
import type { SessionStore } from '../../core/session/session-store.js';
import { inOwnWords } from '../messages/in-own-words.js';
import { useAllMessages } from '../messages/use-all-messages.js';
import { fieldErrors, type FormState, useForm } from '../primitives/use-form.js';
import { applicationErrors, type ApplicationValues, emptyApplication } from './application-form.js';
import { type Draft, saveDraft } from './drafts.js';
import { sendApplication, wasCutOff } from './send-application.js';

const CODE_LIFE_MS = 600_000;
const RETRY_MS = 4000;

export interface ApplicationOptions {
  job: JobSummary;
  session: SessionStore;
  /** Set on a partner's page, where the code then makes a site session. */
  siteKey?: string;
  /** What is already known, such as a phone number and a résumé. */
  known?: Partial<ApplicationValues>;
  /** Where the applicant is, as the eligibility line had it. */
  person?: Whereabouts;
  utmSource?: string | null;
  onApplied: (application: Application) => void;
}

export interface ApplicationFlow {
  form: FormState<ApplicationValues>;
  step: Signal<Draft['step']>;
  /** The last try got no answer, and another follows. */
  isCutOff: boolean;
  sent: Application | null;
  submit: (values: ApplicationValues) => Promise<void>;
  mailCode: () => Promise<unknown>;
  prove: (code: string) => Promise<void>;
  send: () => Promise<void>;
}

function stepToResume(draft: Draft | undefined, email: string | undefined): Draft['step'] {
  if (draft?.step === 'sending' && draft.values.email === email) return 'sending';
  return draft?.step === 'code' && !email && Date.now() - draft.savedAt < CODE_LIFE_MS ? 'code' : 'form';
}

/** One application, from its form to its receipt. It is kept as a draft all the way. */
export function useApplication(options: ApplicationOptions, owner: string, draft?: Draft): ApplicationFlow {
  const { job, session, siteKey, known, person, utmSource, onApplied } = options;
  const language = useAllMessages();
  const user = useStore(session.$user);
  const form = useForm(() =>
    emptyApplication({
      ...(user && { firstName: user.firstName, lastName: user.lastName }),
      ...known,
      ...draft?.values,
      ...(user && { email: user.email }),
    }),
  );
  const step = useSignal(stepToResume(draft, user?.email));
  const isCutOff = useSignal(step.value === 'sending');
  const sent = useSignal<Application | null>(null);
  const isUnderWay = useRef(false);
  const values = form.values.value;
  const untouched = useRef(values);
  const { email, firstName, lastName } = values;
  const about = {
    jobId: job.id,
    country: person?.country,
    timeZone: person?.timeZone,
    utmSource: utmSource ?? draft?.about.utmSource,
  };

  async function send(): Promise<void> {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    try {
      await keep('sending');
      sent.value = await sendApplication(session.api, { owner, about, values: form.values.value }, (resume) =>
        form.set({ resume }),
      );
      isCutOff.value = false;
      onApplied(sent.value);
    } catch (caught) {
      const error = inOwnWords(caught, language);
      const { resumeFileId, ...fields } = error.fields;
      isCutOff.value = wasCutOff(error);
      step.value = isCutOff.value ? 'sending' : 'form';
      form.errors.value = resumeFileId ? { ...fields, file: language.t.resumeMissing } : fields;
      if (resumeFileId) form.set({ resume: null });
      else if (!isCutOff.value) form.failure.value = error.message;
      void keep(step.value);
    }
    isUnderWay.current = false;
  }

  function keep(at: Draft['step']): Promise<void> {
    return saveDraft({ owner, about, values: form.values.value, step: at, savedAt: Date.now() });
  }

  const latest = useRef({ send, keep });
  latest.current = { send, keep };

  const [at, isWaiting] = [step.value, isCutOff.value];
  useEffect(() => {
    if (values !== untouched.current && !isUnderWay.current && !sent.peek()) void latest.current.keep(at);
  }, [values, at, sent]);

  useEffect(() => {
    if (!isWaiting) return;
    const retry = (): void => void latest.current.send();
    const timer = setInterval(retry, RETRY_MS);
    addEventListener('online', retry);
    return () => {
      clearInterval(timer);
      removeEventListener('online', retry);
    };
  }, [isWaiting]);

  const mailCode = (): Promise<unknown> =>
    session.api.call(sendLoginCode, { email, firstName, lastName, siteKey }).catch((error: unknown) => {
      throw inOwnWords(error, language);
    });

  return {
    form,
    step,
    isCutOff: isWaiting,
    sent: sent.value,
    mailCode,
    send,
    async submit(given) {
      if (user) form.set({ email: user.email });
      const errors = applicationErrors({ ...given, email: user?.email ?? email }, job.questions, language.t);
      if (Object.keys(errors).length > 0) throw fieldErrors(errors);
      if (user) return send();
      await mailCode();
      await keep('code');
      step.value = 'code';
    },
    async prove(code) {
      const proved = await session.api.call(verifyLoginCode, { email, code, siteKey });
      session.begin(proved);
      form.set({ email: proved.user.email });
      await send();
    },
  };
}
