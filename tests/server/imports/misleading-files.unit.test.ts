import { describe, expect, test } from 'vitest';
import { jobIn, readFile } from './read-file.js';

const list = (...jobs) => readFile(JSON.stringify(jobs));
const page = (...parts) => readFile(`<html><body>${parts.join('')}</body></html>`);
const pay = { currency: 'USD', value: { minValue: 70000, maxValue: 120000, unitText: 'YEAR' } };
const posting = (fields) =>
  `<script type="application/ld+json">${JSON.stringify({ '@type': 'JobPosting', description: 'Bake.', ...fields })}</script>`;

describe('a column that is of no use under its name gives way', () => {
  test("an address in hh.ru's API, to the page of a job that has an id", async () => {
    const links = { url: 'https://api.hh.ru/vacancies/7', alternate_url: 'https://hh.ru/vacancy/7' };
    expect((await jobIn({ id: 7, ...links })).applyUrl).toBe(links.alternate_url);
    expect((await jobIn(links)).applyUrl).toBe(links.url);
    expect((await jobIn({ id: 7, ...links, alternate_url: null })).applyUrl).toBe(links.url);
  });

  test('a whole text under "title", to the name', async () => {
    const { jobs } = await list({ name: 'Пекарь', title: 'Мы ищем пекаря. '.repeat(20), place: 'Воронеж' });
    expect(jobs).toMatchObject([{ title: 'Пекарь' }]);
  });

  test("a board's numbers for skills, to their names", async () => {
    expect((await jobIn({ job_skills: [1207, 1208], main_skills: ['Rye'] })).skills).toEqual(['Rye']);
    const { jobs, warnings } = await list({ title: 'Baker', description: 'Bake.', skills: [122007, 27001] });
    expect(jobs[0].skills).toEqual(['27001']);
    expect(warnings).toEqual(['1: Tags that are not skills are left out: "122007".']);
  });
});

test.each([
  [{ 'Job Tags / Skills': 'Rye, Spelt' }, { skills: ['Rye', 'Spelt'] }],
  [{ 'Skills and benefits': 'Rye, Dental' }, { skills: [] }],
  [{ listedAt: 1759104000000 }, { postedAt: '2025-09-29T00:00:00.000Z' }],
  [{ expireAt: '2099-01-31' }, { closesOn: '2099-01-31' }],
])('%j gives %j', async (fields, job) => {
  expect(await jobIn(fields)).toMatchObject(job);
});

test('jobs by their ids, with their titles under "text", are found', async () => {
  const job = (text) => ({ text, description: '<p>Bake.</p>', location: 'Lyon', team: ['Oven'] });
  const faq = [
    { id: 1, text: 'Manager of your account', description: 'Ask us.', url: 'https://a.example/faq' },
  ];
  const openings = { a1: job('Bakery Manager'), b2: job('Oven Engineer') };
  const { jobs } = await readFile(JSON.stringify({ faq, data: { openings } }));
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
  ])('is skipped: %s', async (title) => {
    const { jobs, skipped } = await list({ title, url: 'https://board.example/7' });
    expect(jobs).toEqual([]);
    expect(skipped).toEqual([{ row: 1, reason: `"${title}" is the title of an error page, not of a job.` }]);
  });

  test.each(['Security Check', 'Forbidden Planet Clerk', '401(k) Analyst'])('is not: %s', async (title) => {
    expect(await jobIn({ title })).toMatchObject({ title });
  });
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

  test.each(['💰 401(k) match*', '💰 $70k - $120k + equity*', '💰 $40k - $60k*'])(
    'but not for %s',
    async (text) => {
      const { jobs } = await page(posting({ title: 'Baker', baseSalary: pay }), `<div>${text}</div>`);
      expect(jobs[0].salary).toMatchObject({ min: 70000 });
    },
  );

  test('where its data calls it one, and gives no other', async () => {
    const { jobs, warnings } = await page(
      posting({ title: 'Baker', estimatedSalary: pay }),
      posting({ title: 'Cook', estimatedSalary: pay, baseSalary: pay }),
    );
    expect(jobs.map(({ salary }) => salary?.max)).toEqual([undefined, 120000]);
    expect(warnings).toEqual([warning]);
  });
});

test('a description that has slipped into the column for the place is left out, and named', async () => {
  const location = '<h2>About the role</h2>' + '<p>You bake bread for the whole town.</p>'.repeat(20);
  const { jobs, warnings } = await list({ title: 'Baker', description: 'Bake.', location });
  expect(jobs).toMatchObject([{ location: null }]);
  expect(warnings).toEqual([expect.stringMatching(/^1: The place ".*About the role.* is a whole text/)]);
});

test.each([
  ['location', 'https://jobs.example/1'],
  ['state', 'open'],
])('the %s "%s" is no place, and is named', async (column, text) => {
  const { jobs, warnings } = await list({ title: 'Baker', description: 'Bake.', [column]: text });
  expect(jobs).toMatchObject([{ location: null }]);
  expect(warnings).toEqual([`1: "${text}" is not a place, so it is left out.`]);
});

test.each(['No disponible', 'Não informado', 'Non spécifiée', 'Keine Angabe'])(
  '"%s" states nothing',
  async (none) => {
    const { jobs, warnings } = await list({
      title: 'Baker',
      description: 'Bake.',
      company: none,
      location: none,
      deadline: none,
    });
    expect(jobs).toMatchObject([{ companyName: 'Own', location: null, closesOn: null }]);
    expect(warnings).toEqual([]);
  },
);
