import { type ReactElement, useCallback, useEffect, useMemo } from 'react';
import { Navigate, useParams } from 'react-router';
import { getJob } from '../../../core/contract/routes/jobs.js';
import { EMPLOYER_PATHS } from '../../../core/domain/paths.js';
import { type ApplicantReview, createApplicantReview } from '../../../core/stores/applicant-review.js';
import { LoadFailure, Skeleton } from '../../../ui/primitives/load-states.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { panel } from '../../../ui/styles/layout.js';
import { clearApplicantsBadge } from '../../app/badges.js';
import { realtime, useLiveRefresh } from '../../app/realtime.js';
import { api, useIsAdmin } from '../../app/session.js';
import { Page } from '../../components/layout/page.js';
import { useSetup } from './stages/use-setup.js';
import { Workspace } from './workspace.js';

function useReview(jobId: string): ApplicantReview {
  const review = useMemo(() => createApplicantReview(api, jobId), [jobId]);
  useEffect(() => {
    void review.load();
    clearApplicantsBadge(jobId);
    const refresh = (changed: { id: string; jobId: string }): void => {
      if (changed.jobId === jobId) review.refresh(changed.id);
    };
    const warnOfUnsent = (event: Event): void => {
      if (review.$state.get().isSaving) event.preventDefault();
    };
    addEventListener('beforeunload', warnOfUnsent);
    const stops = [
      realtime.on('application.created', refresh),
      realtime.on('application.updated', refresh),
      realtime.on('application.deleted', refresh),
      realtime.on('ready', () => void review.load()),
      () => removeEventListener('beforeunload', warnOfUnsent),
      review.stop,
    ];
    return () => stops.forEach((stop) => stop());
  }, [review, jobId]);
  useLiveRefresh(['application.created'], () => clearApplicantsBadge(jobId));
  return review;
}

export function ApplicantsPage(): ReactElement {
  const { id = '' } = useParams();
  const review = useReview(id);
  const { data, error, reload } = useRequest(
    useCallback((signal) => api.call(getJob, { id }, { signal }), [id]),
  );

  const setup = useSetup(id);
  const isAdmin = useIsAdmin();

  // An interviewer decides nothing, and finds their candidates among the people.
  if (!isAdmin && setup.error?.status === 404)
    return <Navigate to={`${EMPLOYER_PATHS.people}?job=${id}`} replace />;
  if (data && (isAdmin || setup.data || setup.error))
    return <Workspace key={id} job={data.job} review={review} setup={setup.data} />;
  return (
    <Page title="Applicants" width="full" back={{ to: EMPLOYER_PATHS.jobPosts, label: 'Job posts' }}>
      <div className={panel}>
        {error ? (
          <LoadFailure message={error.message} onRetry={() => [reload(), review.load()]} />
        ) : (
          <Skeleton rows={6} />
        )}
      </div>
    </Page>
  );
}
