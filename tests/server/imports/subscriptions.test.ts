import { expect, test } from 'vitest';
import { refusalOf } from '../../support/clients.js';
import { confirmed, imported, jobsOf, subscribe } from '../../support/imports.js';
import { useServer } from '../../support/server.js';

const server = useServer({ ALLOW_PRIVATE_URLS: 'on', RATE_LIMITS: 'off' });

const job = (title, description = 'Work.') =>
  `<job><referencenumber>${title}</referencenumber><title>${title}</title><description>${description}</description></job>`;
const listing = (...titles) => `<source>${titles.map((title) => job(title)).join('')}</source>`;

async function statuses(employer) {
  return Object.fromEntries((await jobsOf(employer)).map(({ title, status }) => [title, status]));
}

test('a failed, broken or empty reply closes nothing, and says why', async () => {
  const employer = await server.employer();
  const { read } = await subscribe(employer, listing('Baker', 'Cook'));
  for (const [reply, why] of [
    [{ status: 503 }, 'status 503'],
    [{ status: 200, body: '' }, 'is empty'],
    [{ body: listing() }, 'listed no jobs'],
    [{ body: listing('Baker', 'Cook').slice(0, 150) }, 'XML is broken'],
    [{ body: '<!doctype html><h1>Sign in</h1>' }, 'web page'],
    [{ handle: (request) => request.destroy() }, 'could not be read'],
  ]) {
    expect(await read(reply)).toMatchObject({ status: 'failed', failure: expect.stringContaining(why) });
    expect(await statuses(employer)).toEqual({ Baker: 'active', Cook: 'active' });
  }
});

test('a job that returns opens again, unless it was deactivated here', async () => {
  const employer = await server.employer();
  const { read } = await subscribe(employer, listing('Baker', 'Cook', 'Poet'));
  await employer.deactivateJob({ jobId: (await jobsOf(employer))[0].id });

  expect((await read({ body: listing('Poet') })).counts.closed).toBe(1);
  expect((await server.visitor().searchJobs({ company: employer.user.company.id })).count).toBe(1);
  await read({ body: listing('Baker', 'Cook', 'Poet') });
  expect(await statuses(employer)).toEqual({ Baker: 'inactive', Cook: 'active', Poet: 'active' });
});

test('a feed closes only its own jobs, and not one whose row could not be read', async () => {
  const employer = await server.employer();
  await employer.postJob({ title: 'By hand' });
  await subscribe(employer, listing('Elsewhere'));
  const { read } = await subscribe(employer, listing('Baker', 'Cook', 'Poet'));

  await read({ body: `<source>${job('Baker')}${job('Cook', 'x'.repeat(100_001))}</source>` });
  expect(await statuses(employer)).toEqual({
    'By hand': 'active',
    Elsewhere: 'active',
    Baker: 'active',
    Cook: 'active',
    Poet: 'inactive',
  });
});

const table = (...rows) => ['Id,Title,Location,Description', ...rows].join('\n');
const ROWS = ['1,Baker,Oslo,Bake our bread.', '2,Cook,Oslo,Cook our soup.', '3,Poet,Oslo,Write our verse.'];

test('a read that looks like a fault changes nothing, and the company is mailed once', async () => {
  const employer = await server.employer();
  const { read } = await subscribe(employer, table(...ROWS));
  const jobs = await jobsOf(employer);
  for (const [body, why] of [
    ['{"title":"Service Unavailable","status":503}', 'answered with JSON, where it had CSV'],
    ['Id,Title\n1,Baker\n2,Cook\n3,Poet', 'lost its column "Description" and column "Location"'],
    [table(ROWS[0], ROWS[1], '3,Po'), 'row 4, its last, has 2 of 4 cells'],
    [table(...ROWS).slice(0, -6), 'cut off within row 4'],
    [table(...ROWS, 'Fatal error: Out of memory, in, export.php, line 7'), 'looks like an error message'],
    [table(...ROWS, 'upstream connection closed'), 'has 1 of 4 cells'],
    [table(ROWS[0]), 'no longer lists 2 of its 3 open jobs'],
    [table(), 'listed no jobs'],
  ]) {
    expect(await read({ body })).toMatchObject({
      status: 'failed',
      isHeld: true,
      failure: expect.stringContaining(why),
    });
    expect(await jobsOf(employer)).toEqual(jobs);
  }
  await server.drain();
  const mails = () => server.mailbox.to(employer.email, /job feed/);
  expect(mails()).toMatchObject([
    { text: expect.stringMatching(/answered with JSON[^]*\/employer\/imports/) },
  ]);

  expect(await read({ body: table(...ROWS) })).toMatchObject({ status: 'done', counts: { unchanged: 3 } });
  await read({ status: 503 });
  await server.drain();
  expect(mails()).toHaveLength(1);
  await read({ status: 503 });
  await server.drain();
  expect(mails().at(1).subject).toBe('Your job feed could not be read');
});

