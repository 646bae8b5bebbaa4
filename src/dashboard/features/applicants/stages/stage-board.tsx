import { type ReactElement, useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { getStageBoard } from '../../../../core/contract/routes/pipeline.js';
import type { Job } from '../../../../core/contract/schemas/jobs.js';
import type { BoardCard, BoardColumn } from '../../../../core/contract/schemas/pipeline.js';
import { MAX_DECISION_SIZE } from '../../../../core/domain/decisions.js';
import { jobSetupPath } from '../../../../core/domain/paths.js';
import { SearchField } from '../../../../ui/jobs/search-field.js';
import { Button } from '../../../../ui/primitives/button.js';
import { Checkbox } from '../../../../ui/primitives/choices.js';
import { useDebounced } from '../../../../ui/primitives/debounce.js';
import { LoadFailure, Skeleton } from '../../../../ui/primitives/load-states.js';
import { Notice } from '../../../../ui/primitives/notice.js';
import { useRequest } from '../../../../ui/primitives/use-request.js';
import { css } from '../../../../ui/styles/css.js';
import { panel, row, stack } from '../../../../ui/styles/layout.js';
import { caption } from '../../../../ui/styles/text.js';
import { useLiveRefresh } from '../../../app/realtime.js';
import { api } from '../../../app/session.js';
import { toastUnsaved } from '../../../app/toasts.js';
import { counted } from '../../../components/hiring/hiring-words.js';
import { onUndo } from '../../../components/hiring/undoables.js';
import { lane, lanes } from './board-styles.js';
import { MoveDialog } from './move-dialog.js';
import { keyOfPlace, movePeople, type Mover, statusOfTarget, type Target, targetsOf } from './moving.js';
import { PersonCard } from './person-card.js';

const MORE = 50;
const search = css({ flex: '1 1 220px' });

/** Shows moves that are still on their way. */
function withMoves(columns: BoardColumn[], moving: Record<string, string>): BoardColumn[] {
  const all = columns.flatMap(({ cards }) => cards);
  return columns.map((column) => {
    const cards = all.filter((card) => (moving[card.id] ?? keyOfPlace(card)) === column.key);
    return { ...column, cards, count: column.count + cards.length - column.cards.length };
  });
}

export function StageBoard({ job }: { job: Job }): ReactElement {
  const { id } = job;
  const [params, setParams] = useSearchParams();
  const tell = !params.has('silent');
  const [typed, setTyped] = useState('');
  const query = useDebounced(typed);
  const [depths, setDepths] = useState<Record<string, number>>({});
  const [loaded, setLoaded] = useState<{ columns: BoardColumn[]; at: number }>();
  const [moving, setMoving] = useState<Record<string, string>>({});
  const [selectedIds, setSelectedIds] = useState<string[]>([]);
  const [asked, setAsked] = useState<{ people: Mover[]; initial: string } | null>(null);
  const [overKey, setOverKey] = useState('');
  const dragged = useRef<BoardCard>(null);
  const lanesElement = useRef<HTMLDivElement>(null);
  const focusedId = useRef('');

  const read = useCallback(
    async (signal?: AbortSignal) =>
      setLoaded({ ...(await api.call(getStageBoard, { id, query, depths }, { signal })), at: Date.now() }),
    [id, query, depths],
  );
  const { error, reload } = useRequest(read);
  useLiveRefresh(
    ['application.created', 'application.updated', 'application.deleted', 'company.updated'],
    reload,
  );
  useEffect(() => onUndo((_undone, saved) => void saved.then(reload, reload)), [reload]);

  const columns = withMoves(loaded?.columns ?? [], moving);
  const targets = targetsOf(columns.filter((column) => !statusOfTarget(column)));
  const selected = columns.flatMap(({ cards }) => cards).filter((card) => selectedIds.includes(card.id));

  // A card that changes its column is drawn anew, and would drop the focus.
  useLayoutEffect(() => {
    if (document.activeElement === document.body)
      lanesElement.current?.querySelector<HTMLElement>(`[data-id="${focusedId.current}"] a`)?.focus();
  });

  function send(held: BoardCard, target: Target | undefined): void {
    const people = (selected.includes(held) ? selected : [held]).filter(
      (card) => (moving[card.id] ?? keyOfPlace(card)) !== target?.key,
    );
    if (!target || people.length === 0) return;
    if (target.key === 'accepted' || target.key === 'rejected')
      return setAsked({ people, initial: target.key });
    const ids = people.map((card) => card.id);
    setMoving((before) => ({ ...before, ...Object.fromEntries(ids.map((one) => [one, target.key])) }));
    setSelectedIds([]);
    void movePeople(people, target, { tell })
      .catch((caught: unknown) => toastUnsaved(`The move to ${target.name}`, caught))
      .then(() => read())
      .catch(() => undefined)
      .then(() =>
        setMoving((before) =>
          Object.fromEntries(
            Object.entries(before).filter(([one, key]) => !ids.includes(one) || key !== target.key),
          ),
        ),
      );
  }

  function shift(card: BoardCard, from: number, by: number): void {
    focusedId.current = card.id;
    const beyond = by > 0 ? columns.slice(from + 1) : columns.slice(0, from).reverse();
    send(
      card,
      beyond.find((column) => targets.some(({ key }) => key === column.key)),
    );
  }

  if (!loaded)
    return (
      <div className={panel}>
        {error ? <LoadFailure message={error.message} onRetry={reload} /> : <Skeleton rows={5} />}
      </div>
    );
  return (
    <>
      <div className={row(3)}>
        <div className={search}>
          <SearchField
            label="Search these applicants"
            placeholder="Search names, résumés and notes"
            value={typed}
            onChange={setTyped}
          />
        </div>
        <Checkbox
          label="Tell candidates when they reach a stage"
          value={tell}
          onChange={(isOn) => setParams(isOn ? {} : { silent: '' }, { replace: true })}
        />
        {selected.length > 0 && (
          <Button
            variant="primary"
            onClick={() =>
              setAsked({
                people: selected,
                initial:
                  targets[
                    targets.findIndex(({ key }) => selected.some((card) => keyOfPlace(card) === key)) + 1
                  ]?.key ?? 'new',
              })
            }
          >
            Move {selected.length} selected
          </Button>
        )}
      </div>
      {error && <Notice tone="danger">The board may be out of date. {error.message}</Notice>}
      {!job.process && (
        <Notice>
          This job has no stages yet. <Link to={jobSetupPath(id)}>Add stages</Link> to follow people between
          the shortlist and a hire.
        </Notice>
      )}
      <div
        ref={lanesElement}
        className={lanes}
        role="region"
        aria-label="Stages"
        tabIndex={0}
        onPointerDown={() => (focusedId.current = '')}
        onDragEnd={() => {
          dragged.current = null;
          setOverKey('');
        }}
      >
        {columns.map((column, index) => {
          const { key, name, days, count, cards } = column;
          const target = targets.find((one) => one.key === key);
          return (
            <section
              key={key}
              className={lane}
              aria-label={name}
              data-over={overKey === key}
              onDragOver={(event) => {
                if (!dragged.current || !target) return;
                event.preventDefault();
                setOverKey(key);
              }}
              onDrop={(event) => {
                event.preventDefault();
                if (dragged.current) send(dragged.current, target);
                dragged.current = null;
                setOverKey('');
              }}
            >
              <header>
                <h2 dir="auto">
                  {name} <span>{count.toLocaleString('en')}</span>
                </h2>
                {days && <p className={caption}>Answer within {counted(days, 'day')}</p>}
              </header>
              <ul className={stack(2)}>
                {cards.map((card) => (
                  <PersonCard
                    key={card.id}
                    person={card}
                    now={loaded.at}
                    isSelected={selectedIds.includes(card.id)}
                    onSelect={() =>
                      setSelectedIds(
                        selectedIds.includes(card.id)
                          ? selectedIds.filter((one) => one !== card.id)
                          : [...selectedIds, card.id],
                      )
                    }
                    onDrag={() => (dragged.current = card)}
                    onShift={(by) => shift(card, index, by)}
                  />
                ))}
              </ul>
              {cards.length < Math.min(count, MAX_DECISION_SIZE) && (
                <Button
                  variant="text"
                  isSmall
                  label={`Show more in ${name}`}
                  onClick={() =>
                    setDepths({ ...depths, [key]: Math.min(cards.length + MORE, MAX_DECISION_SIZE) })
                  }
                >
                  Show more
                </Button>
              )}
            </section>
          );
        })}
      </div>
      {asked && (
        <MoveDialog
          job={job}
          {...asked}
          targets={targets}
          onMoved={() => {
            setSelectedIds([]);
            reload();
          }}
          onClose={() => setAsked(null)}
        />
      )}
    </>
  );
}
