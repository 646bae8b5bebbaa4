import { closeSync, mkdirSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, inject, test } from 'vitest';
import { refusalOf } from '../../support/clients.js';
import { startChat } from '../../support/conversations.js';
import { install, IS_LONG, ownPostgres, report, serve, watchMemory } from '../../support/deployment.js';
import { upload } from '../../support/files.js';
import { findInitdb } from '../../support/postgres.js';
import { findOnPath } from '../../support/programs.js';
import { fileSizeLimitOf, mountSmallDisk } from '../../support/small-disk.js';
import { expectNothingLost, resumeBytes, startTraffic } from '../../support/traffic.js';

const isPostgres = Boolean(inject('postgresUrl'));
const patience = { timeout: 600_000 };
const UNAVAILABLE = { status: 503, code: 'unavailable' };

/** Only the tables: PostgreSQL stops itself when its write-ahead log has no room. */
async function postgresOn(disk) {
  const [cluster, folder] = [await ownPostgres(), join(disk.path, 'tables')];
  mkdirSync(folder);
  cluster.own(folder);
  const client = new pg.Client(cluster.url);
  await client.connect();
  await client.query(`create tablespace small location '${folder}'`);
  await client.query('create database farhire tablespace small');
  await client.end();
  return cluster.url.replace(/postgres$/, 'farhire');
}

/** The log is a file on the same disk. */
async function serveWithLogFile(installation) {
  mkdirSync(installation.settings.DATA_DIR, { recursive: true });
  const log = openSync(join(installation.settings.DATA_DIR, 'log'), 'a');
  return serve(installation, ['ignore', 'pipe', log]).finally(() => closeSync(log));
}

/** A database goes on for as long as its files have room inside them. */
async function writeUntilRefused({ seeker, chatId }) {
  for (let sent = 0; sent < 2000; sent += 1)
    await seeker.sendMessage({ chatId, text: resumeBytes(8).toString() });
}

async function expectToOutlast(what, installation, server, disk, holdsDatabase) {
  const chat = await startChat(server);
  const traffic = await startTraffic(server);
  const memory = watchMemory(server);
  const times = IS_LONG ? 10 : 1;
  for (let time = 0; time < times; time += 1) {
    await traffic.advance();
    disk.fill();
    expect(await refusalOf(upload(chat.seeker, resumeBytes(2000), 'resume.txt'))).toMatchObject(UNAVAILABLE);
    if (holdsDatabase) expect(await refusalOf(writeUntilRefused(chat))).toMatchObject(UNAVAILABLE);
    expect((await server.visitor().searchJobs()).count).toBeGreaterThan(0);
    disk.free();
    await chat.seeker.sendMessage({ chatId: chat.chatId, text: 'There is room again' });
  }
  await traffic.advance();
  await traffic.stop();
  expect(traffic.interrupted.unanswered).toBe(0);
  memory.expectBounded();
  expect((await server.stop()).status).toBe(0);
  expect(readdirSync(join(installation.settings.DATA_DIR, 'scratch'))).toEqual([]);
  await expectNothingLost(installation, traffic.acknowledged);
  report(`${what} ${times} times`, {
    applications: traffic.acknowledged.applications.length,
    ...traffic.interrupted,
  });
}

test(
  'on a full disk writes get a 503 and reads go on, and all is well once there is room',
  patience,
  async ({ skip }) => {
    const disk = mountSmallDisk();
    skip(!disk, 'this user may not mount a tmpfs');
    skip(isPostgres && !findInitdb(), "PostgreSQL's programs are not installed");
    const DATABASE_URL = isPostgres ? await postgresOn(disk) : undefined;
    const installation = await install({ DATA_DIR: join(disk.path, 'data'), DATABASE_URL });
    await expectToOutlast('tmpfs full', installation, await serveWithLogFile(installation), disk, true);
  },
);

test.runIf(findOnPath('prlimit'))('and the same under a limit on the size of files', patience, async () => {
  const installation = await install();
  const server = await serveWithLogFile(installation);
  await expectToOutlast('file-size limit', installation, server, fileSizeLimitOf(server), !isPostgres);
});
