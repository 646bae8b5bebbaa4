import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { readConfig } from '../../src/server/config.js';
import { openFileStore } from '../../src/server/platform/files/open-file-store.js';
import { backUp, furnish, restore, rowsIn } from '../support/backups.js';
import { startBalancer } from '../support/balancer.js';
import { refusalOf } from '../support/clients.js';
import { farhire } from '../support/command-line.js';
import { install, newS3Settings, ownPostgres, serve } from '../support/deployment.js';
import { upload } from '../support/files.js';
import { draftOf, finished } from '../support/imports.js';
import { freePort } from '../support/programs.js';
import { objectsIn } from '../support/s3.js';
import { sha256 } from '../support/traffic.js';

describe.each([
  ['the disk', () => ({})],
  ['S3', newS3Settings],
])('%s', (_name, settingsOf) => {
  test.each([0, 1, 20_000_000])('keeps, reads and removes %i bytes', async (size) => {
    const { settings, folder } = await install(settingsOf());
    const files = await openFileStore(readConfig(settings));
    const bytes = randomBytes(size);
    await writeFile(join(folder, 'new'), bytes);
    await files.put('one', join(folder, 'new'));
    expect(sha256(await buffer(await files.read('one')))).toBe(sha256(bytes));
    if (size > 0) {
      const [start, end] = [size >> 1, Math.min(size - 1, (size >> 1) + 99)];
      expect(await buffer(await files.read('one', { start, end }))).toEqual(bytes.subarray(start, end + 1));
    }
    await files.remove('one');
    await files.remove('one');
    await expect(files.read('one')).rejects.toMatchObject({ code: 'ENOENT' });
  });
});

test('a wrong key or endpoint stops the start, and the key is not shown', async () => {
  const start = async (wrong) =>
    farhire(['serve'], (await install({ ...newS3Settings(), ...wrong })).settings);
  expect(await start({ S3_SECRET_ACCESS_KEY: 'hunter2' })).toMatchObject({
    status: 1,
    stderr: 'The bucket in S3_BUCKET cannot be used. S3 answered PUT with 403 SignatureDoesNotMatch.\n',
  });
  expect(await start({ S3_ENDPOINT: `http://127.0.0.1:${await freePort()}` })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^The bucket in S3_BUCKET cannot be used. S3 cannot be reached/),
  });
});

test('while S3 is away an upload gets a 503, and once it is back all goes on', async () => {
  const s3 = newS3Settings();
  const ports = [new URL(s3.S3_ENDPOINT).port];
  const way = await startBalancer(ports);
  const server = await serve(await install({ ...s3, S3_ENDPOINT: way.url }));
  const employer = await server.employer();
  const draft = await draftOf(employer, 'Id,Title,Description\n1,Ferry Pilot,Steer.');

  const [port] = ports.splice(0, 1, await freePort());
  way.hangUp();
  expect(await refusalOf(upload(employer))).toMatchObject({ status: 503 });
  expect(await refusalOf(employer.startImport({ id: draft.id }))).toMatchObject({ status: 503 });
  ports[0] = port;
  expect(await objectsIn(s3)).toContain(draft.id);
  await upload(employer);
  await employer.startImport({ id: draft.id });
  expect((await finished(employer, draft.id)).counts.created).toBe(1);
});

test(
  'a backup moves an installation from SQLite and the disk onto PostgreSQL and S3, and back',
  { timeout: 300_000 },
  async () => {
    const small = await install();
    const server = await serve(small);
    const expectFurnished = await furnish(server, small.settings);
    await server.stop();
    const rows = await rowsIn(small.settings);

    const large = await install({ DATABASE_URL: (await ownPostgres()).url, ...newS3Settings() });
    await restore(await backUp(small.settings), large.settings);
    expect(await rowsIn(large.settings)).toEqual(rows);
    expect(await objectsIn(large.settings)).toHaveLength(rows.files.length + rows.imports.length);

    const smallAgain = await install();
    await restore(await backUp(large.settings), smallAgain.settings);
    expect(await rowsIn(smallAgain.settings)).toEqual(rows);
    await expectFurnished(await serve(large));
    await expectFurnished(await serve(smallAgain));
  },
);

test('a process that is started without its files says so', async () => {
  const installation = await install(newS3Settings());
  const server = await serve(installation);
  await upload(await server.seeker());
  await server.stop();
  const { output } = await serve({
    ...installation,
    settings: { ...installation.settings, S3_PREFIX: 'elsewhere/' },
  });
  await expect.poll(() => output.stderr).toContain('names a file that is not stored here');
});