test('a table that is cut off between its rows closes nothing, where its length or its last line break tells', async () => {
  const employer = await server.employer();
  const lines = (...rows) => `${table(...rows).trimEnd()}\n`;
  const { read } = await subscribe(employer, lines(...ROWS));
  const shorter = lines(ROWS[0], ROWS[1]);
  expect(await read({ body: shorter.trimEnd() })).toMatchObject({
    isHeld: true,
    failure: expect.stringContaining('cut off at row 3'),
  });
  for (const headers of [{ 'Content-Length': lines(...ROWS).length }, {}]) {
    const handle = (request, response) =>
      response.writeHead(200, headers).write(shorter, () => request.socket.end());
    expect((await read({ handle })).failure).toContain('its answer was cut off');
  }
  expect(Object.values(await statuses(employer))).toEqual(['active', 'active', 'active']);
  expect((await read({ handle: null, body: shorter })).counts.closed).toBe(1);
});

test('the preview of a held read names what confirming it then does', async () => {
  const employer = await server.employer();
  const { read } = await subscribe(employer, listing('Baker', 'Cook', 'Pilot', 'Poet'));
  await subscribe(employer, listing('Pilot'));
  const held = await read({ body: listing('Baker', 'Smith') });
  expect(await employer.previewImport({ id: held.id })).toMatchObject({
    closing: { count: 2, jobs: [{ title: 'Cook' }, { title: 'Poet' }] },
    rows: [{ result: 'created', job: { title: 'Smith' } }],
  });
  expect((await confirmed(employer, held)).counts).toMatchObject({ closed: 2, created: 1, unchanged: 1 });
  expect((await refusalOf(employer.previewImport({ id: held.id }))).status).toBe(409);
});

test('an item that is an error message is not published', async () => {
  const employer = await server.employer();
  const { read } = await subscribe(employer, listing('Baker', 'Error Handling Engineer'));
  expect((await read({ body: listing('Error: could not load jobs') })).isHeld).toBe(true);
  expect((await read({ body: listing('Baker', 'Error Handling Engineer', 'Cook') })).counts.created).toBe(1);
  expect(Object.values(await statuses(employer))).toEqual(['active', 'active', 'active']);
});

test('confirming applies the read that was held, once, and not one that a newer read has replaced', async () => {
  const employer = await server.employer();
  const { feed, read } = await subscribe(employer, table(...ROWS));
  const stale = await read({ body: table() });
  const held = await read({ body: 'Id,Title\n1,Baker\n2,Cook\n3,Poet' });
  expect((await refusalOf(employer.confirmImport({ id: stale.id }))).status).toBe(404);
  expect((await refusalOf((await server.employer()).confirmImport({ id: held.id }))).status).toBe(404);
  const jobs = await jobsOf(employer);
  expect(await confirmed(employer, held)).toMatchObject({ status: 'done', isHeld: false, failure: null });
  expect(await jobsOf(employer)).toEqual(jobs);
  expect((await read({})).status).toBe('done');

  const emptied = await read({ body: 'Id,Title' });
  feed.body = table(...ROWS);
  await Promise.all([confirmed(employer, emptied), confirmed(employer, emptied)]);
  expect((await confirmed(employer, emptied)).counts.closed).toBe(3);
  const quiet = await read({ body: 'Id,Title' });
  expect(quiet.status).toBe('done');
  expect((await refusalOf(employer.confirmImport({ id: quiet.id }))).status).toBe(409);
  expect((await read({ body: table(...ROWS) })).counts).toMatchObject({ created: 0, updated: 3 });
});

test('a job in two feeds stays open until it has left both, and they do not undo each other', async () => {
  const employer = await server.employer();
  const first = await subscribe(employer, table(ROWS[0], ROWS[1]));
  const second = await subscribe(
    employer,
    table('1,Poet,Oslo,Write our verse.', '2,Baker,Oslo,Bake our bread.'),
  );
  for (const { read } of [first, second])
    expect((await read({})).counts).toMatchObject({ created: 0, updated: 0, unchanged: 2 });
  expect((await first.read({ body: table(ROWS[1]) })).counts.closed).toBe(0);
  expect(await statuses(employer)).toEqual({ Baker: 'active', Cook: 'active', Poet: 'active' });
  expect((await second.read({ body: table('1,Poet,Oslo,Write our verse.') })).counts.closed).toBe(1);
  expect(await statuses(employer)).toEqual({ Baker: 'inactive', Cook: 'active', Poet: 'active' });
});

