import {
  ArrowLeft,
  Columns3,
  Download,
  Eye,
  Keyboard,
  ListOrdered,
  MailCheck,
  Pencil,
  UserPlus,
  UserSearch,
} from 'lucide';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Job } from '../../../core/contract/schemas/jobs.js';
import { publicJobPath } from '../../../core/domain/job-links.js';
import { editJobPath, EMPLOYER_PATHS, jobSetupPath, stageBoardPath } from '../../../core/domain/paths.js';
import { Badge } from '../../../ui/primitives/badge.js';
import { Button } from '../../../ui/primitives/button.js';
import { css } from '../../../ui/styles/css.js';
import { space } from '../../../ui/styles/tokens.js';
import { useIsAdmin } from '../../app/session.js';
import { toast, toastError } from '../../app/toasts.js';
import { ActionMenu } from '../../components/controls/action-menu.js';
import { ButtonLink } from '../../components/controls/button-link.js';
import { saveTextAs } from '../../components/controls/save-as.js';
import { AddPersonDialog } from '../../components/hiring/add-person-dialog.js';
import { AnswerAllDialog } from '../../components/hiring/answer-all.js';
import { counted } from '../../components/hiring/hiring-words.js';
import { useDocumentTitle } from '../../components/layout/page.js';
import { applicantsCsv } from './applicants-csv.js';
import type { ApplicantView } from './use-applicant-view.js';

const bar = css({
  display: 'flex',
  alignItems: 'center',
  gap: space(1),
  '&>div:first-of-type': { flex: 1, minWidth: 0 },
  '& h1': { display: 'inline', marginRight: space(2), fontSize: '1.3em' },
});

export interface WorkspaceHeaderProps {
  job: Job;
  view: ApplicantView;
  /** Whether the list has been loaded. */
  isComplete: boolean;
  undecidedCount: number;
  onAnswered: () => void;
  onShortcuts?: () => void;
}

export function WorkspaceHeader({
  job,
  view,
  isComplete,
  undecidedCount,
  onAnswered,
  onShortcuts,
}: WorkspaceHeaderProps): ReactElement {
  const navigate = useNavigate();
  const [isAnswering, setAnswering] = useState(false);
  const [isAdding, setAdding] = useState(false);
  const isAdmin = useIsAdmin();
  useDocumentTitle(`Applicants for ${job.title}`);

  const count = view.countOf(view.group) ?? 0;

  async function exportList(): Promise<void> {
    if (view.showMore) toast.info(`Collecting ${counted(count, 'applicant')}. The download follows.`);
    saveTextAs(
      applicantsCsv(job, await view.readAll(), Date.now()),
      `${job.slug}-applicants.csv`,
      'text/csv',
    );
  }

  return (
    <header className={bar}>
      <ButtonLink
        to={`${EMPLOYER_PATHS.jobPosts}${job.status === 'inactive' ? '?status=inactive' : ''}`}
        variant="circle"
        icon={ArrowLeft}
        aria-label="Back to job posts"
      />
      <div>
        <h1 dir="auto">{job.title}</h1>
        {!job.isOpen && (
          <Badge tone="warning">
            {job.isDraft ? 'Draft' : job.status === 'inactive' ? 'Inactive' : 'Closed'}
          </Badge>
        )}
      </div>
      {job.process && (
        <ButtonLink to={stageBoardPath(job.id)} isSmall icon={Columns3}>
          Board
        </ButtonLink>
      )}
      {onShortcuts && (
        <Button variant="text" isSmall icon={Keyboard} onClick={onShortcuts}>
          Shortcuts
        </Button>
      )}
      <ActionMenu
        label="More for this job"
        actions={[
          isComplete &&
            count > 0 && {
              label: `Export ${counted(count, 'applicant')} as CSV`,
              icon: Download,
              run: () => void exportList().catch(toastError),
            },
          isComplete &&
            !job.isOpen &&
            undecidedCount > 0 && {
              label: 'Answer them all',
              icon: MailCheck,
              run: () => setAnswering(true),
            },
          { label: 'Add people', icon: UserPlus, run: () => setAdding(true) },
          { label: 'Stages and team', icon: ListOrdered, run: () => navigate(jobSetupPath(job.id)) },
          isAdmin &&
            job.isOpen && {
              label: 'Find candidates',
              icon: UserSearch,
              run: () => navigate(`${EMPLOYER_PATHS.findCandidates}?job=${job.id}`),
            },
          { label: 'Edit job', icon: Pencil, run: () => navigate(editJobPath(job.id)) },
          { label: 'View job page', icon: Eye, run: () => navigate(publicJobPath(job)) },
        ]}
      />
      {isAdding && <AddPersonDialog kind="add" jobs={[job]} onClose={() => setAdding(false)} />}
      {isAnswering && (
        <AnswerAllDialog {...{ job, undecidedCount, onAnswered }} onClose={() => setAnswering(false)} />
      )}
    </header>
  );
}
