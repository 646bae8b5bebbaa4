import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { clientFor, newAddress } from '../../support/clients.js';
import { farhire, farhireServe, launch } from '../../support/command-line.js';
import { draftOf, finished, fixture, jobsOf, saved, startFeed } from '../../support/imports.js';
import { useServer } from '../../support/server.js';

const server = useServer();

async function importJson(from, email, ...flags) {
  const { status, stdout, stderr } = await farhire(
    ['import', from, '--employer', email, '--json', ...flags],
    server.settings,
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

const BARE = 'It has neither a description nor a link to apply at, so it is inactive.';

const rowsIn = async (table) => (await server.context.db.selectFrom(table).select('id').execute()).length;

describe('farhire import', () => {
  test("creates the employer, keeps each row's company, and shows on the running server", async () => {
    const email = newAddress();
    const { jobs, skipped, warnings } = await importJson('tests/fixtures/jobs.csv', email, '--apply', 'here');
    expect({ skipped, warnings }).toEqual({ skipped: [], warnings: [] });
    expect(jobs.map(({ companyName, applyUrl }) => [companyName, applyUrl])).toEqual([
      ['Müller & Söhne', null],
      ['Nordlys', null],
      ['Nordlys', null],
    ]);
    expect((await server.visitor().getPublicJob({ id: jobs[0].id })).job).toMatchObject(jobs[0]);
    expect((await server.visitor().searchJobs({ query: 'cafe' })).jobs).toMatchObject([{ id: jobs[1].id }]);
    expect((await server.seeker({ email })).user).toMatchObject({
      type: 'employer',
      company: { id: jobs[0].company.id },
    });
  });

  test('a dry run writes nothing, and leaves out ids and times of its own making', async () => {
    const before = [await rowsIn('users'), await rowsIn('jobs')];
    const path = await saved('Title,Link\nCook,https://a.example/1');
    const { jobs } = await importJson(path, newAddress(), '--dry-run');
    expect(jobs).toMatchObject([{ title: 'Cook', applyUrl: 'https://a.example/1', status: 'active' }]);
    expect(Object.keys(jobs[0]).filter((key) => /^id$|Id$|At$/.test(key))).toEqual(['externalId']);
    expect([await rowsIn('users'), await rowsIn('jobs')]).toEqual(before);

    const DATA_DIR = join(server.settings.DATA_DIR, 'never');
    const { stdout } = await farhire(['import', path, '--employer', newAddress(), '--dry-run'], { DATA_DIR });
    expect(stdout).toContain('Read as CSV: 1 new');
    expect(existsSync(DATA_DIR)).toBe(false);
  });

  test('one warning covers all rows without a text or a link, but for those whose job keeps its own', async () => {
    const email = newAddress();
    await importJson(await saved('Id,Title,Description\n0,Cook 0,Soup'), email);
    const rows = Array.from({ length: 250 }, (_, index) => `${index},Cook ${index}`);
    const { jobs, warnings } = await importJson(await saved(['Id,Title', ...rows].join('\n')), email);
    expect(jobs.filter(({ status }) => status === 'active')).toMatchObject([{ title: 'Cook 0' }]);
    expect(warnings).toEqual([
      `Row 3: ${BARE} The same goes for rows 4, 5, 6, 7, 8, 9, 10, 11, 12, 13 and 238 more.`,
    ]);
  });

  test('goes on to the end when the reader of its report has left', async () => {
    const rows = Array.from({ length: 1500 }, (_, index) => `${index},${index % 2 ? 'Cook' : ''},Soup`);
    const path = await saved(['Id,Title,Description', ...rows].join('\n'));
    const before = await rowsIn('jobs');
    const { child, ended } = launch(['import', path, '--employer', newAddress()], server.settings);
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
    expect(await rowsIn('jobs')).toBe(before + 750);
  });

  test('two at once, from a file and from an address, make each job once', async () => {
    const employer = await server.employer();
    const feed = await startFeed(fixture('lever.json'));
    await Promise.all([
      importJson(feed.url, employer.email),
      importJson('tests/fixtures/lever.json', employer.email),
    ]);
    expect((await jobsOf(employer)).map(({ title }) => title)).toEqual([
      'Data Analyst',
      'Support Specialist',
    ]);
  });

  test('a table without a known title is refused before an employer is made, until --map names it', async () => {
    const [path, email, users] = [await saved('Wat,Waar\nKok,Utrecht'), newAddress(), await rowsIn('users')];
    const refused = await farhire(['import', path, '--employer', email], server.settings);
    expect(refused).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('The columns are "Wat", "Waar". Name it with --map'),
    });
    expect(await rowsIn('users')).toBe(users);
    expect(
      (await importJson(path, email, '--map', 'wat=title', '--map', 'Waar=location')).jobs,
    ).toMatchObject([{ title: 'Kok', location: 'Utrecht' }]);
  });
});