test('an upload and a feed share a job that is the same, and not one that only has the same number', async () => {
  const employer = await server.employer();
  await imported(employer, table(ROWS[0], '2,Rust Developer,Oslo,Write Rust.'));
  const { read } = await subscribe(employer, table(ROWS[0], '2,Sales Director,Oslo,Sell.'));
  const jobs = await jobsOf(employer);
  expect(jobs.map(({ title }) => title)).toEqual(['Baker', 'Rust Developer', 'Sales Director']);
  expect(
    (await imported(employer, table('1,Baker,Oslo,Run the night shift of another shop.'))).counts.created,
  ).toBe(1);
  expect((await read({})).counts).toMatchObject({ unchanged: 2, closed: 0 });
  expect(await jobsOf(employer)).toEqual(expect.arrayContaining(jobs));
});

test("another company can't read or end a subscription", async () => {
  const { feedId } = await subscribe(await server.employer(), listing('Baker'));
  const other = await server.employer();
  for (const call of ['readImportFeed', 'removeImportFeed'])
    expect((await refusalOf(other[call]({ id: feedId }))).status).toBe(404);
  expect((await other.listImportFeeds()).feeds).toEqual([]);
});

test('a feed is read every hour, until the subscription ends', async () => {
  let employer = await server.employer();
  const { feed, feedId } = await subscribe(employer, listing('Baker', 'Cook'));
  async function anHourLater() {
    await server.skip(3700);
    employer = await server.employer({ email: employer.email });
  }

  feed.body = listing('Cook', 'Poet');
  await anHourLater();
  const lastRead = async () => (await employer.listImportFeeds()).feeds[0].lastRead;
  await expect
    .poll(lastRead, { timeout: 60_000 })
    .toMatchObject({ status: 'done', counts: { created: 1, unchanged: 1, closed: 1 } });
  expect(await statuses(employer)).toEqual({ Baker: 'inactive', Cook: 'active', Poet: 'active' });

  await employer.removeImportFeed({ id: feedId });
  await anHourLater();
  expect(feed.requests).toHaveLength(2);
  expect((await employer.listImports()).count).toBe(2);
  expect(await statuses(employer)).toEqual({ Baker: 'inactive', Cook: 'active', Poet: 'active' });
});

test("a company's feed is read while another's feeds hang", async () => {
  const [stuck, waiting] = [await server.employer(), await server.employer()];
  const { read } = await subscribe(waiting, listing('Baker'));
  const feeds = [];
  for (const title of ['Cook', 'Pilot', 'Poet', 'Smith']) feeds.push(await subscribe(stuck, listing(title)));
  const hanging = [];
  for (const { feed, feedId } of feeds) {
    feed.handle = (_request, response) => hanging.push(response);
    await stuck.readImportFeed({ id: feedId });
  }
  await expect.poll(() => hanging.length).toBe(3);
  expect((await read({ body: listing('Baker', 'Miller') })).counts.created).toBe(1);
  expect(hanging.filter(({ closed }) => !closed)).toHaveLength(3);
});

test('a column that was known by its values is still read on a day when they tell nothing', async () => {
  const employer = await server.employer();
  const table = (place) => `Id,Title,Description,Job geo address\n1,Baker,Knead the dough.,${place}\n`;
  const { read } = await subscribe(employer, table('Germany'));
  expect(await read({ body: table('Kleinkleckersdorf') })).toMatchObject({ status: 'done' });
  expect(await jobsOf(employer)).toMatchObject([{ location: 'Kleinkleckersdorf' }]);
});

test('a column that is known only by its values may come and go, and no job is doubled or closed', async () => {
  const employer = await server.employer();
  const table = (link) =>
    `Title,Description,Source URL\nBaker,Knead the dough.,${link('1')}\nCook,Stir the soup.,${link('2')}\n`;
  const [bare, linked] = [table(() => ''), table((id) => `https://example.com/${id}`)];
  const { read } = await subscribe(employer, bare);
  for (const body of [linked, bare, linked])
    expect(await read({ body })).toMatchObject({ status: 'done', counts: { created: 0, closed: 0 } });
  expect(await jobsOf(employer)).toHaveLength(2);
});

test("a feed that was read as a plain table is not held when its hiring system's reader takes over", async () => {
  const employer = await server.employer();
  const cook = {
    id: 'a1b2c3d4',
    title: 'Cook',
    description: 'Soup.',
    url: 'https://jobs.workable.com/view/a1/cook',
  };
  const { read } = await subscribe(employer, JSON.stringify([cook]));
  expect(await read({ body: JSON.stringify([{ ...cook, company: { title: 'Larch' } }]) })).toMatchObject({
    status: 'done',
    format: 'workable',
    counts: { created: 0, unchanged: 1, closed: 0 },
  });
});
