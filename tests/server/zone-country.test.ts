import { expect, test } from 'vitest';
import { useServer } from '../support/server.js';

const server = useServer();

test.each([
  ['America/Sao_Paulo', 'BR'],
  ['America/Indiana/Knox', 'US'],
  ['Asia/Calcutta', 'IN'],
  ['Asia/Kolkata', 'IN'],
  ['Europe/Oslo', 'NO'],
  ['UTC', null],
  ['Europe/Simferopol', null],
  ['constructor', null],
])('the country of %s is %s', async (timeZone, country) => {
  expect(await server.visitor().getZoneCountry({ timeZone })).toEqual({ country });
});
