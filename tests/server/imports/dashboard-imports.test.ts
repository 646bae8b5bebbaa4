import { describe, expect, test } from 'vitest';
import { refusalOf } from '../../support/clients.js';
import { draftOf, finished, fixture, imported, jobsOf, startFeed, workbook } from '../../support/imports.js';
import { useServer } from '../../support/server.js';

const server = useServer();
const csv = (...rows) => ['Id,Title,Description,Location', ...rows].join('\n');

describe("an employer's import", () => {
  test.each([
    ['greenhouse.json', 2],
    ['lever.json', 2],
    ['ashby.json', 2],
    ['jobs.rss', 2],
    ['jobs.atom', 1],
    ['indeed.xml', 2],
    ['job-page.html', 1],
    ['jobs.csv', 3],
  ])('of %s posts under their own company, and a second one changes nothing', async (name, count) => {
    const employer = await server.employer();
    expect((await imported(employer, fixture(name))).counts).toMatchObject({ created: count });
    const jobs = await jobsOf(employer);
    expect(jobs.map(({ companyName }) => companyName)).toEqual(Array(count).fill('Tidewater Labs'));
    expect((await server.visitor().searchJobs({ company: employer.user.company.id })).count).toBe(count);

    expect((await imported(employer, fixture(name))).counts).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: count,
    });
    expect(await jobsOf(employer)).toEqual(jobs);
  });

  test('is previewed and mapped before anything is posted', async () => {
    const employer = await server.employer();
    const { id, ...draft } = await draftOf(
      employer,
      workbook({
        Jobs: [
          ['Wat', 'Waar', 'Link', 'Datum'],
          ['Kok', 'Remote (Netherlands)', 'https://a.example/1', new Date('2026-04-03')],
        ],
      }),
    );
    expect(draft).toMatchObject({ status: 'draft', format: 'xlsx', totalRows: 1 });
    expect((await employer.previewImport({ id })).columns).toEqual([
      { header: 'Wat', field: null, example: 'Kok' },
      { header: 'Waar', field: null, example: 'Remote (Netherlands)' },
      { header: 'Link', field: 'applyUrl', example: 'https://a.example/1' },
      { header: 'Datum', field: 'postedAt', example: '2026-04-03' },
    ]);
    expect((await refusalOf(employer.startImport({ id }))).fields).toHaveProperty('mapping');

    const mapping = [
      { header: 'Wat', field: 'title' },
      { header: 'Waar', field: 'location' },
    ];
    expect((await employer.previewImport({ id, mapping })).rows).toMatchObject([
      { row: 2, result: 'created', job: { title: 'Kok', hiresFrom: ['NL'] } },
    ]);
    expect(await jobsOf(employer)).toEqual([]);

    await Promise.all([1, 2, 3].map(() => employer.startImport({ id, mapping })));
    expect((await finished(employer, id)).counts.created).toBe(1);
    expect(await jobsOf(employer)).toMatchObject([
      { title: 'Kok', workplace: 'remote', applyUrl: 'https://a.example/1' },
    ]);
  });

  test('is previewed with the totals that it then has, and each kind of note once', async () => {
    const employer = await server.employer();
    const table = (...rows) => ['Id,Title,Description,Salary,Team', ...rows].join('\n');
    await imported(employer, table('0,Cook 0,Soup,,Kitchen', '1,Cook 1,Stew,,Kitchen'));
    const cooks = Array.from(
      { length: 30 },
      (_, index) => `${index},Cook ${index},Soup,${index >= 22 ? `${index} shells` : ''},Kitchen`,
    );
    const { id } = await draftOf(employer, table(...cooks, '40,,Soup,,', cooks[4], cooks[5]));

    const { totals, findings, rows } = await employer.previewImport({ id });
    expect(totals).toEqual({ created: 28, updated: 1, unchanged: 1, skipped: 3 });
    expect(findings).toEqual([
      { kind: 'skipped', count: 2, rows: [33, 34], text: 'It repeats row 6, "Cook 4".' },
      { kind: 'skipped', count: 1, rows: [32], text: 'It has no title.' },
      { kind: 'warning', count: 8, rows: [24, 25, 26, 27, 28], text: expect.stringContaining('"22 shells"') },
    ]);
    expect(rows).toMatchObject({ length: 10, 0: { job: { department: 'Kitchen' } } });

    await employer.startImport({ id });
    expect((await finished(employer, id)).counts).toMatchObject({ ...totals, repeated: 2 });
    const skippedRows = async (repeats) =>
      (await employer.listImportNotes({ id, kind: 'skipped', repeats })).notes.map(({ row }) => row);
    expect(await skippedRows()).toEqual([32, 33, 34]);
    expect(await skippedRows('only')).toEqual([33, 34]);
    expect(await skippedRows('none')).toEqual([32]);
  });

  test("of Teamtailor's API finds the jobs that came from it as a plain table", async () => {
    const employer = await server.employer();
    const job = { id: '3504000', attributes: { title: 'Cook', body: '<p>Soup</p>' } };
    const links = { 'careersite-job-url': 'https://careers.example/jobs/3504000' };
    expect(await imported(employer, JSON.stringify({ data: [job] }))).toMatchObject({ format: 'json' });
    expect(await imported(employer, JSON.stringify({ data: [{ ...job, links }] }))).toMatchObject({
      format: 'teamtailor',
      counts: { created: 0, updated: 1 },
    });
  });

  test("of Workable's job board finds the jobs that came from it as a plain table", async () => {
    const employer = await server.employer();
    const job = {
      id: '5f0c1f0e-7b1d-4c58-9a53-0d6f3b1e2a11',
      title: 'Cook',
      description: '<p>Soup</p>',
      url: 'https://jobs.workable.com/view/a1/cook',
      locations: ['TELECOMMUTE', 'Leeds, England, United Kingdom'],
    };
    const whole = { ...job, company: { title: 'Larch' }, benefitsSection: '<p>Lunch</p>' };
    expect(await imported(employer, JSON.stringify([job]))).toMatchObject({ format: 'json' });
    expect(await imported(employer, JSON.stringify([whole]))).toMatchObject({
      format: 'workable',
      counts: { created: 0, updated: 1 },
    });
  });

  test('gives one warning for closing days that have passed, however many days they are', async () => {
    const day = (index) => new Date(Date.UTC(2024, 0, 1 + index)).toISOString().slice(0, 10);
    const rows = Array.from({ length: 60 }, (_, index) => `Cook ${index},Soup,${day(index)}`);
    const { counts } = await imported(
      await server.employer(),
      ['Title,Description,Deadline', ...rows].join('\n'),
    );
    expect(counts).toMatchObject({ created: 60, warnings: 1 });
  });

  test('reports each skipped row and warning, in pages', async () => {
    const employer = await server.employer();
    const rows = Array.from(
      { length: 250 },
      (_, index) => `${index},${index % 2 ? '' : 'Cook'},${index === 248 ? '' : 'Soup'},`,
    );
    const { id, counts } = await imported(employer, csv(...rows));
    expect(counts).toMatchObject({ created: 125, skipped: 125, warnings: 1 });

    const first = await employer.listImportNotes({ id, kind: 'skipped', limit: 100 });
    const second = await employer.listImportNotes({
      id,
      kind: 'skipped',
      limit: 100,
      lastKey: first.lastKey,
    });
    expect([...first.notes, ...second.notes].map(({ row }) => row)).toEqual(
      Array.from({ length: 125 }, (_, index) => 3 + 2 * index),
    );
    expect(second).toMatchObject({ count: 125, lastKey: null });
    expect((await employer.listImportNotes({ id, kind: 'warning' })).notes).toMatchObject([
      { row: 250, text: expect.stringContaining('inactive') },
    ]);
  });

  test('of a file that breaks late is refused, and changes nothing', async () => {
    const employer = await server.employer();
    const rows = Array.from({ length: 500 }, (_, index) => `${index},Cook,Soup,`);
    expect(await refusalOf(draftOf(employer, csv(...rows, '9,"Cut')))).toMatchObject({
      status: 400,
      fields: { file: expect.stringContaining('row 502') },
    });
    expect(await jobsOf(employer)).toEqual([]);
    expect((await employer.listImports()).count).toBe(0);
  });

  test('of an address on a private network is refused, and nothing is requested', async () => {
    const [employer, feed] = [await server.employer(), await startFeed(fixture('jobs.rss'))];
    expect((await refusalOf(employer.fetchImport({ url: feed.url }))).fields.url).toContain(
      'private network',
    );
    expect(feed.requests).toEqual([]);
  });

  test("is not another company's to see or start", async () => {
    const [owner, other] = [await server.employer(), await server.employer()];
    const { id } = await draftOf(owner, fixture('jobs.csv'));
    for (const call of ['getImport', 'previewImport', 'startImport', 'discardImport', 'listImportNotes'])
      expect((await refusalOf(other[call]({ id }))).status).toBe(404);
    expect((await other.listImports()).imports).toEqual([]);

    await owner.discardImport({ id });
    expect((await refusalOf(owner.getImport({ id }))).status).toBe(404);
    await expect(server.context.files.read(id)).rejects.toThrow('ENOENT');
  });
});

