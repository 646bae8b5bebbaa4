import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { newAddress } from '../support/clients.js';
import { useServer } from '../support/server.js';
import { listenAs } from '../support/sockets.js';

const METRICS_TOKEN = 'a-token-for-the-scraper-only';
const server = useServer({ METRICS_TOKEN });
const scrape = (token) => server.visitor({ token }).fetch('/metrics');

async function samples() {
  const lines = (await (await scrape(METRICS_TOKEN)).text()).trimEnd().split('\n');
  const pairs = lines
    .filter((line) => /^(farhire|process)_/.test(line))
    .map((line) => /^(\w+(?:\{.+\})?) ([\d.e+-]+)$/.exec(line));
  return Object.fromEntries(pairs.map(([, series, value]) => [series, Number(value)]));
}

test('requests are counted by route and status, and no path makes a series of its own', async () => {
  const ids = [randomUUID(), randomUUID(), randomUUID()];
  for (const id of ids)
    for (const path of [`/api/public/jobs/${id}`, `/${id}`]) await (await fetch(server.url + path)).text();
  const found = await samples();
  const series = (suffix, bound = '') =>
    found[
      `farhire_http_request_duration_seconds_${suffix}{${bound}method="GET",route="/api/public/jobs/:id",status="404"}`
    ];
  expect([series('count'), series('bucket', 'le="+Inf",')]).toEqual([3, 3]);
  expect(series('sum')).toBeGreaterThan(0);
  expect(Object.keys(found).join()).not.toContain(ids[0]);
});

test('sockets, failed mail and the process are measured', async () => {
  await listenAs(server, await server.seeker());
  server.mailbox.refuseWith(550);
  await server.visitor().sendLoginCode({ email: newAddress() });
  await server.drain();
  server.mailbox.refuseWith(null);
  const found = await samples();
  expect(found).toMatchObject({
    farhire_open_sockets: 1,
    farhire_database_up: 1,
    'farhire_outbox_tasks{kind="mail",state="failed"}': 1,
    'farhire_outbox_tasks{kind="mail",state="due"}': 0,
    'farhire_outbox_tasks{kind="close-unanswered",state="scheduled"}': 1,
  });
  expect(found.process_resident_memory_bytes).toBeGreaterThan(10_000_000);
});

test('they need the token, and without the setting they do not exist', async () => {
  for (const token of [undefined, 'wrong', (await server.seeker()).accessToken])
    expect((await scrape(token)).status).toBe(401);
  await server.restart({ METRICS_TOKEN: '' });
  for (const token of [undefined, METRICS_TOKEN]) expect((await scrape(token)).status).toBe(404);
});
