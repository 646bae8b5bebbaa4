import { BriefcaseBusiness, Columns3, Download, Trash } from 'lucide';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { considerApplicant, createPersonLink, erasePerson } from '../../../../core/contract/routes/people.js';
import type { FoundApplicant } from '../../../../core/contract/schemas/people.js';
import { holdsConsent } from '../../../../core/domain/future-roles.js';
import { EMPLOYER_PATHS, personPath, stageBoardPath } from '../../../../core/domain/paths.js';
import { Notice } from '../../../../ui/primitives/notice.js';
import { SelectField } from '../../../../ui/primitives/select-field.js';
import { fieldErrors, useForm } from '../../../../ui/primitives/use-form.js';
import { api, useIsAdmin } from '../../../app/session.js';
import { toast, toastError } from '../../../app/toasts.js';
import { ActionMenu } from '../../../components/controls/action-menu.js';
import { ButtonLink } from '../../../components/controls/button-link.js';
import { saveAs } from '../../../components/controls/save-as.js';
import { ConfirmDialog, FormDialog } from '../../../components/forms/form-dialog.js';
import { counted } from '../../../components/hiring/hiring-words.js';
import { useOwnJobs } from '../../../components/hiring/job-choices.js';
import { nameOf } from '../applicant-words.js';

function ConsiderDialog({
  applications,
  shown,
  onClose,
}: PersonActionsProps & { onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  const form = useForm({ jobId: '' });
  const { data: jobs } = useOwnJobs();
  const others =
    jobs?.filter(
      ({ id, role, status, isDraft }) =>
        role === 'manager' &&
        (status === 'active' || isDraft) &&
        !applications.some(({ jobId }) => jobId === id),
    ) ?? [];
  const [now] = useState(Date.now);
  const hasConsent = applications.some(({ futureRoles }) => futureRoles && holdsConsent(futureRoles, now));

  async function consider({ jobId }: { jobId: string }): Promise<void> {
    if (!jobId) throw fieldErrors({ jobId: 'Choose a job.' });
    await navigate(personPath((await api.call(considerApplicant, { id: shown.id, jobId })).application.id));
  }

  return (
    <FormDialog
      title="Consider for another job"
      subtitle={nameOf(shown)}
      submitLabel="Add to this job"
      form={form}
      onSubmit={consider}
      onClose={onClose}
    >
      <SelectField
        {...form.field('jobId')}
        label="Job"
        emptyLabel={jobs && others.length === 0 ? 'You manage no other active job' : 'Choose'}
        options={others.map(({ id, title }) => ({ value: id, label: title }))}
        hint="Their contact details and résumé go along. Nothing is sent to them until you write."
      />
      <Notice tone={hasConsent ? 'accent' : 'neutral'}>
        They have {hasConsent ? '' : 'not '}agreed to be kept for future roles.
      </Notice>
    </FormDialog>
  );
}

export interface PersonActionsProps {
  applications: FoundApplicant[];
  shown: FoundApplicant;
}

export function PersonActions(props: PersonActionsProps): ReactElement {
  const { shown, applications } = props;
  const [navigate, isAdmin] = [useNavigate(), useIsAdmin()];
  const [dialog, setDialog] = useState<'consider' | 'erase' | null>(null);
  const close = (): void => setDialog(null);
  const { id, jobId } = shown;

  async function erase(): Promise<void> {
    await api.call(erasePerson, { id });
    toast.success(`${nameOf(shown)} is erased.`);
    await navigate(EMPLOYER_PATHS.people, { replace: true });
  }

  return (
    <>
      <ButtonLink to={stageBoardPath(jobId)} isSmall icon={Columns3}>
        Board
      </ButtonLink>
      <ActionMenu
        label="More for this person"
        actions={[
          { label: 'Consider for another job', icon: BriefcaseBusiness, run: () => setDialog('consider') },
          isAdmin && {
            label: 'Export their data',
            icon: Download,
            run: () =>
              api
                .call(createPersonLink, { id })
                .then(({ url }) => saveAs(url, 'candidate-data.zip'), toastError),
          },
          isAdmin && { label: 'Erase this person', icon: Trash, run: () => setDialog('erase') },
        ]}
      />
      {dialog === 'consider' && <ConsiderDialog {...props} onClose={close} />}
      {dialog === 'erase' && (
        <ConfirmDialog
          title={`Erase ${nameOf(shown)}?`}
          submitLabel="Erase for good"
          isDestructive
          onConfirm={erase}
          onClose={close}
        >
          This erases their {counted(applications.length, 'application')} to your company, with files, notes,
          scorecards, messages and offers. Coming interviews are cancelled. It cannot be undone.
        </ConfirmDialog>
      )}
    </>
  );
}
