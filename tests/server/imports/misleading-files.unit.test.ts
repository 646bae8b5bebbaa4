import { describe, expect, test } from 'vitest';
import { jobIn, readFile } from './read-file.js';

const list = (...jobs) => readFile(JSON.stringify(jobs));
const page = (...parts) => readFile(`<html><body>${parts.join('')}</body></html>`);
const pay = { currency: 'USD', value: { minValue: 70000, maxValue: 120000, unitText: 'YEAR' } };
const posting = (fields) =>
  `<script type="application/ld+json">${JSON.stringify({ '@type': 'JobPosting', description: 'Bake.', ...fields })}</script>`;

describe('a column that is of no use under its name gives way', () => {
  test('an address in an API, to the page of the job', async () => {
    const url = 'https://api.board.example/vacancies/7';
    const alternate_url = 'https://board.example/vacancy/7';
    expect((await jobIn({ url, alternate_url })).applyUrl).toBe(alternate_url);
    expect((await jobIn({ url, employer: { alternate_url } })).applyUrl).toBe(url);
  });

  test('a whole text under "title", to the name', async () => {
    const { jobs } = await list({ name: 'Пекарь', title: 'Мы ищем пекаря. '.repeat(20), place: 'Воронеж' });
    expect(jobs).toMatchObject([{ title: 'Пекарь' }]);
  });

  test("a board's numbers for skills, to their names", async () => {
    expect((await jobIn({ job_skills: [1207, 1208], main_skills: ['Rye'] })).skills).toEqual(['Rye']);
    const { jobs, warnings } = await list({ title: 'Baker', description: 'Bake.', skills: [1207, 1208] });
    expect(jobs[0].skills).toEqual([]);
    expect(warnings).toEqual(['These columns are not read: "skills".']);
  });
});

test('the name or id under a key is the value of that key', async () => {
  const job = (id, schedule) => ({
    id,
    name: `Baker ${id}`,
    description: 'Bake.',
    area: { id: '113', name: 'Россия' },
    type: { id: 'open', name: 'Открытая' },
    schedule: { id: schedule },
  });
  const { jobs, warnings } = await list(job(1, 'remote'), job(2, 'fullDay'));
  expect(jobs).toMatchObject([{ workplace: 'remote', hiresFrom: ['RU'] }, { workplace: null }]);
  expect(warnings.join()).not.toContain('employment type');
});

test.each([
  [{ 'Job Tags / Skills': 'Rye, Spelt' }, { skills: ['Rye', 'Spelt'] }],
  [{ 'Skills and benefits': 'Rye, Dental' }, { skills: [] }],
  [{ MetaData: 'From $100,000 a year' }, { salary: { min: 100000, max: null, period: 'year' } }],
  [{ open_date: '2025-09-29' }, { postedAt: '2025-09-29T00:00:00.000Z' }],
  [{ expireAt: '2099-01-31' }, { closesOn: '2099-01-31' }],
  [{ duties: 'Knead.' }, { description: '<p>Join us.</p><h3>duties</h3><p>Knead.</p>' }],
])('%j gives %j', async (fields, job) => {
  expect(await jobIn(fields)).toMatchObject(job);
});

test('jobs by their ids, with their titles under "text", are found', async () => {
  const job = (text) => ({ text, description: '<p>Bake.</p>', location: 'Lyon', team: ['Oven'] });
  const { jobs } = await readFile(JSON.stringify({ a1: job('Bakery Manager'), b2: job('Oven Engineer') }));
  expect(jobs.map(({ title }) => title)).toEqual(['Bakery Manager', 'Oven Engineer']);
});

describe('an error page that a scraper saved', () => {
  test.each([
    'We can’t find this page',
    'Just a moment...',
    '404 Not Found',
    '403 - Forbidden',
    'Access Denied',
    'Attention Required! | Cloudflare',
    'Security Check - Indeed.com',
    'This job is no longer available.',
  ])('is skipped: %s', async (title) => {
    const { jobs, skipped } = await list({ title, url: 'https://board.example/7' });
    expect(jobs).toEqual([]);
    expect(skipped).toEqual([{ row: 1, reason: `"${title}" is the title of an error page, not of a job.` }]);
  });

  test.each(['Security Check Officer', 'Forbidden Planet Clerk', '401(k) Analyst'])(
    'is not: %s',
    async (title) => {
      expect(await jobIn({ title })).toMatchObject({ title });
    },
  );
});

describe("a page's estimate of the pay is named and left out", () => {
  const warning = `1: The pay "70000 - 120000" is the source's own estimate, so it is left out.`;

  test('where the page stars it', async () => {
    const { jobs, warnings } = await page(
      posting({ title: 'Baker', baseSalary: pay }),
      '<div>💰 $70k - $120k*</div>',
      posting({ title: 'Cook', baseSalary: pay }),
      '<div>💰 $70k - $120k</div><p>* Estimated</p>',
    );
    expect(jobs.map(({ salary }) => salary?.max)).toEqual([undefined, 120000]);
    expect(warnings).toEqual([warning]);
  });

  test('where its data calls it one, and gives no other', async () => {
    const { jobs, warnings } = await page(
      posting({ title: 'Baker', estimatedSalary: pay }),
      posting({ title: 'Cook', estimatedSalary: pay, baseSalary: pay }),
    );
    expect(jobs.map(({ salary }) => salary?.max)).toEqual([undefined, 120000]);
    expect(warnings).toEqual([warning]);
  });
});
