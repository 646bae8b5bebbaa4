import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import { publicJobPath, seekerJobPath } from '../../../core/domain/job-links.js';
import { SEEKER_PATHS } from '../../../core/domain/paths.js';
import { inLanguage } from '../../../core/domain/public-paths.js';
import { DraftBadge } from '../../../ui/apply/draft-badge.js';
import { JobCard } from '../../../ui/jobs/job-card.js';
import { useMessages } from '../../../ui/messages/use-messages.js';
import { Badge } from '../../../ui/primitives/badge.js';
import { useVisit } from '../../../ui/public/visit.js';
import { FoundJobs, type FoundJobsProps } from '../../../ui/search/found-jobs.js';
import { unsent } from '../../app/unsent-applications.js';
import { SaveButton, useJobMarks } from './marks.js';
import type { Viewer } from './viewer.js';

let lastOpenedId: string | undefined;

export interface JobListProps extends Omit<FoundJobsProps, 'children'> {
  viewer: Viewer;
}

export function JobList({ viewer: { user, place }, ...list }: JobListProps): ReactElement {
  const { saved, applied } = useJobMarks(user?.id);
  const drafts = useStore(unsent.$own);
  const [navigate, visit, { t }] = [useNavigate(), useVisit(), useMessages()];
  const isPublic = !useLocation().pathname.startsWith(SEEKER_PATHS.home);
  const pathOf = (job: JobSummary): string =>
    isPublic ? inLanguage(publicJobPath(job), visit) : seekerJobPath(job);
  const cameBack = useRef(useNavigationType() === NavigationType.Pop);

  // The keyboard, too, goes on where it left off.
  useEffect(() => {
    if (cameBack.current)
      document.querySelector<HTMLElement>(`[data-job="${lastOpenedId}"]`)?.focus({ preventScroll: true });
  }, []);

  function open(job: JobSummary): void {
    lastOpenedId = job.id;
    void navigate(pathOf(job), { state: { isFromList: true } });
  }

  return (
    <FoundJobs {...list}>
      {(job, label) => (
        <JobCard
          key={job.id}
          job={job}
          person={place}
          href={pathOf(job)}
          onOpen={() => open(job)}
          action={user && <SaveButton job={job} isSaved={saved.includes(job.id)} />}
        >
          {label}
          {applied.includes(job.id) && <Badge>{t.applied}</Badge>}
          {job.isOpen && <DraftBadge draft={drafts.find(({ about }) => about.jobId === job.id)} />}
          {!job.isOpen && <Badge tone="warning">Closed</Badge>}
        </JobCard>
      )}
    </FoundJobs>
  );
}