test('the command remembers how a list was read, names what it would update, and overwrites no other job', async () => {
  const { email } = await server.employer();
  const list = (title) =>
    saved(`Id,Wat,Description,Link\n1,Kok,Soep,https://a.example/jobs\n2,${title},Brood,`);
  const { jobs } = await importJson(await list('Baker'), email, '--map', 'Wat=title', '--apply', 'here');
  const mended = await list('Bakker');
  const { stdout } = await farhire(['import', mended, '--employer', email, '--dry-run'], server.settings);
  expect(stdout).toMatch(/^Row 3 would update "Baker": title\.\nRead as CSV: 0 new, 1 updated, 1 unchanged/);

  const other = await importJson(await saved('Id,Title,Link\n1,Poet,https://a.example/jobs'), email);
  expect(other.jobs).toMatchObject([{ title: 'Poet', applyUrl: 'https://a.example/jobs' }]);
  expect(other.jobs[0].id).not.toBe(jobs[0].id);
});

test.each([[['export', '--output']], [['backup']]])(
  '%j names an output folder that is missing',
  async (command) => {
    const folder = join(server.settings.DATA_DIR, 'missing');
    const { status, stderr } = await farhire([...command, join(folder, 'out')], server.settings);
    expect([status, stderr.trim()]).toEqual([
      1,
      expect.stringMatching(/There is no folder .*missing\. Create it/),
    ]);
  },
);

describe.each(['json', 'csv'])('farhire export as %s', (format) => {
  const OWN = ['id', 'userId', 'company', 'version', 'updatedAt'];
  const content = (job) => Object.fromEntries(Object.entries(job).filter(([key]) => !OWN.includes(key)));

  test('imports back to the same jobs, and into its own company without doubling them', async () => {
    const [source, target] = [await server.employer(), await server.employer({ companyName: 'Other' })];
    await source.postJob({
      title: 'N/A',
      location: 'Remote (Canada)',
      description: '<p>&amp;lt;b&amp;gt; ]]&gt; \u0007 \uFFFD</p><pre>a\r\n  b</pre>',
    });
    await source.postJob({
      title: '=1+1 "R&amp;D", \'ops\'',
      workplace: 'hybrid',
      employmentType: 'contract',
      location: "'-1",
      hiresFrom: ['GE', 'CA'],
      salary: { min: 0, max: 22.125, currency: 'KWD', period: 'day' },
      hours: { timeZone: 'Asia/Tokyo', start: '22:00', end: '06:00', minOverlap: 2.5 },
      skills: ['A, B', 'C|D'],
      questions: [{ kind: 'one-of', label: 'Which?', options: ['a', 'b'], required: true }],
      closesOn: '2099-04-03',
      timeZone: 'Pacific/Auckland',
      replyWithinDays: 7,
      applyUrl: 'https://a.example/?a=1&amp;b',
    });
    await source.deactivateJob({
      jobId: (await source.postJob({ title: 'Paused', hiresFrom: 'anywhere' })).id,
    });
    await importJson('tests/fixtures/ashby.json', source.email);
    const jobs = await jobsOf(source);

    const { stdout } = await farhire(
      ['export', '--format', format, '--employer', source.email],
      server.settings,
    );
    const path = await saved(stdout);
    expect(await importJson(path, target.email)).toMatchObject({ skipped: [], warnings: [] });
    expect((await jobsOf(target)).map(content)).toEqual(jobs.map(content));
    if (format === 'csv') expect(stdout).toContain(`"'=1+1`);

    await importJson(path, source.email);
    expect(await jobsOf(source)).toEqual(jobs);
  });
});

test('an import that the server was killed in goes on, with every job and note once', async () => {
  const employer = await server.employer();
  const rows = Array.from(
    { length: 3000 },
    (_, index) => `${index},${index % 10 ? 'Cook' : ''},${index % 250 === 1 ? '' : 'Soup'}`,
  );
  const { id } = await draftOf(employer, ['Id,Title,Description', ...rows].join('\n'));
  const { db } = server.context;
  const progress = () =>
    db.selectFrom('imports').select(['status', 'lastRow']).where('id', '=', id).executeTakeFirst();

  // Only a process whose clock is right takes the task: this one's is set back.
  await server.skip(-60);
  const doomed = await farhireServe(server.settings);
  await clientFor(doomed.url, { token: employer.accessToken }).startImport({ id });
  await expect
    .poll(async () => (await progress()).lastRow, { interval: 10, timeout: 60_000 })
    .toBeGreaterThan(0);
  await doomed.stop('SIGKILL');
  expect((await progress()).status).toBe('running');

  await server.skip(200);
  expect((await finished(employer, id)).counts).toMatchObject({ created: 2700, unchanged: 0, skipped: 300 });
  expect((await employer.listImportNotes({ id, kind: 'skipped' })).count).toBe(300);
  expect((await employer.listImportNotes({ id, kind: 'warning' })).notes).toMatchObject([
    {
      row: 3,
      text: `${BARE} The same goes for rows 253, 503, 753, 1003, 1253, 1503, 1753, 2003, 2253, 2503 and 1 more.`,
    },
  ]);
  expect((await employer.listCompanyJobs({ userId: employer.id })).activeCount).toBe(2688);
});
