import * as applyExtras from '../../../../ui/extras/apply-extras.js';
import { useStore } from '@nanostores/react';
import { ArrowLeft, Flag } from 'lucide';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router';
import { LEGAL_PAGES } from '../../../../core/contract/legal-pages.js';
import type { Input } from '../../../../core/contract/route.js';
import { countJobView } from '../../../../core/contract/routes/insights.js';
import type { JobSummary } from '../../../../core/contract/schemas/jobs.js';
import type { PageOfKind } from '../../../../core/contract/schemas/public-pages.js';
import { othersThan, SIMILAR_JOBS } from '../../../../core/domain/browsing.js';
import { SEEKER_PATHS } from '../../../../core/domain/paths.js';
import { inLanguage } from '../../../../core/domain/public-paths.js';
import { utmQueryIn } from '../../../../core/domain/utm.js';
import { formatAge } from '../../../../core/messages/job-format.js';
import { createJobSearch } from '../../../../core/stores/job-search.js';
import { ApplyDialog } from '../../../../ui/apply/apply-dialog.js';
import { useDetailMessages } from '../../../../ui/messages/use-detail-messages.js';
import { useMessages } from '../../../../ui/messages/use-messages.js';
import { Button } from '../../../../ui/primitives/button.js';
import { Notice } from '../../../../ui/primitives/notice.js';
import { backLinkClass, JobScreen } from '../../../../ui/public/job-screen.js';
import { useVisit, VisitContext } from '../../../../ui/public/visit.js';
import { row } from '../../../../ui/styles/layout.js';
import { api, session } from '../../../app/session.js';
import { unsent } from '../../../app/unsent-applications.js';
import { ButtonLink } from '../../../components/controls/button-link.js';
import { ApplicationStatus } from '../../../components/hiring/application-status.js';
import { ReportDialog } from '../../../components/moderation/report-dialog.js';
import { useList } from '../../../components/use-list.js';
import { PlaceLine } from '../place-line.js';
import { useViewer, type Viewer } from '../viewer.js';
import { JobActions } from './job-actions.js';
import { PlaceOffer } from './place-offer.js';
import { useApplying } from './use-applying.js';

function BackLink({ to }: { to: string }): ReactElement {
  const isFromList = (useLocation().state as { isFromList?: boolean } | null)?.isFromList;
  const [navigate, visit, { t }] = [useNavigate(), useVisit(), useMessages()];
  return (
    <ButtonLink
      to={inLanguage(to, visit)}
      className={backLinkClass}
      variant="text"
      isSmall
      icon={ArrowLeft}
      onClick={(event) => {
        if (!isFromList) return;
        event.preventDefault();
        void navigate(-1);
      }}
    >
      {isFromList ? visit.words.backToList : t.allJobs}
    </ButtonLink>
  );
}

/** Undefined until they are found. A job that leaves open whether the person can take it is not named as one. */
function useSimilar(
  { job, likeness }: PageOfKind<'job'>,
  { place, isKnown }: Viewer,
): JobSummary[] | undefined {
  const search: Input<'searchBoard'> = { ...likeness, eligibleFrom: place, limit: SIMILAR_JOBS + 1 };
  const { status, items } = useStore(
    useList(createJobSearch, isKnown && place.country ? search : null).$state,
  );
  return status === 'succeeded' ? othersThan(job, items) : undefined;
}

export function JobView({ page, listPath }: { page: PageOfKind<'job'>; listPath: string }): ReactElement {
  const { job } = page;
  const [viewer, navigate, visit, { t }] = [useViewer(), useNavigate(), useVisit(), useDetailMessages()];
  const { place } = viewer;
  const applying = useApplying(job, viewer);
  const { application, wasRejected } = applying;
  const similar = useSimilar(page, viewer);
  const [params, setParams] = useSearchParams();
  const [isReporting, setReporting] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    if (job.isOpen) api.call(countJobView, { id: job.id }).catch(() => undefined);
  }, [job.id, job.isOpen]);

  function closeReport(): void {
    setReporting(false);
    // A widget links here with `?report`.
    if (params.has('report'))
      setParams(
        [...params].filter(([name]) => name !== 'report'),
        { replace: true },
      );
  }

  return (
    <VisitContext
      value={{
        ...visit,
        open: (path) =>
          void navigate(listPath === SEEKER_PATHS.jobs ? path.replace('/home/job', listPath) : path),
      }}
    >
      <JobScreen
        {...{ page, similar }}
        person={place}
        headingRef={heading}
        back={<BackLink to={listPath} />}
        actions={<JobActions job={job} viewer={viewer} applying={applying} />}
        placeLine={<PlaceLine viewer={viewer} />}
        report={
          <Button variant="text" isSmall icon={Flag} onClick={() => setReporting(true)}>
            {t.reportJob}
          </Button>
        }
      >
        {!application && <PlaceOffer job={job} viewer={viewer} />}
        {application && (
          <p className={row()} lang="en">
            You applied {formatAge(application.createdAt, 'en')}.
            <ApplicationStatus application={application} />
          </p>
        )}
        {wasRejected && !application && (
          <Notice>You were not selected for this job, so you cannot apply again.</Notice>
        )}
      </JobScreen>
      {(isReporting || params.has('report')) && (
        <ReportDialog kind="job" targetId={job.id} onClose={closeReport} />
      )}
      {applying.isFormOpen && (
        <ApplyDialog
          job={job}
          session={session}
          privacyUrl={LEGAL_PAGES.privacy.path}
          unsent={unsent}
          known={applying.known}
          reloadKnown={applying.reloadKnown}
          person={place}
          utm={utmQueryIn(params.toString())}
          extras={applyExtras}
          onClose={() => applying.showForm(false)}
        />
      )}
    </VisitContext>
  );
}
