import type { ReactElement } from 'react';
import { createInterview } from '../../../../core/contract/routes/interviews.js';
import { askForScorecards } from '../../../../core/contract/routes/scorecards.js';
import type { Applicant } from '../../../../core/contract/schemas/applications.js';
import type { JobSetup } from '../../../../core/contract/schemas/pipeline.js';
import { CheckboxGroup, RadioGroup } from '../../../../ui/primitives/choices.js';
import { SelectField } from '../../../../ui/primitives/select-field.js';
import { TextArea, TextField } from '../../../../ui/primitives/text-field.js';
import { type BoundField, fieldErrors, useForm } from '../../../../ui/primitives/use-form.js';
import { css } from '../../../../ui/styles/css.js';
import { columns } from '../../../../ui/styles/layout.js';
import { caption } from '../../../../ui/styles/text.js';
import { api, useUser } from '../../../app/session.js';
import { FormDialog } from '../../../components/forms/form-dialog.js';
import { useKeptForm } from '../../../components/forms/use-kept-form.js';
import { nameOf } from '../applicant-words.js';

const LENGTHS = [15, 30, 45, 60, 90, 120].map((minutes) => ({
  value: String(minutes),
  label: `${minutes} minutes`,
}));
const colleagueList = css({ maxHeight: '220px', overflowY: 'auto' });

export interface AskingProps {
  applicant: Applicant;
  setup: JobSetup;
  onChange: () => void;
  onClose: () => void;
}

/** The job's team comes first. */
function ColleaguesField({
  setup,
  applicant,
  label,
  ...field
}: BoundField<string[]> & Pick<AskingProps, 'setup' | 'applicant'> & { label: string }): ReactElement {
  const isOnTeam = (userId: string): boolean => setup.members.some((member) => member.userId === userId);
  const options = setup.colleagues
    .filter(({ userId }) => userId !== applicant.userId)
    .toSorted((a, b) => Number(isOnTeam(b.userId)) - Number(isOnTeam(a.userId)))
    .map(({ userId, name, isAdmin }) => ({
      value: userId,
      label: name,
      hint: isAdmin || isOnTeam(userId) ? undefined : 'Joins this job as an interviewer',
    }));
  return (
    <div className={colleagueList}>
      <CheckboxGroup {...field} label={label} options={options} />
    </div>
  );
}

export function AskScorecardsDialog({ applicant, setup, onChange, onClose }: AskingProps): ReactElement {
  const form = useForm({ assessorIds: [] as string[] });
  return (
    <FormDialog
      title="Ask for scorecards"
      subtitle={nameOf(applicant)}
      submitLabel="Ask"
      form={form}
      onClose={onClose}
      onSubmit={({ assessorIds }) =>
        api.call(askForScorecards, { applicationId: applicant.id, assessorIds }).then(onChange)
      }
    >
      <ColleaguesField {...form.field('assessorIds')} {...{ setup, applicant }} label="Who assesses them?" />
      <p className={caption}>They get a mail, and have two days. The candidate hears nothing of it.</p>
    </FormDialog>
  );
}

/** Throws the field's error where nothing whole was typed. */
export function instantTyped(typed: string): string {
  if (Number.isNaN(Date.parse(typed))) throw fieldErrors({ startsAt: 'Give a day and a time.' });
  return new Date(typed).toISOString();
}

export function StartField({
  candidateZone,
  ...field
}: BoundField<string> & { candidateZone: string | null }): ReactElement {
  const theirs =
    candidateZone &&
    !Number.isNaN(Date.parse(field.value)) &&
    new Date(field.value).toLocaleString('en', {
      weekday: 'long',
      hour: 'numeric',
      minute: '2-digit',
      timeZone: candidateZone,
    });
  return (
    <TextField
      {...field}
      type="datetime-local"
      label="Start, in your time"
      hint={theirs ? `That is ${theirs} for the candidate.` : undefined}
    />
  );
}

export function InterviewDialog({ applicant, setup, onChange, onClose }: AskingProps): ReactElement {
  const user = useUser();
  const form = useKeptForm(
    `interview:${applicant.id}`,
    { interviewerIds: [user.id], minutes: '45', link: '', chooser: 'candidate', startsAt: '', message: '' },
    ['link', 'message'],
  );
  const isSet = form.values.value.chooser === 'manager';

  async function ask({
    interviewerIds,
    minutes,
    link,
    startsAt,
    message,
  }: typeof form.values.value): Promise<void> {
    await api.call(createInterview, {
      applicationId: applicant.id,
      interviewerIds,
      minutes: Number(minutes),
      link: link.trim() || null,
      message,
      startsAt: isSet ? instantTyped(startsAt) : null,
    });
    onChange();
  }

  return (
    <FormDialog
      title="Ask for an interview"
      subtitle={nameOf(applicant)}
      submitLabel="Send invitation"
      form={form}
      onSubmit={ask}
      onClose={onClose}
    >
      <ColleaguesField {...form.field('interviewerIds')} {...{ setup, applicant }} label="Interviewers" />
      <div className={columns(160)}>
        <SelectField {...form.field('minutes')} label="Length" options={LENGTHS} />
        <TextField
          {...form.field('link')}
          label="Meeting link"
          type="url"
          placeholder="https://"
          isOptional
        />
      </div>
      <RadioGroup
        {...form.field('chooser')}
        label="When"
        options={[
          {
            value: 'candidate',
            label: 'They pick a time',
            hint: "From everyone's free working hours in the next two weeks.",
          },
          { value: 'manager', label: 'I set the time' },
        ]}
      />
      {isSet && <StartField {...form.field('startsAt')} candidateZone={applicant.timeZone} />}
      <TextArea
        {...form.field('message')}
        label="Message"
        isOptional
        hint="The invitation is mailed at once."
      />
    </FormDialog>
  );
}
