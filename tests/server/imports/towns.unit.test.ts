import { expect, test } from 'vitest';
import { jobIn } from './read-file.js';

test.each([
  ['Palatine, IL', ['US']],
  ['Netanya, IL', ['IL']],
  ['Broomfield, CO 80020', ['US']],
  ['Manizales, CO', ['CO']],
  ['Kitchener, CA', ['CA']],
  ['Pasadena, CA', ['US']],
  ['Dublin, CA', ['US']],
  ['Ft. Wayne, IN', ['US']],
  ['Home office in Lauro de Freitas, BA', ['BR']],
  ["Saint John's, NL", ['CA']],
  ['Remote in Gdynia', ['PL']],
  ['Bialystok', ['PL']],
  ['Newport Beach (Remote)', ['US']],
  // Each of these can be in two countries, or is no town.
  ['Richmond, CA', null],
  ['Rochester', null],
  ['Cambridge', null],
  ['Surrey', null],
  ['Columbia', null],
  ['Mobile', null],
  ['UN', null],
  ['Gdynia or Remote', null],
])('a remote job in %s hires from %j', async (location, hiresFrom) => {
  expect(await jobIn({ location, remote: 'yes' })).toMatchObject({ hiresFrom });
});

test("a lone town is not taken against the country of the job's site, nor from a title", async () => {
  const job = await jobIn({ location: 'Buffalo', url: 'https://example.com.au/1', remote: 'yes' });
  expect(job.hiresFrom).toBeNull();
  expect((await jobIn({ title: 'Baker - Gdynia', remote: 'yes' })).hiresFrom).toBeNull();
});

test.each([
  ['Mississauga', 'CAD'],
  ['Wollongong', 'AUD'],
  ['Alpharetta', 'USD'],
])("an office's town tells the dollar, but not where the job hires: %s", async (location, currency) => {
  expect(await jobIn({ location, salary: '$90,000 a year' })).toMatchObject({
    hiresFrom: null,
    salary: { currency },
  });
});
