import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { NOTICES } from '../../src/server/modules/applications/applying/notices.js';
import { WebSocket } from 'ws';
import { createApi } from '../../src/core/api/api-client.js';
import { CLOSE_CODES } from '../../src/core/contract/socket.js';
import { createRealtime } from '../../src/core/realtime/realtime.js';
import { createConversation } from '../../src/core/stores/conversation.js';
import { startBalancer } from '../support/balancer.js';
import { clientFor, newAddress, peopleOf, refusalOf } from '../support/clients.js';
import { farhire } from '../support/command-line.js';
import { startChat } from '../support/conversations.js';
import { expectHealthy, install, newS3Settings, ownPostgres, serve } from '../support/deployment.js';
import { pdfBytes, upload } from '../support/files.js';
import { draftOf, finished } from '../support/imports.js';
import { freePort } from '../support/programs.js';
import { startReceiver } from '../support/receiver.js';
import { listenAs, openSocket } from '../support/sockets.js';
import { expectNothingLost, startTraffic } from '../support/traffic.js';

const patience = { timeout: 300_000 };

/** Two processes that start at once on an empty database, and share no folder. */
async function startTwo(overrides) {
  const cluster = await ownPostgres();
  const ports = await Promise.all([freePort(), freePort()]);
  const { url } = await startBalancer(ports);
  const installation = await install({
    DATABASE_URL: cluster.url,
    PUBLIC_URL: url,
    ...newS3Settings(),
    ...overrides,
  });
  const { mailbox, folder } = installation;
  const start = (index) =>
    serve({
      mailbox,
      settings: { ...installation.settings, PORT: String(ports[index]), DATA_DIR: join(folder, `${index}`) },
    });
  const [one, other] = await Promise.all([start(0), start(1)]);
  return { cluster, installation, one, other, start, either: { url, ...peopleOf({ url, mailbox }) } };
}

const on = (server, person) => clientFor(server.url, { token: person.accessToken });

async function query({ url }, text, values) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** A chat as the dashboard holds it open. Returns a way to read its texts. */
async function openChat({ url }, person, chatId) {
  const base = `${url}/api`;
  const tokens = { accessToken: () => person.accessToken, refresh: async () => true };
  const realtime = createRealtime({ base, tokens, createSocket: (address) => new WebSocket(address) });
  const conversation = createConversation(createApi({ base, fetch: on({ url }, person).fetch }), chatId);
  onTestFinished(realtime.close);
  onTestFinished(conversation.follow(realtime));
  realtime.open(person.id);
  await expect.poll(() => realtime.$status.get()).toBe('open');
  await conversation.sync();
  return () => conversation.$state.get().messages.map(({ text }) => text);
}

test('what is done on one process is seen on the other', patience, async () => {
  const { installation, one, other } = await startTwo();
  const { employer, seeker, chatId } = await startChat(one);
  const [here, there] = [await listenAs(one, seeker), await listenAs(other, seeker)];
  const sent = [];
  for (const text of ['Hello', '€'.repeat(10_000), 'Bye'])
    sent.push((await employer.sendMessage({ chatId, text })).message);
  expect(await there.received('message.created', 3)).toEqual(sent);
  expect(await here.received('message.created', 3)).toEqual(sent);

  const { pathname, search } = new URL((await upload(seeker)).url);
  expect(Buffer.from(await (await fetch(other.url + pathname + search)).arrayBuffer())).toEqual(pdfBytes());
  const draft = await draftOf(employer, 'Id,Title,Description\n1,Ferry Pilot,Steer.');
  await on(other, employer).startImport({ id: draft.id });
  expect((await finished(employer, draft.id)).counts.created).toBe(1);
  for (const index of ['0', '1'])
    expect(readdirSync(join(installation.folder, index))).not.toContain('files');

  await seeker.logOut();
  expect(await there.closed).toBe(CLOSE_CODES.unauthenticated);
});

test(
  'neither shows the board as it was before a change by the other, or by the command line',
  patience,
  async () => {
    const { installation, one, other } = await startTwo();
    const employer = await one.employer();
    const site = await employer.addSite();
    const count = async (server) =>
      (
        await (
          await server.visitor({ origin: site.origins[0] }).fetch(`/api/public/jobs?key=${site.key}`)
        ).json()
      ).count;
    const counts = () => Promise.all([count(one), count(other)]);
    expect(await counts()).toEqual([0, 0]);
    await employer.postJob();
    expect(await counts()).toEqual([1, 1]);
    await farhire(['import', 'tests/fixtures/jobs.csv', '--employer', employer.email], installation.settings);
    expect(await counts()).toEqual([4, 4]);
  },
);

