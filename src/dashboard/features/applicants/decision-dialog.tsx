import type { ReactElement } from 'react';
import { UNDO_SECONDS } from '../../../core/contract/limits.js';
import { saveMessageTemplate } from '../../../core/contract/routes/applications.js';
import type { Applicant, MessageTemplates } from '../../../core/contract/schemas/applications.js';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import type { ApplicationStatus } from '../../../core/contract/vocabulary.js';
import { isNewsTo } from '../../../core/domain/decisions.js';
import { STATUS_NAMES } from '../../../core/messages/application-status.js';
import type { HeldApplicant } from '../../../core/stores/applicant-review.js';
import { Checkbox, RadioGroup } from '../../../ui/primitives/choices.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { caption } from '../../../ui/styles/text.js';
import { api, useIsAdmin } from '../../app/session.js';
import { FormDialog } from '../../components/forms/form-dialog.js';
import { useKeptForm } from '../../components/forms/use-kept-form.js';
import { DecisionMessage, loadTemplates } from '../../components/hiring/decision-message.js';
import { counted } from '../../components/hiring/hiring-words.js';
import { MOVES } from './applicant-header.js';
import { DEPARTURES, nameOf } from './applicant-words.js';
import { ReasonField } from './reason-field.js';
import { type Decisions, whoIs } from './use-decisions.js';

export interface DecisionDialogProps {
  job: JobSummary;
  /** As they were when the dialog opened. */
  applicants: Applicant[];
  /** All of the job's applicants as they are now. */
  everyone: HeldApplicant[];
  status?: ApplicationStatus;
  onDecide: Decisions['decide'];
  onClose: () => void;
}

interface Values {
  status?: ApplicationStatus;
  /** Each decision has its own text, so that a rejection's words never go out with an acceptance. */
  typed: MessageTemplates;
  keepsTemplate: boolean;
  reason: string;
}

function changeText([first, ...others]: HeldApplicant[]): string | undefined {
  if (others.length > 0) return `${others.length + 1} of them have been moved or have withdrawn meanwhile.`;
  if (!first) return undefined;
  return `${nameOf(first)} ${first.departure ? DEPARTURES[first.departure].says : `has been moved to ${STATUS_NAMES[first.status]} meanwhile`}.`;
}

function mailText(count: number, mailCount: number, isAware: boolean): string {
  if (mailCount === 0)
    return isAware
      ? 'No mail leaves: this is what they last heard.'
      : 'No mail leaves: someone who was added is written to only with a message.';
  const to = mailCount < count ? `to ${counted(mailCount, 'applicant')} ` : '';
  return `Mail ${to}leaves after ${UNDO_SECONDS} seconds. Until then you can undo.`;
}

export function DecisionDialog({
  job,
  applicants,
  everyone,
  status: asked,
  onDecide,
  onClose,
}: DecisionDialogProps): ReactElement {
  const moves = MOVES.filter(({ status }) => applicants.some((applicant) => applicant.status !== status));
  const subject = applicants.length === 1 ? applicants[0]?.id : job.id;
  const form = useKeptForm<Values>(`decision:${subject}`, { typed: {}, keepsTemplate: false, reason: '' }, [
    'typed',
  ]);
  const { data: templates } = useRequest(loadTemplates);
  const { values } = form;
  const isAdmin = useIsAdmin();
  const first =
    moves.find((move) => move.status === asked) ??
    moves.find((move) => values.value.typed[move.status]) ??
    moves[0];
  const { status = first?.status ?? 'rejected' } = values.value;
  const message =
    values.value.typed[status] ??
    (applicants.every(({ isAware }) => isAware) ? templates?.[status] : '') ??
    '';
  const differs = templates !== undefined && message.trim() !== (templates[status] ?? '');
  const opened = new Map(applicants.map((applicant) => [applicant.id, applicant.status]));
  // While the decision is on its way, the list already shows it as made.
  const present: HeldApplicant[] = form.isBusy.value
    ? applicants
    : everyone.filter(({ id }) => opened.has(id));
  const change = changeText(present.filter((one) => one.departure ?? one.status !== opened.get(one.id)));
  const moving = present.filter((one) => !one.departure && one.status !== status);
  const mailed = moving.filter((one) => isNewsTo(one, status, message.trim() !== ''));
  const verb = moves.find((move) => move.status === status)?.label;

  async function decide(): Promise<void> {
    if (differs && values.value.keepsTemplate) await api.call(saveMessageTemplate, { status, text: message });
    await onDecide(moving, status, message, status === 'rejected' ? values.value.reason : undefined);
  }

  return (
    <FormDialog
      title={`Decide on ${whoIs(applicants)}`}
      submitLabel={
        status === 'new' ? 'Move back to New' : `${verb} ${whoIs(moving.length > 0 ? moving : applicants)}`
      }
      isDestructive={status === 'rejected'}
      form={form}
      onSubmit={decide}
      onClose={onClose}
    >
      {change && <Notice tone="warning">{change}</Notice>}
      <RadioGroup
        {...form.field('status')}
        value={status}
        label="Decision"
        options={moves.map(({ status: value, label }) => ({ value, label }))}
        isInline
      />
      <DecisionMessage
        name="message"
        status={status}
        value={message}
        error={form.errorAt('message')}
        onChange={(text) => form.set({ status, typed: { ...values.value.typed, [status]: text } })}
        example={{ firstName: moving[0]?.firstName ?? '', job: job.title, company: job.company.name }}
      />
      {status === 'rejected' && <ReasonField {...form.field('reason')} />}
      {differs && isAdmin && (
        <Checkbox
          {...form.field('keepsTemplate')}
          label={message.trim() ? 'Keep this as our template' : 'Remove our template'}
          hint="The template goes with every such decision of your team, also one made by a single key."
        />
      )}
      {moving.length > 0 && (
        <p className={caption}>
          {mailText(
            moving.length,
            mailed.length,
            moving.every(({ isAware }) => isAware),
          )}
        </p>
      )}
    </FormDialog>
  );
}
