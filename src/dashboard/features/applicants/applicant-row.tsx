import { Star, StickyNote } from 'lucide';
import { memo, type NamedExoticComponent, type ReactElement } from 'react';
import type { Applicant } from '../../../core/contract/schemas/applications.js';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import { averageRating } from '../../../core/domain/applicant-filters.js';
import { excerptOf } from '../../../core/domain/applicant-search.js';
import { eligibilityOf } from '../../../core/domain/eligibility.js';
import { STATUS_NAMES } from '../../../core/messages/application-status.js';
import { formatAge } from '../../../core/messages/job-format.js';
import { Badge } from '../../../ui/primitives/badge.js';
import { Icon } from '../../../ui/primitives/icon.js';
import { css, cx } from '../../../ui/styles/css.js';
import { row } from '../../../ui/styles/layout.js';
import { caption, visuallyHidden } from '../../../ui/styles/text.js';
import { color, space, tint } from '../../../ui/styles/tokens.js';
import { countryOf, nameOf, STATUS_TONES, urgencyOf, VERDICTS } from './applicant-words.js';

const line = css({
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: '37px minmax(0,1fr)',
  '&:hover': { background: tint(color.text, 4) },
  '&:has([aria-current=true])': { background: tint(color.accent), boxShadow: `inset 3px 0 ${color.accent}` },
  '&:has(button:focus-visible)': { outline: `2px solid ${color.accent}`, outlineOffset: '-2px' },
  '& label': { padding: space(2.5, 0, 0, 3), cursor: 'pointer' },
  '& input': { width: '17px', height: '17px', margin: 0 },
  '& button': {
    display: 'grid',
    gridTemplateColumns: 'minmax(0,1fr)',
    gap: space(0.5),
    padding: space(2, 3, 2, 0),
    border: 0,
    background: 'none',
    lineHeight: 1.35,
    textAlign: 'start',
    cursor: 'pointer',
    outline: 0,
  },
});

const title = css({
  display: 'flex',
  alignItems: 'baseline',
  gap: space(1.5),
  whiteSpace: 'nowrap',
  '& b': { flex: 1, overflow: 'hidden', fontWeight: 600, textOverflow: 'ellipsis', textAlign: 'left' },
});

const excerptText = cx(caption, css({ maxHeight: '2.7em', overflow: 'hidden' }));
const tags = cx(row(1), css({ fontSize: '.93em', '&:empty': { display: 'none' } }));

export interface ApplicantRowProps {
  applicant: Applicant;
  job: JobSummary;
  now: number;
  terms: RegExp[];
  showsStatus: boolean;
  stageName: string | undefined;
  isCurrent: boolean;
  isTabStop: boolean;
  isSelected: boolean;
}

function Row({
  applicant,
  job,
  now,
  terms,
  showsStatus,
  stageName,
  isCurrent,
  isTabStop,
  isSelected,
}: ApplicantRowProps): ReactElement {
  const [name, rating, excerpt] = [nameOf(applicant), averageRating(applicant), excerptOf(applicant, terms)];
  const urgency = urgencyOf(applicant, job, now);
  const tabIndex = isTabStop ? 0 : -1;
  return (
    <li className={line} data-id={applicant.id}>
      <label>
        <input
          type="checkbox"
          aria-label={`Select ${name}`}
          checked={isSelected}
          readOnly
          tabIndex={tabIndex}
        />
      </label>
      <button type="button" aria-current={isCurrent} tabIndex={tabIndex}>
        <span className={title}>
          <b dir="auto" data-searched>
            {name}
          </b>
          {applicant.notes.length > 0 && (
            <span className={caption}>
              <Icon of={StickyNote} />
              <span className={visuallyHidden}>Has notes</span>
            </span>
          )}
          {rating && (
            <span className={caption}>
              <Icon of={Star} /> {rating}
              <span className={visuallyHidden}> stars</span>
            </span>
          )}
        </span>
        <span className={caption}>
          {[countryOf(applicant), formatAge(applicant.createdAt, 'en')].filter(Boolean).join(' · ')}
        </span>
        {excerpt && (
          <span className={excerptText} data-searched>
            {excerpt}
          </span>
        )}
        <span className={tags}>
          {(showsStatus || stageName) && (
            <Badge tone={STATUS_TONES[applicant.status]}>{stageName ?? STATUS_NAMES[applicant.status]}</Badge>
          )}
          {urgency && <Badge tone="danger">{urgency}</Badge>}
          {applicant.closedAt && <Badge>Closed</Badge>}
          {eligibilityOf(job, applicant, now).verdict === 'ineligible' && (
            <Badge tone="warning">{VERDICTS.ineligible.label}</Badge>
          )}
        </span>
      </button>
    </li>
  );
}

export const ApplicantRow: NamedExoticComponent<ApplicantRowProps> = memo(Row);
