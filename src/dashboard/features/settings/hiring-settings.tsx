import { type ReactElement, useCallback } from 'react';
import type { Reply } from '../../../core/contract/route.js';
import { getOfferTemplate, saveOfferTemplate } from '../../../core/contract/routes/offers.js';
import { getStageTemplate, saveStageTemplate } from '../../../core/contract/routes/pipeline.js';
import { getReplySettings, saveReplySettings } from '../../../core/contract/routes/replies.js';
import type { Stage } from '../../../core/contract/schemas/stages.js';
import { LoadFailure, Skeleton } from '../../../ui/primitives/load-states.js';
import { TextArea, TextField } from '../../../ui/primitives/text-field.js';
import { useForm } from '../../../ui/primitives/use-form.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { panel } from '../../../ui/styles/layout.js';
import { api } from '../../app/session.js';
import { StageFields, stagesIn, stageValuesOf } from '../../components/hiring/stage-fields.js';
import { Section } from '../../components/layout/page.js';
import { SettingsPage } from '../../components/layout/settings-page.js';
import { SavingSection } from './saving-section.js';

function StageTemplate({ stages }: { stages: Stage[] }): ReactElement {
  const form = useForm(() => ({ stages: stageValuesOf(stages) }));
  return (
    <SavingSection
      title="Stages for new jobs"
      description="Each new job starts with a copy, which its managers can change. Jobs that exist keep their own."
      form={form}
      submitLabel="Save stages"
      onSave={async (values) => api.call(saveStageTemplate, { stages: stagesIn(values.stages) })}
    >
      <StageFields {...form.field('stages')} errorAt={form.errorAt} />
    </SavingSection>
  );
}

function OfferTemplate({ message }: { message: string }): ReactElement {
  const form = useForm({ message });
  return (
    <SavingSection
      title="Offer template"
      description="The message with which each offer starts."
      form={form}
      submitLabel="Save template"
      onSave={(values) => api.call(saveOfferTemplate, values)}
    >
      <TextArea
        {...form.field('message')}
        label="Message"
        hint="{firstName}, {job} and {company} are filled in."
      />
    </SavingSection>
  );
}

function ReplySettings({ areFiled, replyTo }: Reply<'getReplySettings'>): ReactElement {
  const form = useForm({ replyTo: replyTo ?? '' });
  if (areFiled)
    return (
      <Section
        title="Replies by mail"
        description="When an applicant answers one of your mails, the reply lands in their chat and their history."
      />
    );
  return (
    <SavingSection
      title="Replies by mail"
      description="Your messages and decisions reach applicants by mail. Without an address here, their replies reach nobody."
      form={form}
      submitLabel="Save address"
      onSave={(values) => api.call(saveReplySettings, { replyTo: values.replyTo.trim() || null })}
    >
      <TextField
        {...form.field('replyTo')}
        label="Replies go to"
        type="email"
        placeholder="jobs@example.com"
        isOptional
      />
    </SavingSection>
  );
}

export function HiringSettings(): ReactElement {
  const { data, error, reload } = useRequest(
    useCallback(
      (signal) =>
        Promise.all([
          api.call(getStageTemplate, {}, { signal }),
          api.call(getOfferTemplate, {}, { signal }),
          api.call(getReplySettings, {}, { signal }),
        ]),
      [],
    ),
  );
  return (
    <SettingsPage>
      {data ? (
        <>
          <StageTemplate {...data[0]} />
          <OfferTemplate {...data[1]} />
          <ReplySettings {...data[2]} />
        </>
      ) : (
        <div className={panel}>
          {error ? <LoadFailure message={error.message} onRetry={reload} /> : <Skeleton rows={4} />}
        </div>
      )}
    </SettingsPage>
  );
}
