import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { eligibilityOf, sharedHours } from '../../src/core/domain/eligibility.js';
import { anyJob, anyPerson, anyShift } from '../support/eligibility-cases.js';

const office = (timeZone) => ({ timeZone, start: '09:00', end: '17:00' });
const anyInstant = fc
  .integer({ min: Date.parse('2024-01-01') / 900_000, max: Date.parse('2030-01-01') / 900_000 })
  .map((quarter) => quarter * 900_000);

describe('shared hours', () => {
  test.each([
    ['in winter', 'Europe/Berlin', 'America/New_York', '2026-01-15', 2],
    ['while only America has changed its clocks', 'Europe/Berlin', 'America/New_York', '2026-03-16', 3],
    ['in summer', 'Europe/Berlin', 'America/New_York', '2026-07-15', 2],
    ['across the date line in January', 'Pacific/Auckland', 'America/Los_Angeles', '2026-01-15', 5],
    ['across the date line in July', 'Pacific/Auckland', 'America/Los_Angeles', '2026-07-15', 3],
    ['a whole day apart', 'Pacific/Kiritimati', 'Pacific/Honolulu', '2026-07-15', 8],
    ['with a quarter hour', 'Asia/Kathmandu', 'UTC', '2026-07-15', 2.25],
    ['with a half hour west of Greenwich', 'America/St_Johns', 'UTC', '2026-01-15', 4.5],
    ['with none', 'Asia/Tokyo', 'America/Sao_Paulo', '2026-01-15', 0],
  ])('%s', (_name, one, other, day, expected) => {
    expect(sharedHours(office(one), office(other), new Date(day))).toBe(expected);
  });

  test('a night shift meets a long day at both of its ends', () => {
    const night = { timeZone: 'UTC', start: '20:00', end: '08:00' };
    expect(sharedHours(night, { timeZone: 'UTC', start: '06:00', end: '23:00' }, 0)).toBe(5);
  });

  test('equal the quarter hours in which both wall clocks show working time', () => {
    const formats = new Map();
    function clockIn(timeZone, at) {
      if (!formats.has(timeZone))
        formats.set(timeZone, new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' }));
      return formats.get(timeZone).format(at);
    }
    function isAtWork({ timeZone, start, end }, at) {
      const clock = clockIn(timeZone, at);
      return start < end ? clock >= start && clock < end : clock >= start || clock < end;
    }
    const agrees = fc.property(anyShift, anyShift, anyInstant, (one, other, now) => {
      // On the day that the clocks change, a day has no 96 quarters to count.
      fc.pre(
        [one, other].every(({ timeZone }) => clockIn(timeZone, now) === clockIn(timeZone, now + 86_400_000)),
      );
      const quarters = Array.from({ length: 96 }, (_, index) => now + index * 900_000);
      const counted = quarters.filter((at) => isAtWork(one, at) && isAtWork(other, at)).length / 4;
      expect([sharedHours(one, other, now), sharedHours(other, one, now)]).toEqual([counted, counted]);
    });
    fc.assert(agrees, { seed: 6, numRuns: 400 });
  });
});

describe('eligibility', () => {
  const now = new Date('2026-07-15');
  const inBrazil = { country: 'BR', timeZone: 'America/Sao_Paulo' };
  const london = (minOverlap) => ({ ...office('Europe/London'), minOverlap });

  test('gives its reasons', () => {
    expect(eligibilityOf({ hiresFrom: ['BR'], hours: london(4) }, inBrazil, now)).toEqual({
      verdict: 'eligible',
      place: 'listed',
      hours: { reason: 'enough', shared: 4, needed: 4 },
    });
  });

  test.each([
    [{ hiresFrom: 'anywhere', hours: null }, {}, 'eligible', 'anywhere', 'not-stated'],
    [{ hiresFrom: null, hours: null }, inBrazil, 'unknown', 'not-stated', 'not-stated'],
    [{ hiresFrom: null, hours: london(5) }, inBrazil, 'ineligible', 'not-stated', 'too-few'],
    [{ hiresFrom: ['DE'], hours: london(1) }, inBrazil, 'ineligible', 'unlisted', 'enough'],
    [{ hiresFrom: ['DE'], hours: null }, {}, 'unknown', 'country-unknown', 'not-stated'],
    [{ hiresFrom: 'anywhere', hours: london(1) }, {}, 'unknown', 'anywhere', 'zone-unknown'],
    [{ hiresFrom: 'anywhere', hours: london(0) }, {}, 'eligible', 'anywhere', 'zone-unknown'],
  ])('%j for %j is %s', (job, person, verdict, place, reason) => {
    expect(eligibilityOf(job, person, now)).toMatchObject({ verdict, place, hours: { reason } });
  });

  test('knowing less about a person can make a verdict unknown, but never turn it round', () => {
    const holds = fc.property(
      anyJob,
      anyPerson,
      fc.constantFrom('country', 'timeZone'),
      anyInstant,
      (job, person, left, at) => {
        const { verdict } = eligibilityOf(job, { ...person, [left]: null }, at);
        expect(['unknown', eligibilityOf(job, person, at).verdict]).toContain(verdict);
      },
    );
    fc.assert(holds, { seed: 6, numRuns: 500 });
  });
});
