import { useStore } from '@nanostores/react';
import { ArrowLeft, UserX } from 'lucide';
import { type ReactElement, useCallback, useEffect, useMemo, useState } from 'react';
import { useParams } from 'react-router';
import { getJob } from '../../../../core/contract/routes/jobs.js';
import { getPerson } from '../../../../core/contract/routes/people.js';
import type { FoundApplicant } from '../../../../core/contract/schemas/people.js';
import { EMPLOYER_PATHS, personPath } from '../../../../core/domain/paths.js';
import { createApplicantReview } from '../../../../core/stores/applicant-review.js';
import { EmptyState } from '../../../../ui/primitives/empty-state.js';
import { LoadFailure, Skeleton } from '../../../../ui/primitives/load-states.js';
import { useRequest } from '../../../../ui/primitives/use-request.js';
import { css, cx } from '../../../../ui/styles/css.js';
import { panel } from '../../../../ui/styles/layout.js';
import { space } from '../../../../ui/styles/tokens.js';
import { useLiveRefresh } from '../../../app/realtime.js';
import { api } from '../../../app/session.js';
import { ButtonLink } from '../../../components/controls/button-link.js';
import { onUndo } from '../../../components/hiring/undoables.js';
import { useDocumentTitle } from '../../../components/layout/page.js';
import { Tabs } from '../../../components/layout/tabs.js';
import { ApplicantDetails } from '../applicant-details.js';
import { nameOf, placeName } from '../applicant-words.js';
import { ResumeView, useResumesAhead } from '../resume-view.js';
import { useSetup } from '../stages/use-setup.js';
import { applicantBody, applicantPane, panes, workspaceFrame } from '../workspace-styles.js';
import { PersonActions } from './person-actions.js';

const heading = css({
  display: 'flex',
  alignItems: 'center',
  gap: space(1.5),
  '& h1': { flex: 1, minWidth: 0, fontSize: '1.3em', overflowWrap: 'anywhere' },
});

/** One application, through the store that the applicants' screen uses, so that notes and ratings behave the same. */
function OneApplication({ found }: { found: FoundApplicant }): ReactElement {
  const { id, jobId, isPartial } = found;
  const review = useMemo(() => createApplicantReview(api, jobId), [jobId]);
  const held = useStore(review.$state).withDeparted[0] ?? found;
  const { data, error, reload } = useRequest(
    useCallback((signal) => api.call(getJob, { id: jobId }, { signal }), [jobId]),
  );
  const { data: setup } = useSetup(isPartial ? null : jobId);
  const [prefersText, setPrefersText] = useState(false);
  const [now] = useState(Date.now);
  useResumesAhead([found]);
  useEffect(() => review.refresh(id), [review, id, found]);

  if (!data) return error ? <LoadFailure message={error.message} onRetry={reload} /> : <Skeleton rows={6} />;
  return (
    <article className={applicantPane} aria-label="Applicant">
      <div className={applicantBody}>
        <ApplicantDetails job={data.job} applicant={held} {...{ review, setup, now }} />
        <ResumeView applicant={held} prefersText={prefersText} onPrefersText={setPrefersText} />
      </div>
    </article>
  );
}

export function PersonPage(): ReactElement {
  const { id = '' } = useParams();
  const { data, error, reload } = useRequest(
    useCallback((signal) => api.call(getPerson, { id }, { signal }), [id]),
  );
  useLiveRefresh(['application.created', 'application.updated', 'application.deleted'], reload);
  useEffect(() => onUndo((_undone, saved) => void saved.then(reload, reload)), [reload]);
  const applications = data?.applications ?? [];
  const shown = applications.find((application) => application.id === id);
  const title = shown ? nameOf(shown) : 'Applicant';
  useDocumentTitle(title);

  return (
    <div className={workspaceFrame}>
      <header className={heading}>
        <ButtonLink
          to={EMPLOYER_PATHS.people}
          variant="circle"
          icon={ArrowLeft}
          aria-label="Back to people"
        />
        <h1 dir="auto">{title}</h1>
        {shown && !shown.isPartial && <PersonActions applications={applications} shown={shown} />}
      </header>
      {shown && (
        <Tabs
          label="Their applications"
          tabs={applications.map((one) => ({
            to: personPath(one.id),
            label: `${one.jobTitle} · ${placeName(one)}`,
            isCurrent: one === shown,
          }))}
        />
      )}
      <div className={cx(panel, panes)}>
        {shown ? (
          <OneApplication key={id} found={shown} />
        ) : error && [400, 404].includes(error.status) ? (
          <EmptyState icon={UserX} title="This application is not open to you">
            It has been withdrawn or erased, or you are no longer on its job's team.
          </EmptyState>
        ) : error ? (
          <LoadFailure message={error.message} onRetry={reload} />
        ) : (
          <Skeleton rows={6} />
        )}
      </div>
    </div>
  );
}
