import type { KeyboardEvent } from 'react';
import { CornerDownRight, Star } from 'lucide';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { BoardCard } from '../../../../core/contract/schemas/pipeline.js';
import { DAY_MS } from '../../../../core/domain/calendar.js';
import { personPath } from '../../../../core/domain/paths.js';
import { Badge } from '../../../../ui/primitives/badge.js';
import { Icon } from '../../../../ui/primitives/icon.js';
import { caption, visuallyHidden } from '../../../../ui/styles/text.js';
import { counted, shortDay, shortMoment } from '../../../components/hiring/hiring-words.js';
import { personCard } from './board-styles.js';

function nextText({ step, names, at }: NonNullable<BoardCard['next']>): string {
  const who = names.map((name) => name.split(' ')[0]).join(', ');
  return {
    decide: who ? `${who} to decide` : 'You to decide',
    assess: `${who} to assess`,
    book: 'Candidate to book',
    interview: `Interview ${at && shortMoment(at)}`,
    'answer-offer': 'Candidate to answer the offer',
  }[step];
}

export interface PersonCardProps {
  person: BoardCard;
  now: number;
  isSelected: boolean;
  onSelect: () => void;
  onDrag: () => void;
  /** Moves it so many columns along. */
  onShift: (by: number) => void;
}

export function PersonCard({
  person,
  now,
  isSelected,
  onSelect,
  onDrag,
  onShift,
}: PersonCardProps): ReactElement {
  const { id, name, movedAt, source, rating, promise, next, isAware } = person;
  const days = Math.floor((now - Date.parse(movedAt)) / DAY_MS);

  function shiftByKey(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || !event.shiftKey || event.repeat) return;
    event.preventDefault();
    onShift(by);
  }

  return (
    <li
      className={personCard}
      data-id={id}
      draggable
      onKeyDown={shiftByKey}
      onDragStart={({ dataTransfer }) => {
        // Firefox starts no drag without data.
        dataTransfer.setData('text/plain', name);
        onDrag();
      }}
    >
      <Link
        to={personPath(id)}
        dir="auto"
        draggable={false}
        aria-keyshortcuts="Shift+ArrowLeft Shift+ArrowRight"
      >
        {name}
      </Link>
      <label>
        <input type="checkbox" aria-label={`Select ${name}`} checked={isSelected} onChange={onSelect} />
      </label>
      <p className={caption}>
        {days < 1 ? 'Since today' : `${counted(days, 'day')} here`} · {source}
        {rating && (
          <>
            {' '}
            · <Icon of={Star} />
            &nbsp;{rating}
            <span className={visuallyHidden}> stars</span>
          </>
        )}
      </p>
      {next && (
        <p className={caption}>
          <Icon of={CornerDownRight} /> {nextText(next)}
        </p>
      )}
      {promise && (
        <p>
          <Badge tone={promise.isOverdue ? 'danger' : 'neutral'}>
            {promise.isOverdue ? 'Answer was due' : 'Answer by'} {shortDay(promise.replyBy)}
          </Badge>
        </p>
      )}
      {next && !isAware && (
        <p>
          <Badge>Not contacted</Badge>
        </p>
      )}
    </li>
  );
}
