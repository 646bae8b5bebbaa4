import { expect, test } from 'vitest';
import { jobIn } from './read-file.js';

const hiresFrom = async (fields) => (await jobIn({ remote: 'yes', ...fields })).hiresFrom;

test.each([
  ['Remote (NA)', null],
  ['Remote - NA/EU', null],
  ['Remote - NA, EMEA', null],
  ['US or NA', null],
  ['UK or NI', null],
  ['Remote - SA', null],
  ['Remote (ET/PT)', null],
  ['Remote - US (PT)', ['US']],
  ['NA (US, Canada)', ['US', 'CA']],
  ['Saudi Arabia (SA)', ['SA']],
  ['CR, GT, NI, PA', ['CR', 'GT', 'NI', 'PA']],
  ['Remote - MENA (AE, SA, EG, JO)', ['AE', 'SA', 'EG', 'JO']],
  ['Remote - US (PT/MT)', ['US']],
  ['Remote (NA); Remote (UK)', null],
  ['North America (NA)', ['CA', 'MX', 'US']],
  ['Remote - IT', ['IT']],
])('the place %s hires from %j', async (location, countries) => {
  expect(await hiresFrom({ location })).toEqual(countries);
});

test.each([
  ['Belfast, NI', ['GB']],
  ['Newry, NI', ['GB']],
  ['Durban, SA', ['ZA']],
  ['Cape Town, Western Cape, SA', ['ZA']],
  ['Chicago, NA', ['US']],
  ['Berlin, BE', ['DE']],
  ['Al Khobar, SA', ['SA']],
  ['Managua, NI', ['NI']],
  ['Dammam, SA', ['SA']],
  ['Jeddah, Makkah, SA', ['SA']],
])('the town in %s tells what its code is', async (location, countries) => {
  expect(await hiresFrom({ location })).toEqual(countries);
});

test.each([
  [{ location: 'Remote - SA', country: 'SA' }, ['SA']],
  [{ countries: 'ZA, NA' }, ['ZA', 'NA']],
])('a column of countries settles the code: %j', async (fields, countries) => {
  expect(await hiresFrom(fields)).toEqual(countries);
});

test.each([
  [{ title: 'Engineer (Remote, AI)' }, null],
  [{ title: 'Recruiter (HR, Remote)' }, null],
  [{ title: 'Engineer (Remote - FR)' }, ['FR']],
  [{ description: 'This is a remote role in IT.' }, null],
  [{ description: 'You must be based in ET or PT.' }, null],
  [{ description: 'You can work from anywhere within NI.' }, null],
  [{ location: 'Worldwide', description: 'You must be based in NA.' }, null],
  [{ location: 'Europe', description: 'You must be based in PT or IT.' }, ['PT', 'IT']],
  [{ description: 'You must be based in ES, PT or IT.' }, ['ES', 'PT', 'IT']],
])('a trade or a time zone is no country: %j', async (fields, countries) => {
  expect(await hiresFrom(fields)).toEqual(countries);
});

test('a title stays remote beside an abbreviation', async () => {
  expect(await jobIn({ title: 'Engineer (Remote-NA)' })).toMatchObject({
    workplace: 'remote',
    hiresFrom: null,
  });
});

test.each([
  ['114k-120kAUD', { min: 114_000, max: 120_000, currency: 'AUD', period: 'year' }],
  ['10KPLN per month', { min: 10_000, max: 10_000, currency: 'PLN', period: 'month' }],
  ['90000KES per month', { min: 90_000, max: 90_000, currency: 'KES', period: 'month' }],
  ['50000MXN per month', { min: 50_000, max: 50_000, currency: 'MXN', period: 'month' }],
])('a code that is glued to the amount is its currency: %s', async (pay, salary) => {
  expect(await jobIn({ salary: pay })).toMatchObject({ salary });
});

test('"Apply before" is the closing date', async () => {
  expect(await jobIn({ 'Apply before': '2099-03-01' })).toMatchObject({ closesOn: '2099-03-01' });
});

test.each([
  ['Canada - Remote (ON, AB, BC, or NS Only)', ['CA']],
  ['United States (Remote, NY or NJ only)', ['US']],
  ['Remote - US (CA, DE)', ['US']],
  ['Remote - Australia (NSW, VIC or QLD)', ['AU']],
  ['Remote US (CA or MX)', ['US', 'MX']],
  ['United States (CA, NY)', null],
])("%s hires from %j, as its country's own states add no other", async (location, countries) => {
  expect((await jobIn({ location })).hiresFrom).toEqual(countries);
});
