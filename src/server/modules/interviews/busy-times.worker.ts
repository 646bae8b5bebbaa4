import { parentPort, workerData } from 'node:worker_threads';
import ICAL from 'ical.js';
import { DAY_MS, isTimeZone } from '../../../core/domain/calendar.js';
import { instantOfWallTime, overlaps, type Period } from '../../../core/domain/slots.js';

export interface BusyTask {
  text: string;
  window: Period;
  /** The owner's, for all-day events and for times that name no zone. */
  timeZone: string;
}

type Event = InstanceType<typeof ICAL.Event>;
type Time = InstanceType<typeof ICAL.Time>;

const { text, window, timeZone } = workerData as BusyTask;

/** The library knows only the zones that a file defines, and many files give just an IANA name. */
function instantOf(time: Time, event: Event, property: string): number {
  if (!time.isDate && time.zone !== ICAL.Timezone.localTimezone) return time.toUnixTime() * 1000;
  const named = (
    event.component.getFirstProperty(property) ?? event.component.getFirstProperty('dtstart')
  )?.getFirstParameter('tzid');
  const zone = !time.isDate && named && isTimeZone(named) ? named : timeZone;
  return instantOfWallTime(Date.UTC(time.year, time.month - 1, time.day, time.hour, time.minute), zone);
}

/** Our own interviews are counted from the database, where a move frees the old time at once. */
function blocksTime({ component, uid }: Event): boolean {
  const valueOf = (name: string): string => String(component.getFirstPropertyValue(name)).toUpperCase();
  return (
    valueOf('transp') !== 'TRANSPARENT' &&
    valueOf('status') !== 'CANCELLED' &&
    !String(uid).endsWith('@farhire')
  );
}

function periodOf(event: Event, start: Time, end: Time): Period[] {
  const period: Period = [instantOf(start, event, 'dtstart'), instantOf(end, event, 'dtend')];
  return blocksTime(event) && overlaps(period, window) ? [period] : [];
}

function* periodsOf(event: Event, changed: Event[]): Generator<Period> {
  if (!event.isRecurring()) return yield* periodOf(event, event.startDate, event.endDate);
  const replaced = new Set(
    changed
      .filter(({ uid }) => uid === event.uid)
      .map((one) => instantOf(one.recurrenceId, one, 'recurrence-id')),
  );
  const [occurrences, length] = [event.iterator(), event.duration];
  const earliest = (window[0] - 2 * DAY_MS) / 1000 - length.toSeconds();

  for (let start = occurrences.next() as Time | undefined; start; start = occurrences.next()) {
    if (start.toUnixTime() < earliest) continue;
    const instant = instantOf(start, event, 'dtstart');
    if (instant >= window[1]) return;
    const end = start.clone();
    end.addDuration(length);
    if (!replaced.has(instant)) yield* periodOf(event, start, end);
  }
}

const calendar = ICAL.Component.fromString(text);
if (calendar.name !== 'vcalendar') throw new Error('This is no calendar.');
const events = calendar
  .getAllSubcomponents('vevent')
  .filter((component) => component.hasProperty('dtstart'))
  .map((component) => new ICAL.Event(component, { exceptions: [] }));
const changed = events.filter((event) => event.isRecurrenceException());
parentPort?.postMessage(events.flatMap((event) => [...periodsOf(event, changed)]));
