import { CheckCheck, Inbox, SearchX } from 'lucide';
import type { ReactElement } from 'react';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import { EMPLOYER_PATHS } from '../../../core/domain/paths.js';
import type { ReviewState } from '../../../core/stores/applicant-review.js';
import { Button } from '../../../ui/primitives/button.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { LoadFailure, Skeleton } from '../../../ui/primitives/load-states.js';
import { useIsAdmin } from '../../app/session.js';
import { ButtonLink } from '../../components/controls/button-link.js';
import type { ApplicantView } from './use-applicant-view.js';

export interface EmptyListProps {
  job: JobSummary;
  state: ReviewState;
  view: ApplicantView;
  onRetry: () => unknown;
}

export function EmptyList({ job, state, view, onRetry }: EmptyListProps): ReactElement {
  const isAdmin = useIsAdmin();
  if (state.error && state.applicants.length === 0)
    return <LoadFailure message={state.error.message} onRetry={onRetry} />;
  if (!view.isSettled || view.showMore) return <Skeleton rows={6} />;
  if (state.applicants.length === 0) {
    const invite = job.isOpen && isAdmin && (
      <ButtonLink to={`${EMPLOYER_PATHS.findCandidates}?job=${job.id}`}>Find candidates</ButtonLink>
    );
    return (
      <EmptyState icon={Inbox} title="No applicants yet" action={invite}>
        {job.applyUrl
          ? `This job takes its applications at ${job.applyUrl}`
          : 'They appear here the moment they apply.'}
      </EmptyState>
    );
  }
  if (view.terms.length > 0 || view.filterCount > 0)
    return (
      <EmptyState
        icon={SearchX}
        title="Nobody in this group matches"
        action={<Button onClick={view.clear}>Clear search and filters</Button>}
      >
        {Boolean(view.countOf('all')) && 'The counts above show the groups in which someone does.'}
      </EmptyState>
    );
  return view.group === 'new' ? (
    <EmptyState icon={CheckCheck} title="You are through">
      No new applicant is waiting.
    </EmptyState>
  ) : (
    <EmptyState icon={Inbox} title={`Nobody is ${view.group}`} />
  );
}
