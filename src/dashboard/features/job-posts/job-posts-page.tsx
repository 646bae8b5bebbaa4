import { useStore } from '@nanostores/react';
import { Briefcase, Plus, SearchX } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { activateJob } from '../../../core/contract/routes/jobs.js';
import type { CompanyJob } from '../../../core/contract/schemas/jobs.js';
import { EMPLOYER_PATHS } from '../../../core/domain/paths.js';
import { createCompanyJobs } from '../../../core/stores/employer-lists.js';
import { SearchField } from '../../../ui/jobs/search-field.js';
import { useDebounced } from '../../../ui/primitives/debounce.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { ListView } from '../../../ui/primitives/list-view.js';
import { panel } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { useLiveRefresh } from '../../app/realtime.js';
import { api, useIsAdmin, useUser } from '../../app/session.js';
import { toast, toastError } from '../../app/toasts.js';
import { ButtonLink } from '../../components/controls/button-link.js';
import { AnswerAllDialog } from '../../components/hiring/answer-all.js';
import { onUndo } from '../../components/hiring/undoables.js';
import { Page } from '../../components/layout/page.js';
import { Tabs } from '../../components/layout/tabs.js';
import { HOLDS } from '../../components/moderation/hold-words.js';
import { useList } from '../../components/use-list.js';
import { DeactivateDialog } from './deactivate-dialog.js';
import { JobRow } from './job-row.js';

const PAGE_SIZE = 25;
/** With fewer jobs than this, the eye is quicker than a search. */
const SEARCHABLE_FROM = 8;

const postAction = (
  <ButtonLink to={EMPLOYER_PATHS.newJob} variant="primary" icon={Plus}>
    Post a job
  </ButtonLink>
);

const EMPTY = {
  active: (
    <EmptyState
      icon={Briefcase}
      title="No active jobs"
      action={<ButtonLink to={EMPLOYER_PATHS.imports}>Import jobs</ButtonLink>}
    >
      Post a job, or bring in those that you already have elsewhere.
    </EmptyState>
  ),
  draft: (
    <EmptyState icon={Briefcase} title="No drafts">
      A job that you save as a draft waits here, for your team alone.
    </EmptyState>
  ),
  inactive: (
    <EmptyState icon={Briefcase} title="No inactive jobs">
      A job that you deactivate waits here with its applicants.
    </EmptyState>
  ),
};

export function JobPostsPage(): ReactElement {
  const [params] = useSearchParams();
  const status = (['inactive', 'draft'] as const).find((name) => name === params.get('status')) ?? 'active';
  const isAdmin = useIsAdmin();
  const [typed, setTyped] = useState('');
  const title = useDebounced(typed);
  const jobs = useList(createCompanyJobs, { userId: useUser().id, status, title, limit: PAGE_SIZE });
  const { reply } = useStore(jobs.$state);
  const [deactivating, setDeactivating] = useState<CompanyJob | null>(null);
  const [answering, setAnswering] = useState<CompanyJob | null>(null);

  useEffect(() => onUndo((_undone, saved) => void saved.then(jobs.reload, jobs.reload)), [jobs]);
  useLiveRefresh(
    ['application.created', 'application.updated', 'application.deleted', 'company.updated'],
    jobs.reload,
  );

  async function activate({ id, isDraft }: CompanyJob): Promise<void> {
    const { job } = await api.call(activateJob, { jobId: id });
    if (job.isOpen) toast.success(`${job.title} is ${isDraft ? 'published' : 'active'}.`);
    else if (job.hold) toast.info(`${job.title} is active. ${HOLDS[job.hold].meaning}`);
    else
      toast.warning(
        `${job.title} is active, but its closing day has passed. Edit that to take applications.`,
      );
    await jobs.reload();
  }

  return (
    <Page title="Job posts" actions={isAdmin && postAction}>
      <Tabs
        label="Job status"
        tabs={[
          {
            to: '?status=active',
            label: 'Active',
            count: reply?.activeCount,
            isCurrent: status === 'active',
          },
          {
            to: '?status=inactive',
            label: 'Inactive',
            count: reply?.inactiveCount,
            isCurrent: status === 'inactive',
          },
          ...(reply?.draftCount || status === 'draft'
            ? [
                {
                  to: '?status=draft',
                  label: 'Drafts',
                  count: reply?.draftCount,
                  isCurrent: status === 'draft',
                },
              ]
            : []),
        ]}
      />
      {(typed || (reply && reply.activeCount + reply.inactiveCount >= SEARCHABLE_FROM)) && (
        <SearchField
          label="Search your jobs"
          placeholder="Search by title"
          value={typed}
          onChange={setTyped}
        />
      )}
      <div className={panel}>
        <ListView
          store={jobs}
          empty={
            title ? (
              <EmptyState icon={SearchX} title={`No ${status} job has this in its title`} />
            ) : !isAdmin ? (
              <EmptyState icon={Briefcase} title={`You are on the team of no ${status} job`} />
            ) : (
              EMPTY[status]
            )
          }
        >
          {(job) => (
            <JobRow
              key={job.id}
              job={job}
              onActivate={() => void activate(job).catch(toastError)}
              onDeactivate={() => setDeactivating(job)}
              onAnswerAll={() => setAnswering(job)}
            />
          )}
        </ListView>
      </div>
      {reply && isAdmin && !reply.generalJobId && (
        <p className={caption}>
          Want to hear from people whom no job fits?{' '}
          <Link to={`${EMPLOYER_PATHS.newJob}?general`}>Take general applications</Link>
        </p>
      )}
      {deactivating && (
        <DeactivateDialog
          job={deactivating}
          onDeactivated={() => void jobs.reload()}
          onClose={() => setDeactivating(null)}
        />
      )}
      {answering && (
        <AnswerAllDialog
          job={answering}
          undecidedCount={answering.undecidedCount}
          onAnswered={() => void jobs.reload()}
          onClose={() => setAnswering(null)}
        />
      )}
    </Page>
  );
}
