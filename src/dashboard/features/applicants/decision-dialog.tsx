import type { ReactElement } from 'react';
import { UNDO_SECONDS } from '../../../core/contract/limits.js';
import { saveMessageTemplate } from '../../../core/contract/routes/applications.js';
import type { Applicant, MessageTemplates } from '../../../core/contract/schemas/applications.js';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import type { ApplicationStatus } from '../../../core/contract/vocabulary.js';
import { Checkbox, RadioGroup } from '../../../ui/primitives/choices.js';
import { useForm } from '../../../ui/primitives/use-form.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { caption } from '../../../ui/styles/text.js';
import { api } from '../../app/session.js';
import { DecisionMessage, loadTemplates } from '../../components/decision-message.js';
import { FormDialog } from '../../components/form-dialog.js';
import { MOVES } from './applicant-header.js';
import { type Decisions, whoIs } from './use-decisions.js';

export interface DecisionDialogProps {
  job: JobSummary;
  applicants: Applicant[];
  status?: ApplicationStatus;
  onDecide: Decisions['decide'];
  onClose: () => void;
}

export function DecisionDialog({
  job,
  applicants,
  status: asked,
  onDecide,
  onClose,
}: DecisionDialogProps): ReactElement {
  const moves = MOVES.filter(({ status }) => applicants.some((applicant) => applicant.status !== status));
  const first = moves.find(({ status }) => status === asked) ?? moves[0];
  // Each decision has its own text, so that a rejection's words never go out with an acceptance.
  const typed: MessageTemplates = {};
  const form = useForm({ status: first?.status ?? 'rejected', typed, keepsTemplate: false });
  const { data: templates } = useRequest(loadTemplates);
  const { values } = form;
  const { status } = values.value;
  const message = values.value.typed[status] ?? templates?.[status] ?? '';
  const differs = templates !== undefined && message.trim() !== (templates[status] ?? '');
  const moving = applicants.filter((applicant) => applicant.status !== status);
  const verb = moves.find((move) => move.status === status)?.label;

  async function decide(): Promise<void> {
    if (differs && values.value.keepsTemplate) await api.call(saveMessageTemplate, { status, text: message });
    await onDecide(applicants, status, message);
  }

  return (
    <FormDialog
      title={`Decide on ${whoIs(applicants)}`}
      submitLabel={status === 'new' ? 'Move back to New' : `${verb} ${whoIs(moving)}`}
      isDestructive={status === 'rejected'}
      form={form}
      onSubmit={decide}
      onClose={onClose}
    >
      <RadioGroup
        {...form.field('status')}
        label="Decision"
        options={moves.map(({ status: value, label }) => ({ value, label }))}
        isInline
      />
      <DecisionMessage
        name="message"
        status={status}
        value={message}
        error={form.errorAt('message')}
        onChange={(text) => form.set({ typed: { ...values.value.typed, [status]: text } })}
        example={{ firstName: moving[0]?.firstName ?? '', job: job.title, company: job.company.name }}
      />
      {differs && (
        <Checkbox
          {...form.field('keepsTemplate')}
          label={message.trim() ? 'Keep this as our template' : 'Remove our template'}
          hint="The template goes with every such decision of your team, also one made by a single key."
        />
      )}
      <p className={caption}>Mail leaves after {UNDO_SECONDS} seconds. Until then you can undo.</p>
    </FormDialog>
  );
}
