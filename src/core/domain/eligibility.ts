import { DEFAULT_WORKING_HOURS } from '../contract/profile-vocabulary.js';
import type { HiresFrom, Hours } from '../contract/schemas/job-fields.js';

export const DAY_MINUTES = 1440;

/** Clock times as HH:MM. An end that is not after the start runs past midnight. */
export interface Shift {
  start: string;
  end: string;
}

export interface Whereabouts {
  country?: string | null;
  timeZone?: string | null;
  workingHours?: Shift | null;
}

/** `unknown`: nothing speaks against it, but the job or the person leaves out something that decides. */
export const VERDICTS = ['eligible', 'unknown', 'ineligible'] as const;
export type Verdict = (typeof VERDICTS)[number];

export type PlaceReason = 'anywhere' | 'listed' | 'unlisted' | 'not-stated' | 'country-unknown';

/** `shared` and `needed` are hours a day. */
export type HoursReason =
  | { reason: 'not-stated' }
  | { reason: 'zone-unknown'; needed: number }
  | { reason: 'enough' | 'too-few'; shared: number; needed: number };

export interface Eligibility {
  verdict: Verdict;
  place: PlaceReason;
  hours: HoursReason;
}

// A list asks for the same few zones in the same minute, and making or using a formatter is slow.
const zones = new Map<string, { format: Intl.DateTimeFormat; at?: number; offset: number }>();

/** Also reads a signed offset such as "-03:30". */
export function minutesOf(clock: string): number {
  const [hours = 0, minutes = 0] = clock.split(':').map(Number);
  return hours * 60 + (clock.startsWith('-') ? -minutes : minutes);
}

/** In minutes ahead of UTC. */
export function offsetOf(timeZone: string, instant: number): number {
  const at = instant - (instant % 60_000);
  const key = timeZone.toLowerCase();
  const zone = zones.get(key) ?? {
    format: new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' }),
    offset: 0,
  };
  if (zone.at !== at) {
    const offset = minutesOf(zone.format.format(at).split('GMT')[1] ?? '');
    zones.set(key, Object.assign(zone, { at, offset }));
  }
  return zone.offset;
}

export function lengthOf({ start, end }: Shift): number {
  return (minutesOf(end) - minutesOf(start) + DAY_MINUTES) % DAY_MINUTES || DAY_MINUTES;
}

/**
 * The hours a day in which both are at work, by the clocks as they stand at `now`.
 * Days are a circle here, so Monday afternoon in Los Angeles meets Tuesday morning in Auckland.
 */
export function sharedHours(
  one: Shift & { timeZone: string },
  other: Shift & { timeZone: string },
  now: Date | number,
): number {
  const startOf = (shift: typeof one): number => minutesOf(shift.start) - offsetOf(shift.timeZone, +now);
  const lag = (((startOf(other) - startOf(one)) % DAY_MINUTES) + DAY_MINUTES) % DAY_MINUTES;
  const overlapFrom = (start: number): number =>
    Math.max(0, Math.min(lengthOf(one), start + lengthOf(other)) - Math.max(0, start));
  return (overlapFrom(lag) + overlapFrom(lag - DAY_MINUTES)) / 60;
}

function placeReason(hiresFrom: HiresFrom | null, { country }: Whereabouts): PlaceReason {
  if (!Array.isArray(hiresFrom)) return hiresFrom ?? 'not-stated';
  if (!country) return 'country-unknown';
  return hiresFrom.includes(country) ? 'listed' : 'unlisted';
}

function hoursReason(hours: Hours | null, person: Whereabouts, now: Date | number): HoursReason {
  if (!hours) return { reason: 'not-stated' };
  const needed = hours.minOverlap;
  const { timeZone, workingHours } = person;
  if (!timeZone) return { reason: 'zone-unknown', needed };
  const shared = sharedHours(hours, { ...(workingHours ?? DEFAULT_WORKING_HOURS), timeZone }, now);
  return { reason: shared < needed ? 'too-few' : 'enough', shared, needed };
}

/** A job that states no hours asks for none, but one that states no places is never read as "anywhere". */
export function eligibilityOf(
  job: { hiresFrom: HiresFrom | null; hours: Hours | null },
  person: Whereabouts,
  now: Date | number,
): Eligibility {
  const place = placeReason(job.hiresFrom, person);
  const hours = hoursReason(job.hours, person, now);
  if (place === 'unlisted' || hours.reason === 'too-few') return { verdict: 'ineligible', place, hours };
  const isSettled =
    (place === 'anywhere' || place === 'listed') && !(hours.reason === 'zone-unknown' && hours.needed > 0);
  return { verdict: isSettled ? 'eligible' : 'unknown', place, hours };
}
