import { setTimeout } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { inTransaction } from '../src/server/context.js';
import { createAccount } from '../src/server/modules/sign-in/new-account.js';
import { openSession } from '../src/server/modules/sign-in/sessions/sessions.js';
import { newAddress, PARTNER } from '../tests/support/clients.js';
import { farhireServe } from '../tests/support/command-line.js';
import { addJobs } from '../tests/support/many-jobs.js';
import { useServer } from '../tests/support/server.js';
import { listenAs } from '../tests/support/sockets.js';
import { elapsedMs, report, residentMegabytes, rounded, SIZES } from './support/figures.js';
import { jobGenerator } from './support/generated-jobs.js';
import { timeFilteredSearches, timeSearches } from './support/search-speed.js';
import { compareThroughput } from './support/throughput.js';

const BATCH = 500;
const SOCKETS = 5000;
const REST_MS = 10_000;

const server = useServer({ LOG_LEVEL: 'warn' });
const searchTimes = [];
let site;

const titled = (subject) => `${subject}: ${server.context.engine}, ${SIZES.at(-1)} jobs`;

beforeAll(async () => {
  const [employer, nextJob] = [await server.employer(), jobGenerator()];
  site = await employer.addSite({ lists: 'marketplace' });
  let stored = 0;
  for (const size of SIZES) {
    for (; stored < size; stored += BATCH)
      await addJobs(server, employer, Array.from({ length: BATCH }, nextJob));
    // Lets the index's housekeeping run, as it does within a minute of an import.
    await server.skip(60);
    searchTimes.push(await timeSearches(server.context));
  }
});

test('search beside a scan of the same jobs', () => {
  const rows = Object.entries(searchTimes.at(-1)).map(([name, { searchMs, scanMs }]) => [
    name,
    {
      'search, ms': rounded(searchMs, 1),
      ...(scanMs && { 'scan, ms': Math.round(scanMs), 'times faster': Math.round(scanMs / searchMs) }),
      [`times slower than at ${SIZES[0]}`]: rounded(searchMs / searchTimes[0][name].searchMs, 1),
    },
  ]);
  expect(rows).not.toEqual([]);
  report(titled('Search'), Object.fromEntries(rows));
});

test('hard queries with six filters', async () => {
  const rows = await timeFilteredSearches(server.context);
  expect(rows.python.ms).toBeGreaterThan(0);
  report(titled('Six filters'), rows);
});

test("the board's first page under 64 connections", async () => {
  const { url } = await farhireServe(server.settings);
  const page = `${url}/api/public/jobs?key=${site.key}`;
  report(titled("The board's first page"), {
    gzip: await compareThroughput(page, { Origin: PARTNER, 'Accept-Encoding': 'gzip' }),
    uncompressed: await compareThroughput(page, { Origin: PARTNER }),
  });
});

test('the Indeed feed, written and then unchanged', async () => {
  const { url } = await farhireServe(server.settings);
  const rows = {};
  let etag;
  for (const name of ['first fetch', 'second fetch', 'with its ETag']) {
    const headers = name === 'with its ETag' ? { 'If-None-Match': etag } : {};
    let response;
    const ms = await elapsedMs(async () => (response = await fetch(`${url}/feeds/indeed.xml`, { headers })));
    etag = response.headers.get('ETag');
    const { byteLength } = await response.arrayBuffer();
    rows[name] = {
      status: response.status,
      'first byte, ms': Math.round(ms),
      'sent, MB': rounded(response.headers.get('Content-Length') / 1e6, 1),
      'XML, MB': rounded(byteLength / 1e6, 1),
    };
  }
  expect(Object.values(rows).map(({ status }) => status)).toEqual([200, 200, 304]);
  report(titled('The Indeed feed'), rows);
});

function signInMany(count) {
  return inTransaction(server.context, async (tx) => {
    const people = [];
    while (people.length < count) {
      const id = await createAccount(tx, newAddress(`person${people.length}`), {});
      people.push({ id, ...(await openSession(tx, { userId: id, userAgent: null })) });
    }
    return people;
  });
}

test('memory at rest and with signed-in sockets', async () => {
  const people = await signInMany(SOCKETS);
  const serving = await farhireServe(server.settings);
  for (const query of ['', 'engineer', 'pyhton', 'senior python'])
    expect((await fetch(`${serving.url}/api/public/jobs?query=${query}`)).status).toBe(200);
  await setTimeout(REST_MS);
  const atRest = residentMegabytes(serving.pid);

  const sockets = [];
  for (let start = 0; start < people.length; start += 100)
    sockets.push(
      ...(await Promise.all(people.slice(start, start + 100).map((one) => listenAs(serving, one)))),
    );
  await setTimeout(REST_MS);
  expect(sockets.filter(({ socket }) => socket.readyState === socket.OPEN)).toHaveLength(SOCKETS);
  report(titled('Resident memory, MB'), {
    'at rest': atRest,
    [`${SOCKETS} sockets`]: residentMegabytes(serving.pid),
  });
});
