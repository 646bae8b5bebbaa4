import { expect, test } from 'vitest';
import { fixture, workbook } from '../../support/imports.js';
import { readFile } from './read-file.js';

const pay = (min, max, currency, period) => ({ min, max, currency, period });

test('Greenhouse: the text is decoded once, and pay comes from its ranges or its text', async () => {
  const { format, jobs } = await readFile(fixture('greenhouse.json'));
  expect(format).toBe('greenhouse');
  expect(jobs).toMatchObject([
    {
      title: 'Senior Backend Engineer',
      companyName: 'Lanternfish',
      externalId: '5100200300',
      workplace: 'remote',
      hiresFrom: ['CA'],
      employmentType: 'full-time',
      salary: pay(140_000, 175_000, 'CAD', 'year'),
      postedAt: '2025-03-09T15:34:05.000Z',
    },
    { workplace: 'hybrid', hiresFrom: null, salary: pay(110_000, 130_000, 'CHF', 'year') },
  ]);
  expect(jobs[0].description).toContain('<p>We map the sea floor for R&amp;D teams.</p>');
  expect(jobs[0].description).toContain('<li>Keep p99 latency &lt; 200 ms</li>');
});

test('Lever: the description, its lists and the closing text, with the opening once', async () => {
  const { jobs } = await readFile(fixture('lever.json'));
  expect(jobs).toMatchObject([
    {
      companyName: 'Quillmark',
      hiresFrom: ['DE', 'NO'],
      salary: pay(60_000, 80_000, 'EUR', 'year'),
      description:
        '<p>Quillmark makes proofreading tools.</p><p>You will tell us <strong>which ones help</strong>.</p><h3>What you will need</h3><ul><li>Three years of SQL</li><li>A love of footnotes</li></ul><p>Thirty days of holiday.</p>',
    },
    { workplace: 'hybrid', employmentType: 'part-time', salary: pay(24.5, 30, 'USD', 'hour') },
  ]);
});

test('Ashby: hybrid stays hybrid, equity is no pay, and an unlisted job stays out', async () => {
  expect(await readFile(fixture('ashby.json'))).toMatchObject({
    jobs: [
      {
        companyName: 'Fernway',
        workplace: 'remote',
        hiresFrom: ['CA', 'US'],
        salary: pay(152_000, 190_000, 'CAD', 'year'),
      },
      { workplace: 'hybrid', employmentType: 'internship', salary: null },
    ],
    skipped: [{ row: 3, reason: 'It is unlisted at Ashby.' }],
  });
});

test('RSS: the company comes out of the title, and the whole text outranks the teaser', async () => {
  expect((await readFile(fixture('jobs.rss'))).jobs).toMatchObject([
    {
      title: 'Go Developer: Payments',
      companyName: 'Müller & Söhne',
      workplace: 'remote',
      hiresFrom: ['DE', 'AT'],
      salary: pay(60_000, 80_000, 'EUR', 'year'),
      applyUrl: 'https://fardesks.example/jobs/1',
      description: '<p>Move money for R&amp;D teams.</p>',
    },
    {
      workplace: 'hybrid',
      applyUrl: 'https://fardesks.example/jobs/2?a=1&copy=2',
      description: '<p>The <strong>whole</strong> text.</p>',
    },
  ]);
});

test('RSS: a colon after a role is not a company', async () => {
  const { jobs } = await readFile(
    '<rss><channel><item><title>Engineer: Payments</title></item></channel></rss>',
  );
  expect(jobs).toMatchObject([{ title: 'Engineer: Payments', companyName: 'Own', workplace: null }]);
});

test('Atom: XHTML content and the alternate link', async () => {
  expect((await readFile(fixture('jobs.atom'))).jobs).toMatchObject([
    {
      title: 'Bookbinder',
      companyName: 'Quillmark',
      applyUrl: 'https://guild.example/7',
      postedAt: '2025-05-01T07:30:00.000Z',
      description: '<p>Bind <strong>rare</strong> books &amp; maps.<br>By hand.</p>',
    },
  ]);
});

test('Indeed-style XML: padded CDATA with entities, a blank company and a repeated reference', async () => {
  expect((await readFile(fixture('indeed.xml'))).jobs).toMatchObject([
    {
      title: 'Jefa de Almacén',
      companyName: 'Frutas del Valle',
      location: 'León, Guanajuato, MX',
      salary: pay(18_000, 22_000, 'MXN', 'month'),
      postedAt: '2025-02-21T09:18:24.000Z',
      description: '<p>Planificación &amp; control de inventario.</p>',
    },
    {
      companyName: 'Own',
      workplace: 'remote',
      location: 'Canada',
      hiresFrom: ['CA'],
      closesOn: '2099-06-30',
    },
  ]);
});

test('JSON-LD in a saved page', async () => {
  expect((await readFile(fixture('job-page.html'))).jobs).toMatchObject([
    {
      title: 'Field Geologist',
      companyName: 'Basalt',
      workplace: 'remote',
      hiresFrom: ['IS', 'US'],
      salary: pay(42.125, 42.125, 'USD', 'hour'),
      closesOn: '2099-01-31',
      applyUrl: 'https://basalt.example/jobs/geologist',
      description: '<p>Read cores from Reykjavík &amp; beyond.</p>',
    },
  ]);
});

test('bare JSON-LD with a raw line break and a last comma', async () => {
  const { jobs } = await readFile(
    '{"@type": "JobPosting", "title": "Cook", "description": "Soup,]\nand\\\'more", "jobLocation": [{"address": {"addressLocality": "Lyon"}},],}',
  );
  expect(jobs).toMatchObject([{ title: 'Cook', description: "<p>Soup,]<br>and'more</p>", location: 'Lyon' }]);
});

test("any other JSON list is read by its keys' names", async () => {
  const lines =
    '{"position": "Cook", "company": {"name": "Nordlys"}, "tags": ["Soup", "Bread"], "url": "https://a.example/1"}\n{"position": null}';
  expect(await readFile(lines)).toMatchObject({
    jobs: [{ title: 'Cook', companyName: 'Nordlys', skills: ['Soup', 'Bread'] }],
    skipped: [{ row: 2, reason: 'It has no title.' }],
  });
});

test('a workbook: the sheet with jobs, its dates and numbers, and the unit in a header', async () => {
  const rows = [
    ['Open roles'],
    [],
    ['Position', 'Hourly rate (EUR)', 'Deadline', 'Description'],
    ['Cook', 22.125, new Date('2099-04-03'), 'Soup_x000D_\nBread'],
    ['', 5],
  ];
  expect(await readFile(workbook({ Cover: [['Read me first']], Roles: rows }))).toMatchObject({
    format: 'xlsx',
    jobs: [
      {
        title: 'Cook',
        salary: pay(22.125, 22.125, 'EUR', 'hour'),
        closesOn: '2099-04-03',
        description: '<p>Soup<br>Bread</p>',
      },
    ],
    skipped: [{ row: 5, reason: 'It has no title.' }],
    warnings: ['Only the sheet "Roles" is read, not "Cover".'],
  });
});
