import { type KeyboardEvent, type MouseEvent, type ReactElement, useLayoutEffect, useRef } from 'react';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import type { Stage } from '../../../core/contract/schemas/stages.js';
import { MAX_DECISION_SIZE } from '../../../core/domain/decisions.js';
import { Button } from '../../../ui/primitives/button.js';
import { Checkbox } from '../../../ui/primitives/choices.js';
import { css, cx } from '../../../ui/styles/css.js';
import { dividedList, row } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { color, hairline, radius, space } from '../../../ui/styles/tokens.js';
import { ApplicantRow } from './applicant-row.js';
import type { ApplicantView } from './use-applicant-view.js';
import type { Place } from './use-place.js';
import type { Selection } from './use-selection.js';
import { listPane } from './workspace-styles.js';

const heading = cx(
  row(1, 'space-between'),
  css({
    position: 'sticky',
    top: 0,
    zIndex: 2,
    minHeight: '44px',
    padding: space(1, 2, 1, 3),
    borderBottom: hairline,
    borderRadius: `calc(${radius}*1.5) calc(${radius}*1.5) 0 0`,
    background: color.surface,
    fontSize: '.93em',
  }),
);

const more = css({ padding: space(3), borderTop: hairline, textAlign: 'center' });

export interface ApplicantListProps {
  job: JobSummary;
  view: ApplicantView;
  place: Place;
  selection: Selection;
  stages: Stage[] | undefined;
  isHidden: boolean;
  /** How many applicants there are in all, while some are still on their way. */
  loadingOf: number | null;
  onDecide: () => void;
}

export function ApplicantList({
  job,
  view,
  place,
  selection,
  stages,
  isHidden,
  loadingOf,
  onDecide,
}: ApplicantListProps): ReactElement | null {
  const list = useRef<HTMLUListElement>(null);
  const lastOpened = useRef<string>(undefined);
  const currentId = place.current?.id;
  const tabStop = view.shown.find(({ id }) => id === currentId) ?? view.shown[0];
  const selected = selection.chosen.length;

  // Also on coming back from an applicant who covered the list.
  useLayoutEffect(() => {
    lastOpened.current = currentId ?? lastOpened.current;
    const button = list.current?.querySelector<HTMLElement>(`[data-id="${lastOpened.current}"] button`);
    // A row that is decided on leaves the list, and takes the focus with it.
    if (document.activeElement === document.body || list.current?.contains(document.activeElement))
      button?.focus({ preventScroll: true });
    button?.scrollIntoView({ block: 'nearest' });
  }, [currentId, isHidden]);

  // One listener for all rows, so that moving among them redraws only two.
  function choose({ target, shiftKey }: MouseEvent): void {
    const control = (target as Element).closest('input,button');
    const id = control?.closest('li')?.dataset.id;
    if (id && control instanceof HTMLInputElement) selection.toggle(id, shiftKey);
    else if (id) place.open(id);
  }

  function step(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const [next] = place.beyond(event.key === 'ArrowDown' ? 1 : -1);
    if (next) place.open(next.id);
  }

  if (isHidden) return null;
  return (
    <section className={listPane} aria-label="Applicants">
      <div className={heading}>
        <Checkbox
          label={
            selected > 0
              ? `${selected} selected`
              : view.showMore || view.shown.length > MAX_DECISION_SIZE
                ? `Select the first ${Math.min(view.shown.length, MAX_DECISION_SIZE)}`
                : 'Select all'
          }
          value={selected > 0}
          ref={(input) =>
            void (input && (input.indeterminate = selected > 0 && selected < view.shown.length))
          }
          onChange={selected > 0 ? selection.clear : selection.selectAll}
        />
        {selected > 0 ? (
          <Button variant="primary" isSmall onClick={onDecide}>
            Decide
          </Button>
        ) : (
          loadingOf !== null &&
          view.ordered.length < loadingOf && (
            <span className={caption}>
              {view.query ? 'Searching' : 'Loading'} {loadingOf}…
            </span>
          )
        )}
      </div>
      <ul
        ref={list}
        className={dividedList}
        onClick={choose}
        onKeyDown={place.isSideBySide ? step : undefined}
      >
        {view.shown.map((applicant) => (
          <ApplicantRow
            key={applicant.id}
            {...{ applicant, job }}
            now={view.now}
            terms={view.terms}
            showsStatus={view.group === 'all'}
            stageName={stages?.find(({ id }) => id === applicant.stageId)?.name}
            isCurrent={applicant.id === currentId}
            isTabStop={applicant === tabStop || !place.isSideBySide}
            isSelected={selection.has(applicant.id)}
          />
        ))}
      </ul>
      {view.showMore && (
        <div className={more}>
          <Button isSmall onClick={view.showMore}>
            Show more
          </Button>
        </div>
      )}
    </section>
  );
}