test(
  'mail, webhooks and recurring work happen once, and guesses at a password are counted together',
  patience,
  async () => {
    const { cluster, installation, one, other } = await startTwo({
      ALLOW_PRIVATE_URLS: 'on',
      RATE_LIMITS: 'on',
    });
    const [employer, receiver] = [await one.employer(), await startReceiver()];
    await employer.createWebhook({ url: receiver.url });
    const job = await employer.postJob();
    const servers = Array.from({ length: 12 }, (_unused, index) => (index % 2 ? one : other));
    const seekers = await Promise.all(servers.map((server) => server.seeker()));
    await Promise.all(seekers.map((seeker) => seeker.createApplication({ jobId: job.id })));

    const receipts = () =>
      seekers.map(({ email }) => installation.mailbox.to(email, new RegExp(job.title)).length);
    await expect.poll(receipts).toEqual(seekers.map(() => 1));
    // The other notices wait for their digest.
    await expect.poll(() => installation.mailbox.to(employer.email, /applied/)).toHaveLength(NOTICES.max);
    await expect
      .poll(() => query(cluster, 'select kind from outbox where unique_key is null and attempts > 0'))
      .toEqual([]);
    await expect.poll(() => receiver.calls).toHaveLength(12);
    expect(
      await query(
        cluster,
        `select kind from outbox where payload = 'null' group by kind having count(*) > 1`,
      ),
    ).toEqual([]);

    const email = newAddress();
    const statuses = [];
    for (const server of servers)
      statuses.push((await refusalOf(server.visitor().logIn({ email, password: 'not the one' }))).status);
    expect(statuses.map((status) => status === 429)).toEqual([...Array(10).fill(false), true, true]);

    await Promise.all([one.stop(), other.stop()]);
    const ids = installation.mailbox.received.map(({ messageId }) => messageId);
    expect([new Set(ids).size, receiver.calls.length]).toEqual([ids.length, 12]);
  },
);

test(
  'killing either, or restarting PostgreSQL, loses nothing, and clients carry on by themselves',
  patience,
  async () => {
    const { cluster, installation, one, other, start, either } = await startTwo();
    const { employer, seeker, chatId } = await startChat(either);
    const shown = await openChat(either, seeker, chatId);
    const traffic = await startTraffic(either);
    const said = [];
    async function expectToArrive(server, text) {
      await on(server, employer).sendMessage({ chatId, text });
      said.push(text);
      await expect.poll(shown, { timeout: 60_000 }).toEqual(said);
      await traffic.advance();
    }

    await expectToArrive(one, 'Both are up');
    await one.stop('SIGKILL');
    await expectToArrive(other, 'One is dead');
    const third = await start(0);
    await other.stop('SIGKILL');
    await expectToArrive(third, 'The other is dead');
    const fourth = await start(1);
    cluster.halt('immediate');
    cluster.start();
    for (const server of [third, fourth]) {
      await expectHealthy(server);
      await expectToArrive(server, `After the restart, through ${server.url}`);
    }

    await traffic.stop();
    await Promise.all([third.stop(), fourth.stop()]);
    expect(traffic.interrupted.unanswered).toBeGreaterThan(0);
    await expectNothingLost(installation, traffic.acknowledged);
  },
);

test(
  'after a time without events, chats catch up and ended sessions are not connected',
  patience,
  async () => {
    const { cluster, one, other } = await startTwo();
    const { employer, seeker, chatId } = await startChat(one);
    const shown = await openChat(other, seeker, chatId);
    const leaver = await one.seeker();
    const leaverSocket = await listenAs(other, leaver);

    // Open connections go on working, and those for events cannot come back until this is lifted.
    const outside = { url: cluster.url.replace(/postgres$/, 'template1') };
    await query(outside, 'alter database postgres allow_connections false');
    await query(
      outside,
      `select pg_terminate_backend(pid, 10000) from pg_stat_activity where application_name = 'farhire events'`,
    );
    await expect
      .poll(() => employer.sendMessage({ chatId, text: 'Unheard', clientId: 'once' }))
      .toBeDefined();
    await expect.poll(() => leaver.logOut()).toBeDefined();
    await query(outside, 'alter database postgres allow_connections true');

    await expect.poll(shown).toEqual(['Unheard']);
    await leaverSocket.closed;
    const again = await openSocket(other, leaver.id);
    again.send({ action: 'auth', token: leaver.accessToken });
    expect(await again.closed).toBe(CLOSE_CODES.unauthenticated);
  },
);
