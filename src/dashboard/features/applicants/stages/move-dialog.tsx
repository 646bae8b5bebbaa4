import type { ReactElement } from 'react';
import { UNDO_SECONDS } from '../../../../core/contract/limits.js';
import type { JobSummary } from '../../../../core/contract/schemas/jobs.js';
import { Checkbox } from '../../../../ui/primitives/choices.js';
import { SelectField } from '../../../../ui/primitives/select-field.js';
import { useRequest } from '../../../../ui/primitives/use-request.js';
import { caption } from '../../../../ui/styles/text.js';
import { FormDialog } from '../../../components/forms/form-dialog.js';
import { useKeptForm } from '../../../components/forms/use-kept-form.js';
import { DecisionMessage, loadTemplates } from '../../../components/hiring/decision-message.js';
import { ReasonField } from '../reason-field.js';
import { movePeople, type Mover, statusOfTarget, type Target } from './moving.js';

const NOTHING_TYPED: Record<string, string | undefined> = {};

export interface MoveDialogProps {
  job: JobSummary;
  people: Mover[];
  targets: Target[];
  /** The key of the target that is chosen at first. */
  initial: string;
  onMoved: () => void;
  onClose: () => void;
}

export function MoveDialog({
  job,
  people,
  targets,
  initial,
  onMoved,
  onClose,
}: MoveDialogProps): ReactElement {
  const [first, second] = people;
  const who = first && !second ? first.name : `${people.length} people`;
  const form = useKeptForm(
    `move:${second ? job.id : first?.id}`,
    { key: initial, tell: true, typed: NOTHING_TYPED, reason: '' },
    ['typed'],
  );
  const { data: templates } = useRequest(loadTemplates);
  const { key, tell, typed, reason } = form.values.value;
  const target = targets.find((one) => one.key === key) ?? { key, name: 'a stage that has been removed' };
  const status = statusOfTarget(target);
  const unawareCount = people.filter(({ isAware }) => !isAware).length;
  const message = typed[key] ?? (status && unawareCount === 0 ? templates?.[status] : undefined);
  const isTold = Boolean(status) || tell;

  return (
    <FormDialog
      title={`Move ${who}`}
      subtitle={job.title}
      submitLabel={`Move to ${target.name}`}
      isDestructive={status === 'rejected'}
      form={form}
      onSubmit={() => movePeople(people, target, { tell, message, reason }).then(onMoved)}
      onClose={onClose}
    >
      <SelectField
        {...form.field('key')}
        label="Move to"
        options={targets.map((one) => ({ value: one.key, label: one.name }))}
      />
      {!status && (
        <Checkbox
          {...form.field('tell')}
          label="Tell them"
          hint="Otherwise they hear nothing of this move, and still wait for an answer."
        />
      )}
      {isTold && (
        <DecisionMessage
          name="message"
          status={status ?? 'shortlisted'}
          value={message ?? ''}
          error={form.errorAt('message')}
          onChange={(text) => form.set({ typed: { ...typed, [key]: text } })}
          example={{ firstName: first?.name.split(' ')[0] ?? '', job: job.title, company: job.company.name }}
        />
      )}
      {status === 'rejected' && <ReasonField {...form.field('reason')} />}
      {isTold && (
        <p className={caption}>
          Mail leaves after {UNDO_SECONDS} seconds. Until then you can undo.{' '}
          {unawareCount > 0 &&
            'Someone who was added and has not heard from you is written to only with a message.'}
        </p>
      )}
    </FormDialog>
  );
}
