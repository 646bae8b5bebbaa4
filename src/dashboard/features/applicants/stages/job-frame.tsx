import { Fragment, type ReactElement, type ReactNode, useCallback } from 'react';
import { useParams } from 'react-router';
import { getJob } from '../../../../core/contract/routes/jobs.js';
import type { Job } from '../../../../core/contract/schemas/jobs.js';
import { EMPLOYER_PATHS, jobSetupPath, stageBoardPath } from '../../../../core/domain/paths.js';
import { LoadFailure, Skeleton } from '../../../../ui/primitives/load-states.js';
import { useRequest } from '../../../../ui/primitives/use-request.js';
import { panel } from '../../../../ui/styles/layout.js';
import { useLiveRefresh } from '../../../app/realtime.js';
import { api } from '../../../app/session.js';
import { applicantsPath } from '../../../components/hiring/hiring-words.js';
import { Page } from '../../../components/layout/page.js';
import { Tabs } from '../../../components/layout/tabs.js';

export interface JobFrameProps {
  current: 'board' | 'setup';
  description?: string;
  actions?: (job: Job) => ReactNode;
  children: (job: Job) => ReactNode;
}

/** Loads the job in the address, and draws its heading and tabs. */
export function JobFrame({ current, description, actions, children }: JobFrameProps): ReactElement {
  const { id = '' } = useParams();
  const { data, error, reload } = useRequest(
    useCallback((signal) => api.call(getJob, { id }, { signal }), [id]),
  );
  useLiveRefresh(['company.updated'], reload);
  const job = data?.job;
  const tabs = [
    { to: applicantsPath(id), label: 'Applicants', isCurrent: false },
    { to: stageBoardPath(id), label: 'Board', isCurrent: current === 'board' },
    { to: jobSetupPath(id), label: 'Stages and team', isCurrent: current === 'setup' },
  ];
  return (
    <Page
      title={job?.title ?? 'Job'}
      description={description}
      width={current === 'board' ? 'full' : 'narrow'}
      back={{ to: EMPLOYER_PATHS.jobPosts, label: 'Job posts' }}
      actions={job && actions?.(job)}
    >
      <Tabs label="This job" tabs={tabs} />
      {job ? (
        <Fragment key={id}>{children(job)}</Fragment>
      ) : (
        <div className={panel}>
          {error ? <LoadFailure message={error.message} onRetry={reload} /> : <Skeleton rows={5} />}
        </div>
      )}
    </Page>
  );
}
