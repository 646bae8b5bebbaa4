import type { Reply } from '../contract/route.js';
import type { HiresFrom, Hours } from '../contract/schemas/job-fields.js';
import { DAY_MINUTES, eligibilityOf, minutesOf, type Whereabouts } from './eligibility.js';

/** So many people who live and work alike. */
export interface Crowd extends Whereabouts {
  count: number;
}

interface Terms {
  hiresFrom: HiresFrom;
  hours: Hours | null;
}

type Change = NonNullable<Reply<'measureReach'>['best']>;

export function countAble(terms: Terms, crowds: Crowd[], now: Date): number {
  return crowds.reduce(
    (sum, crowd) => sum + (eligibilityOf(terms, crowd, now).verdict === 'eligible' ? crowd.count : 0),
    0,
  );
}

function shifted(hours: Hours, minutes: number): Hours {
  const moved = (clock: string): string =>
    new Date((minutesOf(clock) + minutes + DAY_MINUTES) * 60_000).toISOString().slice(11, 16);
  return { ...hours, start: moved(hours.start), end: moved(hours.end) };
}

/** The terms after a change. */
export function withChange({ hiresFrom, hours }: Terms, { change, country }: Omit<Change, 'adds'>): Terms {
  if (country && hiresFrom !== 'anywhere') return { hiresFrom: [...hiresFrom, country], hours };
  if (!hours) return { hiresFrom, hours };
  if (change === 'less-overlap') return { hiresFrom, hours: { ...hours, minOverlap: hours.minOverlap - 1 } };
  return { hiresFrom, hours: shifted(hours, change === 'later' ? 60 : -60) };
}

/** Of one more country and an hour's shift, the one that gains most. Less overlap is named only where it gains more. */
export function bestChange(terms: Terms, crowds: Crowd[], now: Date): Change | null {
  const { hiresFrom, hours } = terms;
  const countries = new Set(crowds.flatMap(({ country }) => country ?? []));
  const changes: Omit<Change, 'adds'>[] = [
    ...(hours ? (['later', 'earlier'] as const).map((change) => ({ change })) : []),
    ...[...countries]
      .sort()
      .flatMap((country) =>
        hiresFrom === 'anywhere' || hiresFrom.includes(country)
          ? []
          : { change: 'country' as const, country },
      ),
    ...(hours && hours.minOverlap >= 2 ? [{ change: 'less-overlap' as const }] : []),
  ];
  const gains = changes.map((change) => {
    const touched = change.country ? crowds.filter(({ country }) => country === change.country) : crowds;
    return {
      ...change,
      adds: countAble(withChange(terms, change), touched, now) - countAble(terms, touched, now),
    };
  });
  return gains.reduce<Change | null>((best, one) => (one.adds > (best?.adds ?? 0) ? one : best), null);
}
