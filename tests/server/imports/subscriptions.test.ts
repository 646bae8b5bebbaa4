import { expect, test } from 'vitest';
import { refusalOf } from '../../support/clients.js';
import { finished, jobsOf, startFeed } from '../../support/imports.js';
import { useServer } from '../../support/server.js';

const server = useServer({ ALLOW_PRIVATE_URLS: 'on' });

const job = (title, description = 'Work.') =>
  `<job><referencenumber>${title}</referencenumber><title>${title}</title><description>${description}</description></job>`;
const listing = (...titles) => `<source>${titles.map((title) => job(title)).join('')}</source>`;

async function subscribe(employer, body) {
  const feed = await startFeed(body);
  const { id } = (await employer.fetchImport({ url: feed.url })).import;
  await employer.startImport({ id, subscribe: true });
  const { feedId } = await finished(employer, id);
  async function read(changes) {
    Object.assign(feed, changes);
    return finished(employer, (await employer.readImportFeed({ id: feedId })).import.id);
  }
  return { feed, feedId, read };
}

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
