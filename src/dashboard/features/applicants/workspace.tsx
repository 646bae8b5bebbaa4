import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Applicant } from '../../../core/contract/schemas/applications.js';
import type { Job } from '../../../core/contract/schemas/jobs.js';
import type { JobSetup } from '../../../core/contract/schemas/pipeline.js';
import type { ApplicationStatus } from '../../../core/contract/vocabulary.js';
import { UNDECIDED } from '../../../core/domain/decisions.js';
import type { ApplicantReview, ReviewState } from '../../../core/stores/applicant-review.js';
import { Button } from '../../../ui/primitives/button.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { cx } from '../../../ui/styles/css.js';
import { panel, row } from '../../../ui/styles/layout.js';
import { useUser } from '../../app/session.js';
import { toast } from '../../app/toasts.js';
import { undoLatest } from '../../components/hiring/undoables.js';
import { ApplicantDetails } from './applicant-details.js';
import { ApplicantHeader } from './applicant-header.js';
import { ApplicantList } from './applicant-list.js';
import { DecisionDialog } from './decision-dialog.js';
import { EmptyList } from './empty-list.js';
import { ListControls } from './list-controls.js';
import { rate } from './rating.js';
import { ResumeView, useResumesAhead } from './resume-view.js';
import { useSearchMarks } from './search-marks.js';
import { ShortcutsDialog, useShortcuts } from './shortcuts.js';
import { type ApplicantView, useApplicantView } from './use-applicant-view.js';
import { useDecisions } from './use-decisions.js';
import { usePlace } from './use-place.js';
import { useSelection } from './use-selection.js';
import { WorkspaceHeader } from './workspace-header.js';
import * as styles from './workspace-styles.js';

/** The next part of a long list is fetched once fewer than these are ahead. */
const FEW_AHEAD = 20;

function scrollResume(root: HTMLElement | null, pages: number): void {
  const pane = [...(root?.querySelectorAll('article>div,article section') ?? [])].findLast(
    (element) => element.scrollHeight > element.clientHeight,
  );
  pane?.scrollBy({ top: pages * pane.clientHeight * 0.85 });
}

/** A link in a mail can outlive its application, and someone else then opens in its place. */
function useDeadLinkNotice(
  { setting, isSettled }: ApplicantView,
  { status, withDeparted }: ReviewState,
): void {
  const unchecked = useRef(setting('applicant'));
  useEffect(() => {
    if (status !== 'succeeded' || !isSettled || !unchecked.current) return;
    if (!withDeparted.some(({ id }) => id === unchecked.current))
      toast.info('The application that this link led to has been withdrawn or erased.');
    unchecked.current = '';
  }, [status, isSettled, withDeparted]);
}

