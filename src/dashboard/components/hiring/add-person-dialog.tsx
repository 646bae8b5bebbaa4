import { FileText, Upload } from 'lucide';
import { type ReactElement, useState } from 'react';
import { MAX_RESUME_BYTES } from '../../../core/contract/limits.js';
import { uploadFile } from '../../../core/contract/routes/files.js';
import { addApplicant, referApplicant } from '../../../core/contract/routes/people.js';
import { readResume } from '../../../core/contract/routes/profiles.js';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import { fullName } from '../../../core/domain/text.js';
import { buttonClass } from '../../../ui/primitives/button-class.js';
import { Button } from '../../../ui/primitives/button.js';
import { Dialog } from '../../../ui/primitives/dialog.js';
import { Field } from '../../../ui/primitives/field.js';
import { Form } from '../../../ui/primitives/form.js';
import { Icon } from '../../../ui/primitives/icon.js';
import { SelectField } from '../../../ui/primitives/select-field.js';
import { TextArea, TextField } from '../../../ui/primitives/text-field.js';
import { fieldErrors } from '../../../ui/primitives/use-form.js';
import { css, cx } from '../../../ui/styles/css.js';
import { columns, row } from '../../../ui/styles/layout.js';
import { color, space } from '../../../ui/styles/tokens.js';
import { api } from '../../app/session.js';
import { toast } from '../../app/toasts.js';
import { DraftNotice } from '../forms/form-dialog.js';
import { requireSize } from '../forms/uploader.js';
import type { Attached } from '../forms/use-attachments.js';
import { useKeptForm } from '../forms/use-kept-form.js';
import { useSending } from '../forms/use-sending.js';
import { counted } from './hiring-words.js';
import { jobOptions } from './job-options.js';

const dropArea = css({
  position: 'relative',
  minHeight: '64px',
  padding: space(2, 3),
  '& input': { position: 'absolute', inset: 0, width: '100%', opacity: 0, cursor: 'pointer' },
  '&:has(:focus-visible)': { outline: `2px solid ${color.accent}`, outlineOffset: '2px' },
});

const NOBODY = {
  firstName: '',
  lastName: '',
  email: '',
  phone: '',
  note: '',
  resume: null as Attached | null,
};

export interface AddPersonDialogProps {
  kind: 'add' | 'refer';
  jobs: Pick<JobSummary, 'id' | 'title'>[];
  onClose: () => void;
}

/** Several résumés may be dropped at once. Each is read, shown for a look, and added in turn. */
export function AddPersonDialog({ kind, jobs, onClose }: AddPersonDialogProps): ReactElement {
  const form = useKeptForm(
    `${kind}-person`,
    { ...NOBODY, jobId: jobs.length === 1 ? (jobs[0]?.id ?? '') : '', source: '' },
    ['firstName', 'lastName', 'email', 'phone', 'note'],
  );
  const [waiting, setWaiting] = useState<File[]>([]);
  const sending = useSending();
  const { resume } = form.values.value;

  /** What was typed for this person stays, and the résumé fills in the rest. */
  function take([file, ...others]: File[]): void {
    setWaiting(others);
    if (!file) return;
    void sending.run(async (uploader, signal) => {
      requireSize(file, MAX_RESUME_BYTES);
      const { id, name } = (await uploader.call(uploadFile, { purpose: 'resume' }, { file, signal })).file;
      const read = await api.call(readResume, { fileId: id }, { signal }).catch(() => null);
      const typed = form.values.value;
      form.set({
        resume: { id, name },
        firstName: typed.firstName || (read?.draft.firstName ?? ''),
        lastName: typed.lastName || (read?.draft.lastName ?? ''),
        email: typed.email || (read?.email ?? ''),
        phone: typed.phone || (read?.draft.phone ?? ''),
      });
    });
  }

  function goOn(): void {
    form.set(NOBODY);
    form.errors.value = {};
    if (waiting.length > 0) return take(waiting);
    form.draft.discard();
    onClose();
  }

  async function add({ resume: file, source, ...person }: typeof form.values.value): Promise<void> {
    if (!person.jobId) throw fieldErrors({ jobId: 'Choose a job.' });
    const sent = { ...person, resumeFileId: file?.id };
    if (kind === 'refer') toast.success((await api.call(referApplicant, sent)).message);
    else if ((await api.call(addApplicant, { ...sent, source })).isRepeat)
      toast.info(`${fullName(person)} is already an applicant for this job. Nothing was changed.`);
    else toast.success(`${fullName(person)} is added.`);
    goOn();
  }

  return (
    <Dialog
      title={kind === 'add' ? 'Add people' : 'Refer someone'}
      subtitle={jobs.length === 1 ? jobs[0]?.title : undefined}
      onClose={onClose}
    >
      <Form
        form={form}
        onSubmit={add}
        actions={
          <div className={row(2, 'end')}>
            <Button onClick={goOn} disabled={sending.isBusy && waiting.length > 0}>
              {waiting.length > 0 ? 'Skip' : 'Cancel'}
            </Button>
            <Button type="submit" variant="primary" isBusy={form.isBusy.value} disabled={sending.isBusy}>
              {kind === 'add' ? 'Add' : 'Refer'}
              {waiting.length > 0 && ', then the next'}
            </Button>
          </div>
        }
      >
        <DraftNotice draft={form.draft} />
        {jobs.length !== 1 && (
          <SelectField {...form.field('jobId')} label="Job" emptyLabel="Choose" options={jobOptions(jobs)} />
        )}
        <Field
          label="Résumé"
          isOptional
          error={sending.error ?? form.errorAt('resumeFileId')}
          hint={
            waiting.length > 0
              ? `${counted(waiting.length, 'more résumé')} to go.`
              : 'We read the name and address from it. Check them before you go on.'
          }
        >
          {(control) => (
            <div className={cx(buttonClass({ variant: 'upload' }), dropArea)}>
              <Icon of={resume ? FileText : Upload} />
              {resume?.name ?? 'Drop one or several, or choose them'}
              <input
                {...control}
                type="file"
                multiple
                accept=".pdf,.docx,.odt,.txt"
                onChange={({ currentTarget }) => {
                  if (resume) form.set(NOBODY);
                  take([...(currentTarget.files ?? []), ...waiting]);
                  currentTarget.value = '';
                }}
              />
            </div>
          )}
        </Field>
        {sending.progress}
        <div className={columns(160)}>
          <TextField {...form.field('firstName')} label="First name" autoComplete="off" />
          <TextField {...form.field('lastName')} label="Last name" autoComplete="off" />
        </div>
        <TextField
          {...form.field('email')}
          label="Email"
          type="email"
          autoComplete="off"
          hint="Nothing is sent to them until you write."
        />
        <div className={columns(160)}>
          <TextField {...form.field('phone')} label="Phone" type="tel" isOptional autoComplete="off" />
          {kind === 'add' && (
            <TextField
              {...form.field('source')}
              label="Source"
              isOptional
              placeholder="Agency, event…"
              maxLength={100}
            />
          )}
        </div>
        <TextArea {...form.field('note')} label={kind === 'add' ? 'Note' : 'Why they would fit'} isOptional />
      </Form>
    </Dialog>
  );
}
