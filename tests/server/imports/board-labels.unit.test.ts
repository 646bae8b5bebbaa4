import { describe, expect, test } from 'vitest';
import { jobIn, readFile } from './read-file.js';

const usd = (min, max, period = 'year') => ({ min, max, currency: 'USD', period });

describe("We Work Remotely's cards", () => {
  const url = 'https://weworkremotely.com/remote-jobs/larch-baker';

  test.each([
    [
      'Featured Full-Time  $25,000 - $48,999 USD  🇪🇸 Spain  🇮🇹 Italy',
      'full-time',
      usd(25_000, 48_999),
      ['ES', 'IT'],
    ],
    ['FeaturedPro Contract Anywhere in the World', 'contract', null, 'anywhere'],
    [
      'Top 100 Full-Time $100,000 or more USD 🇧🇴 Bolivia (Plurinational State of) 🇨🇱 Chile',
      'full-time',
      usd(100_000, null),
      ['BO', 'CL'],
    ],
    ['Contract, UK Only, Canada Only', 'contract', null, ['GB', 'CA']],
    ['Contract UK Only Canada Only', 'contract', null, ['GB', 'CA']],
  ])(
    '%s is parted, under a header that names no field',
    async (categories, employmentType, salary, hiresFrom) => {
      const job = await jobIn({ url, location: 'Hamburg, Germany', categories });
      expect(job).toMatchObject({ employmentType, salary, hiresFrom });
    },
  );

  test.each(['Full-Time US Citizens Only', 'Full-Time Days Only'])('"%s" is none', async (notes) => {
    expect((await jobIn({ location: 'Remote - US', notes })).hiresFrom).toEqual(['US']);
  });

  test('a column for the pay or the type comes before them', async () => {
    const categories = 'Full-Time $25,000 - $48,999 USD Anywhere in the World';
    const { jobs, warnings } = await readFile(
      JSON.stringify([{ title: 'Baker', url, categories, salary: '$40k', job_type: 'Part-time' }]),
    );
    expect(jobs).toMatchObject([{ salary: usd(40_000, 40_000), employmentType: 'part-time' }]);
    expect(warnings).toEqual([expect.stringContaining('"$25,000 - $48,999 USD" among the labels')]);
  });

  test.each([
    ['Raleigh, NC, USA', null],
    ['San Francisco', null],
    ['USA Only', ['US']],
    ['Texas Only', ['US']],
    ['Remote - Toronto, Canada', ['CA']],
  ])("%s hires from %j, as a bare town is the company's seat", async (location, hiresFrom) => {
    expect(await jobIn({ url, location })).toMatchObject({ location, workplace: 'remote', hiresFrom });
  });
});

test("Upwork's rate is read in the column for the type", async () => {
  const { jobs, warnings } = await readFile(
    'Title,JobType,Description\nBaker,Hourly: $11.00 - $40.00,Bake.\nCook,"Hourly: $11.00 - $40.00, Part-time",Cook.',
  );
  expect(jobs).toMatchObject([
    { salary: usd(11, 40, 'hour'), employmentType: null },
    { salary: usd(11, 40, 'hour'), employmentType: 'part-time' },
  ]);
  expect(warnings).toEqual([]);
});

test.each(['', 'https://remoteok.com/l/1'])(
  'pay that has slipped into the column for the place, before "%s", is left out and named',
  async (next) => {
    const { jobs, warnings } = await readFile(
      [
        'position,url,location,salary_min,salary_max,currency',
        `Baker,https://remoteok.com/remote-jobs/1,40000,80000,${next},USD`,
        'Cook,https://jobs.example/2,28000,30000,,USD',
      ].join('\n'),
    );
    expect(jobs).toMatchObject([
      { location: null, salary: null },
      { location: '28000', salary: usd(30_000, null) },
    ]);
    expect(warnings).toEqual([expect.stringContaining('"40000 - 80000" stands in the wrong columns')]);
  },
);

test("a job at Working Nomads' older address is remote", async () => {
  expect((await jobIn({ url: 'https://www.workingnomads.co/jobs/baker' })).workplace).toBe('remote');
});
