import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, DAY_MS } from '../../src/core/domain/calendar.js';
import { findSlots } from '../../src/core/domain/slots.js';

const nineToFive = (timeZone) => ({ timeZone, start: '09:00', end: '17:00' });
const timesOn = (day, { starts }) =>
  starts
    .map((start) => new Date(start).toISOString())
    .filter((instant) => instant.startsWith(day))
    .map((instant) => instant.slice(11, 16));
const span = (day, slots) => [timesOn(day, slots)[0], timesOn(day, slots).at(-1)];

test('Berlin and São Paulo share an hour less once Berlin has put its clocks forward', () => {
  const slots = findSlots(
    ['Europe/Berlin', 'America/Sao_Paulo'].map(nineToFive),
    [],
    60,
    Date.parse('2027-03-22T00:00Z'),
  );
  // São Paulo begins at 12:00 UTC all year. Berlin ends at 16:00 UTC, and from 28 March at 15:00.
  expect([span('2027-03-26', slots), timesOn('2027-03-27', slots), span('2027-03-29', slots)]).toEqual([
    ['12:00', '15:00'],
    [],
    ['12:00', '14:00'],
  ]);
});

test.each([
  // Los Angeles ends at 01:00 UTC, and from 14 March at 00:00. Auckland begins at 20:00 UTC, and from 4 April at 21:00.
  ['2027-03-08', ['20:00', '23:30']],
  ['2027-03-22', ['20:00', '23:00']],
  ['2027-04-05', ['21:00', '23:00']],
])("Los Angeles's Monday %s meets Auckland's Tuesday, and its Friday nobody", (monday, expected) => {
  const slots = findSlots(
    ['America/Los_Angeles', 'Pacific/Auckland'].map(nineToFive),
    [],
    60,
    Date.parse(monday) - DAY_MS,
  );
  expect(span(monday, slots)).toEqual(expected);
  expect(timesOn(addDays(monday, 4), slots).filter((time) => time > '12:00')).toEqual([]);
});

test('without shared hours the nearest times are offered and marked, and with them a full calendar offers none', () => {
  const now = Date.parse('2027-01-11T00:00Z');
  const apart = findSlots(['Europe/Berlin', 'America/Los_Angeles'].map(nineToFive), [], 60, now);
  // Berlin ends at 16:00 UTC, and Los Angeles begins at 17:00.
  expect([apart.isOutsideHours, span('2027-01-12', apart)]).toEqual([true, ['14:30', '17:30']]);
  expect(findSlots([nineToFive('UTC')], [[now, now + 20 * DAY_MS]], 60, now)).toEqual({
    starts: [],
    isOutsideHours: false,
  });
});

test('the slots are exactly the free times at which every clock shows working hours', () => {
  const zones = [
    'Europe/Berlin',
    'America/Sao_Paulo',
    'America/Los_Angeles',
    'Pacific/Auckland',
    'Asia/Kathmandu',
    'Australia/Lord_Howe',
    'America/Santiago',
    'Africa/Cairo',
  ];
  const clocks = Object.fromEntries(
    zones.map((timeZone) => [
      timeZone,
      new Intl.DateTimeFormat('en-GB', { timeZone, weekday: 'short', hour: '2-digit', minute: '2-digit' }),
    ]),
  );
  const clock = (hour) => `${String(hour).padStart(2, '0')}:00`;
  const person = fc
    .tuple(fc.constantFrom(...zones), fc.integer({ min: 5, max: 12 }), fc.integer({ min: 14, max: 22 }))
    .map(([timeZone, start, end]) => ({ timeZone, start: clock(start), end: clock(end) }));
  // It reads the clocks, where the code under test computes with offsets.
  const isAtWork = ({ timeZone, start, end }, instant) => {
    const [day, time] = clocks[timeZone].format(instant).split(/,? /);
    return !day.startsWith('S') && start <= time && time < end;
  };
  const instant = fc
    .integer({ min: Date.parse('2027-01-01') / 60_000, max: Date.parse('2028-01-01') / 60_000 })
    .map((minute) => minute * 60_000);

  fc.assert(
    fc.property(
      fc.array(person, { minLength: 1, maxLength: 3 }),
      instant,
      fc.constantFrom(15, 45, 60, 90),
      fc.array(fc.tuple(fc.nat(20_000), fc.integer({ min: 1, max: 600 }))),
      (people, now, minutes, offsets) => {
        const busy = offsets.map(([from, length]) => [now + from * 60_000, now + (from + length) * 60_000]);
        const { starts, isOutsideHours } = findSlots(people, busy, minutes, now);
        const first = Math.ceil((now + 4 * 3600_000) / 1800_000) * 1800_000;
        const lastMoment = (start) => start + minutes * 60_000 - 1;
        const isFree = (start) => busy.every(([from, to]) => to <= start || from > lastMoment(start));
        const shared = Array.from({ length: 14 * 48 }, (_slot, index) => first + index * 1800_000).filter(
          (start) => people.every((one) => isAtWork(one, start) && isAtWork(one, lastMoment(start))),
        );

        expect(isOutsideHours).toBe(shared.length === 0);
        expect(starts).toEqual((isOutsideHours ? starts : shared).filter(isFree));
      },
    ),
    { seed: 16, numRuns: 150 },
  );
});