describe('importing again', () => {
  test('updates what changed there, and leaves alone what was edited or deactivated here', async () => {
    const employer = await server.employer();
    await imported(employer, csv('1,Baker,Bread,Oslo', '2,Cook,Soup,Oslo', '3,Poet,Verse,Oslo'));
    const [baker, cook, poet] = await jobsOf(employer);
    await employer.updateJob({ userId: employer.id, id: baker.id, title: 'Baker, nights' });
    await employer.deactivateJob({ jobId: cook.id });

    for (const city of ['Bergen', 'Bodø']) {
      const { counts } = await imported(
        employer,
        csv(`3,Senior Poet,Verse,${city}`, `2,Cook,Stew,${city}`, `1,Baker II,Buns,${city}`),
      );
      expect(counts).toMatchObject({ created: 0, updated: 3, kept: 2 });
      expect(await jobsOf(employer)).toMatchObject([
        { id: baker.id, title: 'Baker, nights', description: '<p>Buns</p>', location: city },
        { id: cook.id, status: 'inactive', description: '<p>Stew</p>' },
        { id: poet.id, title: 'Senior Poet', status: 'active' },
      ]);
    }
  });

  test('knows a job without an id by its link, and one without either by its text', async () => {
    const employer = await server.employer();
    await imported(
      employer,
      'Title,Description,Link\nCook,Soup,https://a.example/1?utm_source=a\nPoet,Verse,',
    );
    const { counts } = await imported(
      employer,
      'Title;Description;Link\r\nPoet;Verse;\r\nChef;Stew;https://a.example/1?utm_source=b\r\nPoet;Prose;',
    );
    expect(counts).toMatchObject({ created: 1, updated: 1, unchanged: 1 });
    expect((await jobsOf(employer)).map(({ title }) => title)).toEqual(['Chef', 'Poet', 'Poet']);
  });

  test('keeps jobs that share an id apart, in any order', async () => {
    const employer = await server.employer();
    await imported(employer, csv('7,Cook,Soup,Oslo', '7,Poet,Verse,Bergen'));
    const jobs = await jobsOf(employer);
    await imported(employer, csv('7,Poet,Verse,Bergen', '7,Cook,Soup,Oslo'));
    await imported(employer, csv('7,Poet,Verse,Bergen'));
    expect(await jobsOf(employer)).toEqual(jobs);
  });

  test('keeps the same id of another company, or of a list with another name, apart', async () => {
    const [first, second] = [await server.employer(), await server.employer()];
    await imported(first, csv('1,Cook,Soup,'));
    await imported(second, csv('1,Poet,Verse,'));
    await imported(first, csv('1,Baker,Bread,'), { source: 'Bakery' });
    expect((await jobsOf(first)).map(({ title }) => title)).toEqual(['Baker', 'Cook']);
  });
});
