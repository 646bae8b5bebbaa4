import { Briefcase, Plus } from 'lucide';
import { type ReactElement, useCallback } from 'react';
import { MAX_PAGE_SIZE } from '../../../core/contract/limits.js';
import { getInsights } from '../../../core/contract/routes/insights.js';
import { listCompanyJobs } from '../../../core/contract/routes/jobs.js';
import { EMPLOYER_PATHS } from '../../../core/domain/paths.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { LoadFailure, Skeleton } from '../../../ui/primitives/load-states.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { panel, row } from '../../../ui/styles/layout.js';
import { useLiveRefresh } from '../../app/realtime.js';
import { api, useIsAdmin, useUser } from '../../app/session.js';
import { ButtonLink } from '../../components/controls/button-link.js';
import { DialogButton } from '../../components/controls/dialog-button.js';
import { lazyDialog } from '../../components/controls/lazy-dialog.js';
import { Page } from '../../components/layout/page.js';
import { Activity } from './activity.js';
import { HiringFigures } from './hiring-figures.js';
import { Waiting } from './waiting.js';
import { YourPart } from './your-part.js';

const DAYS = 30;

const ReferDialog = lazyDialog(
  async () => (await import('../../components/hiring/job-choices.js')).ReferDialog,
);

const postAction = (
  <ButtonLink to={EMPLOYER_PATHS.newJob} variant="primary" icon={Plus}>
    Post a job
  </ButtonLink>
);

export function HomePage(): ReactElement {
  const { id: userId, company } = useUser();
  const isAdmin = useIsAdmin();
  const { data, error, reload } = useRequest(
    useCallback(
      (signal) =>
        Promise.all([
          api.call(getInsights, { days: DAYS }, { signal }),
          api.call(listCompanyJobs, { userId, limit: isAdmin ? 1 : MAX_PAGE_SIZE }, { signal }),
        ]),
      [userId, isAdmin],
    ),
  );
  useLiveRefresh(
    ['application.created', 'application.updated', 'application.deleted', 'company.updated'],
    reload,
  );
  const [insights, jobs] = data ?? [];
  const isJustStarting = isAdmin && jobs?.count === 0 && insights?.forOthers.length === 0;
  const managesJobs = isAdmin || jobs?.items.some(({ role }) => role === 'manager');
  const referAction = (
    <DialogButton dialog={(close) => <ReferDialog onClose={close} />}>Refer someone</DialogButton>
  );

  return (
    <Page
      title="Home"
      description={company?.name}
      actions={insights && !isJustStarting && (isAdmin ? postAction : referAction)}
    >
      {!insights ? (
        <div className={panel}>
          {error ? <LoadFailure message={error.message} onRetry={reload} /> : <Skeleton rows={5} />}
        </div>
      ) : isJustStarting ? (
        <div className={panel}>
          <EmptyState
            icon={Briefcase}
            title="Start with your first job"
            action={
              <div className={row()}>
                {postAction}
                <ButtonLink to={EMPLOYER_PATHS.imports}>Import jobs</ButtonLink>
              </div>
            }
          >
            This page will then show who is waiting for your answer, and where your applicants come from.
          </EmptyState>
        </div>
      ) : (
        <>
          <YourPart isAll={!managesJobs} />
          {managesJobs && (
            <>
              <Waiting insights={insights} />
              <HiringFigures />
              <Activity usual={insights} />
            </>
          )}
        </>
      )}
    </Page>
  );
}
