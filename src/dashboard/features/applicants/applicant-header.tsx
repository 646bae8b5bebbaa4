import { ArrowLeft, ChevronDown, ChevronUp, MailPlus, PanelLeftClose, PanelLeftOpen } from 'lucide';
import type { ReactElement } from 'react';
import type { Applicant } from '../../../core/contract/schemas/applications.js';
import type { ApplicationStatus } from '../../../core/contract/vocabulary.js';
import type { ButtonVariant } from '../../../ui/primitives/button-class.js';
import { Button } from '../../../ui/primitives/button.js';
import { css, cx } from '../../../ui/styles/css.js';
import { row } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { color, hairline, radius, space } from '../../../ui/styles/tokens.js';
import { STATUS_NAMES } from '../../components/hiring-words.js';
import { nameOf } from './applicant-words.js';

interface Move {
  status: ApplicationStatus;
  label: string;
  key: string;
  variant: ButtonVariant;
}

const FORWARD: Move[] = [
  { status: 'rejected', label: 'Reject', key: 'R', variant: 'grayRed' },
  { status: 'shortlisted', label: 'Shortlist', key: 'S', variant: 'secondary' },
  { status: 'accepted', label: 'Accept', key: 'A', variant: 'primary' },
];
const BACK: Move = { status: 'new', label: 'Back to New', key: 'N', variant: 'gray' };

export const MOVES: Move[] = [...FORWARD, BACK];

const bar = cx(
  row(2),
  css({
    position: 'sticky',
    top: 0,
    zIndex: 2,
    padding: space(2),
    borderBottom: hairline,
    borderRadius: `calc(${radius}*1.5) calc(${radius}*1.5) 0 0`,
    background: color.surface,
  }),
);
const who = css({
  display: 'flex',
  alignItems: 'center',
  flex: '99 1 260px',
  minWidth: 0,
  '&>div': { flex: 1, minWidth: 0, paddingLeft: space(1) },
  '& h2': { textAlign: 'left' },
});
const moves = css({
  display: 'flex',
  flex: '1 1 auto',
  gap: space(1.5),
  '&>:not(:last-child)': { flex: '1 1 auto', minWidth: 0, paddingInline: space(2.5) },
});

export interface ApplicantHeaderProps {
  applicant: Applicant;
  /** Null for one who is not in the list. */
  position: string | null;
  /** Null where there is no room for the list anyway. */
  hidesList: boolean | null;
  onList: () => void;
  onPrevious?: () => void;
  onNext?: () => void;
  onDecide: (status: ApplicationStatus) => void;
  onWrite: () => void;
}

export function ApplicantHeader({
  applicant,
  position,
  hidesList,
  onList,
  onPrevious,
  onNext,
  onDecide,
  onWrite,
}: ApplicantHeaderProps): ReactElement {
  const listButton =
    hidesList === null
      ? { icon: ArrowLeft, label: 'Back to the list' }
      : hidesList
        ? { icon: PanelLeftOpen, label: 'Show the list' }
        : { icon: PanelLeftClose, label: 'Hide the list' };
  // Each decision keeps its place, so that a hand that has learnt it never hits another.
  const ownMoves = FORWARD.map((move) => (move.status === applicant.status ? BACK : move));
  return (
    <div className={bar}>
      <div className={who}>
        <Button variant="circle" {...listButton} onClick={onList} />
        <div aria-live="polite" aria-atomic>
          <h2 dir="auto">{nameOf(applicant)}</h2>
          <p className={caption}>{[STATUS_NAMES[applicant.status], position].filter(Boolean).join(' · ')}</p>
        </div>
        <Button
          variant="circle"
          icon={ChevronUp}
          label="Previous applicant"
          aria-keyshortcuts="K"
          disabled={!onPrevious}
          onClick={onPrevious}
        />
        <Button
          variant="circle"
          icon={ChevronDown}
          label="Next applicant"
          aria-keyshortcuts="J"
          disabled={!onNext}
          onClick={onNext}
        />
      </div>
      <div className={moves}>
        {ownMoves.map(({ status, label, key, variant }) => (
          // The second click of a double click would land on the next applicant.
          <Button
            key={status}
            variant={variant}
            title={`${label} (${key})`}
            aria-keyshortcuts={key}
            onClick={({ detail }) => detail !== 2 && onDecide(status)}
          >
            {label}
          </Button>
        ))}
        <Button
          variant="circle"
          icon={MailPlus}
          label="Decide with a message"
          aria-keyshortcuts="M"
          onClick={onWrite}
        />
      </div>
    </div>
  );
}
