import { describe, expect, test } from 'vitest';
import { endOfDay, isTimeZone } from '../../src/core/domain/calendar.js';
import { jobIdIn, publicJobPath, slugOf } from '../../src/core/domain/job-links.js';
import { isOriginAllowed, normalizeOrigin } from '../../src/core/domain/origins.js';
import { formatCountries } from '../../src/core/messages/job-format.js';

test("countries are listed in the order of their names in the reader's language", () => {
  expect(formatCountries(['ES', 'AT', 'DE'], 'en')).toBe('Austria, Germany, and Spain');
  expect(formatCountries(['ES', 'AT', 'DE'], 'de')).toBe('Deutschland, Österreich und Spanien');
});

test.each([
  ['2026-12-12', 'America/Los_Angeles', '2026-12-13T08:00:00.000Z'],
  ['2026-03-08', 'America/Los_Angeles', '2026-03-09T07:00:00.000Z'],
  ['2026-12-12', 'Pacific/Kiritimati', '2026-12-12T10:00:00.000Z'],
  ['2026-12-12', 'Pacific/Pago_Pago', '2026-12-13T11:00:00.000Z'],
  ['2026-12-12', 'Asia/Kathmandu', '2026-12-12T18:15:00.000Z'],
  // The clocks went from 23:59 to 01:00.
  ['2018-11-03', 'America/Sao_Paulo', '2018-11-04T03:00:00.000Z'],
])('%s ends in %s at %s', (day, zone, instant) => {
  expect(endOfDay(day, zone).toISOString()).toBe(instant);
});

test('a time zone is an IANA name, not an offset', () => {
  expect(['Europe/Berlin', 'UTC', '+01:00', 'Mars/Olympus', ''].map(isTimeZone)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

test("a job's link is read by its id alone", () => {
  const id = '0b9d6c1e-5a43-4f0e-9a77-2f6e1c3d4b5a';
  expect([slugOf('Señor C++ Engineer (m/w/d)'), slugOf('工程师')]).toEqual(['senor-c-engineer-m-w-d', 'job']);
  expect(jobIdIn(publicJobPath({ id, slug: 'face-2-face' }))).toBe(id);
  expect(jobIdIn('no-id-here')).toBeNull();
});

describe('origins', () => {
  test.each([
    '*',
    'https://*',
    'https://*.com',
    'ftp://example.com',
    'https://a.*.example.com',
    'https://user@example.com',
    'javascript:alert(1)',
    '',
  ])('%j is none', (typed) => {
    expect(normalizeOrigin(typed)).toBeNull();
  });

  test.each([
    ['https://pr-12.example.com', true],
    ['https://a.b.example.com', true],
    ['https://example.com', false],
    ['http://a.example.com', false],
    ['https://a.example.com:8443', false],
    ['https://notexample.com', false],
    ['https://a.example.com.evil.test', false],
    ['null', false],
  ])('under https://*.example.com, %s is allowed: %s', (origin, isAllowed) => {
    expect(isOriginAllowed(origin, ['https://*.example.com'])).toBe(isAllowed);
  });
});
