import { type ReactElement, useState } from 'react';
import { DEFAULT_WORKING_HOURS } from '../../core/contract/profile-vocabulary.js';
import type { Hours } from '../../core/contract/schemas/job-fields.js';
import {
  DAY_MINUTES,
  lengthOf,
  minutesOf,
  offsetOf,
  sharedHours,
  type Shift,
  type Whereabouts,
} from '../../core/domain/eligibility.js';
import { css, cx } from '../styles/css.js';
import { stack } from '../styles/layout.js';
import { caption, muted } from '../styles/text.js';
import { color, space, tint } from '../styles/tokens.js';
import { cityOf } from './place-note.js';
import { usePublicLanguage } from './visit.js';

const chart = css({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0,1fr)',
  alignItems: 'center',
  gap: space(1.5, 3),
  '& svg': {
    width: '100%',
    height: '16px',
    borderRadius: '5px',
    background: tint(color.text, 7),
    fill: color.accent,
  },
  '& svg[data-own]': { fill: tint(color.text, 50) },
  '&>div': { gridColumn: 2, display: 'flex', justifyContent: 'space-between' },
});

/** A shift on the 24 hours of `axisZone`. One that passes midnight there is drawn at both ends. */
function Bar({
  shift,
  axisZone,
  now,
}: {
  shift: Shift & { timeZone: string };
  axisZone: string;
  now: number;
}): ReactElement {
  const start =
    (minutesOf(shift.start) - offsetOf(shift.timeZone, now) + offsetOf(axisZone, now) + 2 * DAY_MINUTES) %
    DAY_MINUTES;
  const length = lengthOf(shift);
  return (
    <>
      {[start, start - DAY_MINUTES].map((x) => (
        <rect key={x} x={x} width={length} height="1" />
      ))}
    </>
  );
}

/** The team's hours against the visitor's, on the visitor's clock. Until that is known, it is on the team's. */
export function HoursChart({ hours, person }: { hours: Hours; person: Whereabouts }): ReactElement {
  const { locale, words } = usePublicLanguage();
  const [now] = useState(Date.now);
  const axisZone = person.timeZone ?? hours.timeZone;
  const own = person.timeZone && {
    ...(person.workingHours ?? DEFAULT_WORKING_HOURS),
    timeZone: person.timeZone,
  };
  const box = { viewBox: `0 0 ${DAY_MINUTES} 1`, preserveAspectRatio: 'none' };
  return (
    <section className={stack(3)}>
      <div>
        <h2>{words.yourDay}</h2>
        <p className={muted}>
          {own
            ? words.hoursShared(sharedHours(hours, own, now).toLocaleString(locale))
            : `${hours.start}–${hours.end}`}
        </p>
      </div>
      <div className={cx(chart, caption)} aria-hidden>
        {words.team}
        <svg {...box}>
          <Bar shift={hours} {...{ axisZone, now }} />
        </svg>
        {words.you}
        <svg {...box} data-own>
          {own && <Bar shift={own} {...{ axisZone, now }} />}
        </svg>
        <div>
          {[0, 6, 12, 18, 24].map((hour) => (
            <span key={hour}>{hour}</span>
          ))}
        </div>
        <div>{words.timeIn(cityOf(axisZone))}</div>
      </div>
    </section>
  );
}
