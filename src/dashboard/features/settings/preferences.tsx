import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement, ReactNode } from 'react';
import { MAIL_TOPICS, type MailTopic } from '../../../core/contract/profile-vocabulary.js';
import type { Input } from '../../../core/contract/route.js';
import type { User } from '../../../core/contract/schemas/profiles.js';
import { Button } from '../../../ui/primitives/button.js';
import { Checkbox } from '../../../ui/primitives/choices.js';
import { Form } from '../../../ui/primitives/form.js';
import { type FormState, useForm } from '../../../ui/primitives/use-form.js';
import { row } from '../../../ui/styles/layout.js';
import { useUser } from '../../app/session.js';
import { toast } from '../../app/toasts.js';
import { Section } from '../../components/page.js';
import { saveProfile } from '../../components/save-user.js';
import { SettingsPage } from '../../components/settings-page.js';
import { visibilityChanges, VisibilityFields, visibilityValues } from '../../components/visibility-fields.js';

const TOPICS: Record<MailTopic, { label: string; hint: string; isForEmployers?: true }> = {
  applicants: {
    label: 'New applicants',
    hint: "When someone applies for one of your company's jobs.",
    isForEmployers: true,
  },
  reminders: {
    label: 'Reminders to answer',
    hint: "Before an applicant's reply-by day.",
    isForEmployers: true,
  },
  invites: { label: 'Invites to apply', hint: 'When a company invites you to one of its jobs.' },
  messages: { label: 'Unread messages', hint: 'When a message has waited for you for a while.' },
};

interface SavedFormProps<Values> {
  form: FormState<Values>;
  what: string;
  changesOf: (values: Values) => Input<'updateOwnUser'>;
  children: ReactNode;
}

function SavedForm<Values>({ form, what, changesOf, children }: SavedFormProps<Values>): ReactElement {
  useSignals();
  return (
    <Form
      form={form}
      onSubmit={(values) => saveProfile(changesOf(values)).then(() => toast.success('Saved.'))}
      actions={
        <div className={row()}>
          <Button type="submit" variant="primary" isBusy={form.isBusy.value}>
            Save {what}
          </Button>
        </div>
      }
    >
      {children}
    </Form>
  );
}

function MailSection({ user }: { user: User }): ReactElement {
  const form = useForm(user.mailPreferences);
  return (
    <Section
      title="Mail"
      description={`Sent to ${user.email}. You always get sign-in codes, and the receipts and answers for your own applications. Job alerts are set on each saved search.`}
    >
      <SavedForm form={form} what="mail choices" changesOf={(mailPreferences) => ({ mailPreferences })}>
        {MAIL_TOPICS.filter((topic) => user.company ?? !TOPICS[topic].isForEmployers).map((topic) => (
          <Checkbox
            key={topic}
            label={TOPICS[topic].label}
            hint={TOPICS[topic].hint}
            {...form.field(topic)}
          />
        ))}
      </SavedForm>
    </Section>
  );
}

function VisibilitySection({ user }: { user: User }): ReactElement {
  const form = useForm(() => visibilityValues(user));
  return (
    <Section title="Who sees your profile">
      <SavedForm form={form} what="visibility" changesOf={visibilityChanges}>
        <VisibilityFields form={form} />
      </SavedForm>
    </Section>
  );
}

export function Preferences(): ReactElement {
  const user = useUser();
  return (
    <SettingsPage>
      <MailSection user={user} />
      <VisibilitySection user={user} />
    </SettingsPage>
  );
}
