import { DAY_MS, dayIn } from './calendar.js';
import { minutesOf, offsetOf, type Shift } from './eligibility.js';

export const MINUTE_MS = 60_000;
const STEP_MS = 30 * MINUTE_MS;
/** Slots begin this long from now, and are offered for so many days. */
export const NOTICE_HOURS = 4;
export const BOOKING_DAYS = 14;

/** From one instant up to another, in milliseconds. */
export type Period = [start: number, end: number];

export interface WorkingWeek extends Shift {
  timeZone: string;
}

export interface Slots {
  starts: number[];
  isOutsideHours: boolean;
}

/** The instant at which a zone's clocks show what a clock in UTC shows at `wallTime`. */
export function instantOfWallTime(wallTime: number, timeZone: string): number {
  const [before = 0, after = 0] = [-DAY_MS, DAY_MS].map(
    (away) => wallTime - offsetOf(timeZone, wallTime + away) * MINUTE_MS,
  );
  const isShown = (instant: number): boolean =>
    instant + offsetOf(timeZone, instant) * MINUTE_MS === wallTime;
  // As in iCalendar: a time that comes twice is its first, and one that is skipped counts by the clock before.
  return isShown(before) || !isShown(after) ? before : after;
}

/** The shifts that begin from Monday to Friday, by the person's own calendar, around a period. */
function shiftsOf({ start, end, timeZone }: WorkingWeek, [from, to]: Period): Period[] {
  const shifts: Period[] = [];
  for (
    let midnight = Date.parse(dayIn(from, timeZone)) - 3 * DAY_MS;
    midnight < to + 3 * DAY_MS;
    midnight += DAY_MS
  ) {
    if ([0, 6].includes(new Date(midnight).getUTCDay())) continue;
    const at = (clock: string, days: number): number =>
      instantOfWallTime(midnight + days * DAY_MS + minutesOf(clock) * MINUTE_MS, timeZone);
    shifts.push([at(start, 0), at(end, end > start ? 0 : 1)]);
  }
  return shifts;
}

export function overlaps([start, end]: Period, [otherStart, otherEnd]: Period): boolean {
  return start < otherEnd && otherStart < end;
}

/**
 * When an interview can start, on the hour and half hour of UTC. Where the people share no working hours that hold it,
 * these are the times that reach least far beyond them.
 */
export function findSlots(people: WorkingWeek[], busy: Period[], minutes: number, now: number): Slots {
  const [first, length] = [
    Math.ceil((now + NOTICE_HOURS * 60 * MINUTE_MS) / STEP_MS) * STEP_MS,
    minutes * MINUTE_MS,
  ];
  const weeks = people.map((person) => shiftsOf(person, [first, first + BOOKING_DAYS * DAY_MS]));
  const reach = (start: number, shifts: Period[]): number =>
    Math.min(...shifts.map(([from, to]) => Math.max(0, from - start) + Math.max(0, start + length - to)));

  const candidates = Array.from({ length: (BOOKING_DAYS * DAY_MS) / STEP_MS }, (_slot, index) => {
    const start = first + index * STEP_MS;
    return { start, excess: weeks.reduce((sum, shifts) => sum + reach(start, shifts), 0) };
  });
  const least = Math.min(...candidates.map(({ excess }) => excess));
  const allowed = least === 0 ? 0 : least + STEP_MS;
  return {
    starts: candidates
      .filter(
        ({ start, excess }) =>
          excess <= allowed && !busy.some((period) => overlaps(period, [start, start + length])),
      )
      .map(({ start }) => start),
    isOutsideHours: least > 0,
  };
}
