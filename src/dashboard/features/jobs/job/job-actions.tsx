import { CircleAlert, ExternalLink, Share2 } from 'lucide';
import type { ReactElement } from 'react';
import type { Job } from '../../../../core/contract/schemas/jobs.js';
import { publicJobPath } from '../../../../core/domain/job-links.js';
import { editJobPath, SEEKER_PATHS } from '../../../../core/domain/paths.js';
import { useAllMessages } from '../../../../ui/messages/use-all-messages.js';
import { buttonClass } from '../../../../ui/primitives/button-class.js';
import { Button } from '../../../../ui/primitives/button.js';
import { Icon } from '../../../../ui/primitives/icon.js';
import { actionBar } from '../../../../ui/public/section-styles.js';
import { useVisit } from '../../../../ui/public/visit.js';
import { ButtonLink } from '../../../components/controls/button-link.js';
import { copyLink } from '../../../components/controls/copy-link.js';
import { SaveButton, useJobMarks } from '../marks.js';
import type { Viewer } from '../viewer.js';
import type { Applying } from './use-applying.js';

async function share(job: Job): Promise<void> {
  const url = location.origin + publicJobPath(job);
  // Sharing rejects when its sheet is dismissed.
  if (typeof navigator.share === 'function')
    return navigator.share({ title: job.title, url }).catch(() => undefined);
  await copyLink(url);
}

export interface JobActionsProps {
  job: Job;
  viewer: Viewer;
  applying: Applying;
}

function MainAction({ job, viewer, applying }: JobActionsProps): ReactElement {
  const { t } = useAllMessages();
  const company = viewer.user?.company;
  if (company?.id === job.company.id && company.access === 'admin')
    return <ButtonLink to={editJobPath(job.id)}>Edit your job</ButtonLink>;
  if (applying.draft && !job.applyUrl && !applying.isFormOpen)
    return (
      <Button variant="apply" icon={CircleAlert} onClick={() => applying.showForm(true)}>
        {applying.draft.step !== 'sending'
          ? `Finish ${applying.application ? 'replacing' : 'applying'}`
          : applying.draft.isInDoubt
            ? t.notConfirmed
            : t.notSentYet}
      </Button>
    );
  if (applying.application)
    return (
      <ButtonLink to={SEEKER_PATHS.applications} variant="secondary">
        See your application
      </ButtonLink>
    );
  if (applying.wasRejected) return <ButtonLink to={SEEKER_PATHS.jobs}>Find other jobs</ButtonLink>;
  if (job.applyUrl)
    return (
      <a
        className={buttonClass({ variant: 'apply' })}
        href={job.applyUrl}
        target="_blank"
        rel="nofollow ugc noopener"
      >
        {t.applyElsewhere} <Icon of={ExternalLink} />
      </a>
    );
  return (
    <Button variant="apply" onClick={() => applying.showForm(true)}>
      {t.apply}
    </Button>
  );
}

export function JobActions(props: JobActionsProps): ReactElement {
  const { job, viewer } = props;
  const { words } = useVisit();
  const { saved } = useJobMarks(viewer.user?.id);
  return (
    <div className={actionBar}>
      <Button variant="circle" icon={Share2} label={words.share} onClick={() => void share(job)} />
      {viewer.user && <SaveButton job={job} isSaved={saved.includes(job.id)} />}
      <MainAction {...props} />
    </div>
  );
}