export function Workspace({
  job,
  review,
  setup,
}: {
  job: Job;
  review: ApplicantReview;
  setup: JobSetup | null | undefined;
}): ReactElement {
  const user = useUser();
  const state = useStore(review.$state);
  const view = useApplicantView(job, review, state);
  const place = usePlace(view, state.status === 'pending');
  const selection = useSelection(view.shown, view.key);
  const decisions = useDecisions(review, place, view.group, setup?.stages);
  const [dialog, setDialog] = useState<
    'shortcuts' | { applicants: Applicant[]; status?: ApplicationStatus } | null
  >(null);
  const [hidesList, setHidesList] = useState(false);
  const [prefersText, setPrefersText] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const { current, isSideBySide } = place;
  const [ahead, behind] = [place.beyond(1), place.beyond(-1)];

  useResumesAhead([current, ...ahead.slice(0, 5), ...behind.slice(0, 2)]);
  useSearchMarks(root, view.terms);
  useDeadLinkNotice(view, state);
  const isListed = current !== undefined && view.shown.includes(current);
  const needsMore = isListed ? ahead.length < FEW_AHEAD : current !== undefined && view.isJustBeyond(current);
  const showMore = useEffectEvent(() => view.showMore?.());
  useEffect(() => {
    if (needsMore) showMore();
  }, [needsMore, state.listing]);
  useEffect(() => {
    if (current?.id && !isSideBySide) scrollTo(0, 0);
  }, [current?.id, isSideBySide]);

  const focus = (selector: string): void => root.current?.querySelector<HTMLElement>(selector)?.focus();
  const step = ([next]: Applicant[]): void => next && place.open(next.id);
  const total = view.countOf(view.group);
  const reviewed = current?.departure ? undefined : current;
  const subjects = selection.chosen.length > 0 ? selection.chosen : reviewed ? [reviewed] : [];
  // A decision on several always shows who and what first.
  const decide = (status: ApplicationStatus): void =>
    selection.chosen.length > 0
      ? setDialog({ applicants: subjects, status })
      : reviewed && decisions.decideAtOnce(reviewed, status);

  useShortcuts({
    ...Object.fromEntries(
      ([null, 1, 2, 3, 4, 5] as const).map((stars) => [
        stars ?? 0,
        () => reviewed && rate(review, user, reviewed, stars),
      ]),
    ),
    j: () => step(ahead),
    k: () => step(behind),
    s: () => decide('shortlisted'),
    a: () => decide('accepted'),
    r: () => decide('rejected'),
    n: () => decide('new'),
    m: () => subjects.length > 0 && setDialog({ applicants: subjects }),
    u: undoLatest,
    x: () => reviewed && selection.toggle(reviewed.id, false),
    f: () => setHidesList(!hidesList),
    c: () => focus('textarea'),
    ' ': isSideBySide ? ({ shiftKey }) => scrollResume(root.current, shiftKey ? -1 : 1) : undefined,
    '/': () => focus('[type=search]'),
    '?': () => setDialog('shortcuts'),
  });

  return (
    <div ref={root} className={cx(styles.workspaceFrame, styles.searchMarks)} data-reading={Boolean(current)}>
      <WorkspaceHeader
        job={job}
        view={view}
        undecidedCount={
          state.listing?.undecidedCount ??
          state.applicants.filter(({ status, closedAt }) => UNDECIDED.includes(status) && !closedAt).length
        }
        onAnswered={() => void review.load()}
        isComplete={state.status === 'succeeded' && view.isSettled}
        onShortcuts={isSideBySide ? () => setDialog('shortcuts') : undefined}
      />
      <ListControls view={view} />
      {state.error && state.applicants.length > 0 && (
        <Notice tone="danger">
          <div className={row(2, 'space-between')}>
            This list may not be complete. {state.error.message}
            <Button isSmall onClick={() => void review.load()}>
              Try again
            </Button>
          </div>
        </Notice>
      )}
      <div className={cx(panel, styles.panes)}>
        {!current && view.shown.length === 0 ? (
          <EmptyList job={job} state={state} view={view} onRetry={review.load} />
        ) : (
          <ApplicantList
            {...{ job, view, place, selection }}
            stages={setup?.stages}
            isHidden={Boolean(current) && (hidesList || !isSideBySide)}
            loadingOf={view.isSettled ? null : state.count}
            onDecide={() => setDialog({ applicants: subjects })}
          />
        )}
        {current && (
          <article className={styles.applicantPane} aria-label="Applicant">
            <ApplicantHeader
              applicant={current}
              selection={selection}
              position={
                isListed && total ? `${behind.length + 1} of ${Math.max(total, view.shown.length)}` : null
              }
              hidesList={isSideBySide ? hidesList : null}
              onList={() => (isSideBySide ? setHidesList(!hidesList) : place.open(null))}
              onPrevious={behind.length > 0 ? () => step(behind) : undefined}
              onNext={ahead.length > 0 ? () => step(ahead) : undefined}
              onDecide={decide}
              onWrite={() => setDialog({ applicants: subjects })}
            />
            <div key={current.id} className={styles.applicantBody}>
              <ApplicantDetails {...{ job, review, setup }} applicant={current} now={view.now} />
              <ResumeView applicant={current} prefersText={prefersText} onPrefersText={setPrefersText} />
            </div>
          </article>
        )}
      </div>
      {dialog === 'shortcuts' && <ShortcutsDialog onClose={() => setDialog(null)} />}
      {dialog && dialog !== 'shortcuts' && (
        <DecisionDialog
          {...dialog}
          job={job}
          everyone={state.withDeparted}
          onDecide={(...decision) => decisions.decide(...decision).then(selection.clear)}
          // A slow reply must not close a later dialog, in which someone may be typing.
          onClose={() => setDialog((open) => (open === dialog ? null : open))}
        />
      )}
    </div>
  );
}
