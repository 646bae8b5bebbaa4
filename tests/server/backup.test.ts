import { once } from 'node:events';
import { createWriteStream, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '../../src/server/backup/restore-backup.js';
import { readConfig } from '../../src/server/config.js';
import { removeUnusedFiles } from '../../src/server/modules/files/remove-files.js';
import { MIGRATIONS } from '../../src/server/platform/database/migrate.js';
import { isStored } from '../../src/server/platform/files/file-store.js';
import { backUp, furnish, inspect, newBackupPath, restore, rowsIn, tablesIn } from '../support/backups.js';
import { farhire, launch } from '../support/command-line.js';
import { install, serve } from '../support/deployment.js';
import { upload } from '../support/files.js';
import { useServer } from '../support/server.js';
import { expectStored, resumeBytes, startTraffic } from '../support/traffic.js';

const refusal = (words) => ({ status: 1, stderr: expect.stringMatching(words) });
const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true }).filter(
    (name) => statSync(join(folder, name)).isFile() && !name.includes('sqlite'),
  );

test('a backup taken under writes restores with every row and file', async () => {
  const source = await install();
  const server = await serve(source);
  const expectFurnished = await furnish(server, source.settings);
  const traffic = await startTraffic(server);
  await traffic.advance();
  const before = structuredClone(traffic.acknowledged);
  const path = await backUp(source.settings);
  expect(traffic.acknowledged.messages.length).toBeGreaterThan(before.messages.length);
  await traffic.stop();
  expect(traffic.interrupted).toEqual({ unanswered: 0, unavailable: 0 });
  expect(statSync(path).mode & 0o777).toBe(0o600);

  const target = await install();
  await restore(path, target.settings);
  await inspect(target.settings, async (storage) => {
    await expectStored(storage, before);
    // A chat's counter and its message are written together, in tables that are copied apart.
    const { rows } = await sql`
      select (select cast(sum(last_seq) as integer) from chats) - (select count(*) from messages) as apart`.execute(
      storage.db,
    );
    expect(rows).toEqual([{ apart: 0 }]);
  });
  await expectFurnished(await serve(target));
});

describe('a backup', () => {
  const server = useServer();

  test('keeps the files that are deleted while it runs, and they are erased afterwards', async () => {
    const seeker = await server.seeker();
    const ids = [];
    for (let count = 0; count < 3; count += 1)
      ids.push((await upload(seeker, resumeBytes(4000), 'resume.txt')).id);
    // Unread, its output holds it up within the first file.
    const { child } = launch(['backup', '-'], server.settings);
    const stdout = child.stdout.pipe(new PassThrough());
    const exited = once(child, 'exit');
    await once(stdout, 'readable');

    await removeUnusedFiles(server.context, ids);
    await server.drain();
    const path = await newBackupPath();
    await pipeline(stdout, createWriteStream(path));
    expect((await exited)[0]).toBe(0);
    expect(await farhire(['restore', '--check', path])).toEqual({
      status: 0,
      stderr: '',
      stdout: expect.stringMatching(/is whole: \d+ rows and 3 files/),
    });

    await server.skip(61);
    for (const id of ids) expect(await isStored(server.context.files, id)).toBe(false);
  });

  test('says so when the store lacks a file, and never writes over another backup', async () => {
    const { id } = await upload(await server.seeker());
    await server.context.files.remove(id);
    onTestFinished(() => removeUnusedFiles(server.context, [id]));
    const path = await newBackupPath();
    expect(await farhire(['backup', path], server.settings)).toMatchObject(refusal(/lacks 1 file/));
    expect(await farhire(['backup', path], server.settings)).toMatchObject(refusal(/is there already/));
  });

  test('of nothing is refused, and leaves nothing', async () => {
    const path = await newBackupPath();
    expect(await farhire(['backup', path], (await install()).settings)).toMatchObject(
      refusal(/no data|no installation/),
    );
    expect(readdirSync(dirname(path))).toEqual([]);
  });
});

describe('a restore', () => {
  const server = useServer();
  let bytes;

  async function backupFile(change = (whole) => whole) {
    if (!bytes) {
      await furnish(server, server.settings);
      bytes = readFileSync(await backUp(server.settings));
    }
    const path = await newBackupPath();
    writeFileSync(path, change(Buffer.from(bytes)));
    return path;
  }
  const edited = (from, to) => (whole) => gzipSync(gunzipSync(whole).toString().replace(from, to));

  function addMigration(run) {
    MIGRATIONS['9000-later'] = run;
    onTestFinished(() => delete MIGRATIONS['9000-later']);
  }

  test.each([
    ['cut off', (whole) => whole.subarray(0, whole.length - 200), /damaged/],
    ['short of its last byte', (whole) => whole.subarray(0, -1), /damaged/],
    ['with a flipped bit', (whole) => ((whole[whole.length >> 1] ^= 1), whole), /damaged/],
    ['with a changed row', edited('Lighthouse', 'Nighthouse'), /damaged/],
    ['without its last line', edited(/.*\n$/, ''), /damaged/],
    ['of another kind', () => 'Id,Title', /no backup/],
    ['of a later format', edited('"version":1', '"version":2'), /newer version/],
    ['of a later migration', edited(/"migration":"[^"]+"/, '"migration":"9999-future"'), /newer version/],
  ])('of a file %s is refused before anything is written', async (_name, change, words) => {
    const { settings, folder } = await install();
    expect(await farhire(['restore', await backupFile(change)], settings)).toMatchObject(refusal(words));
    expect(readdirSync(folder)).toEqual([]);
    expect(await tablesIn(settings)).toEqual([]);
  });

  test('into an installation that holds anything is refused', async () => {
    const [path, { settings }] = [await backupFile(), await install()];
    await restore(path, settings);
    const before = await rowsIn(settings);
    expect(await farhire(['restore', path], settings)).toMatchObject(refusal(/Restore into a new/));
    expect(await rowsIn(settings)).toEqual(before);
  });

  test("by a later release fills the tables as they were, and then runs that release's migrations", async () => {
    const [path, { settings }] = [await backupFile(), await install()];
    addMigration(async (db) => {
      await sql`alter table messages rename column text to body`.execute(db);
      await sql`create table word_counts as select length(body) as letters from messages`.execute(db);
    });
    await restoreBackup(readConfig(settings), path, () => undefined);
    expect((await rowsIn(settings)).word_counts).toHaveLength(1);
  });

  test('that fails at its very end leaves nothing, and can be run again', async () => {
    const [path, { settings, folder }] = [await backupFile(), await install()];
    addMigration(() => {
      expect(existsSync(join(folder, 'pages/terms.html'))).toBe(true);
      throw new Error('No room');
    });
    await expect(restoreBackup(readConfig(settings), path, () => undefined)).rejects.toThrow('No room');
    expect([await tablesIn(settings), filesUnder(folder)]).toEqual([[], []]);
    await restore(path, settings);
  });

  test('can read every column, as all hold text or whole numbers', async () => {
    const held = Object.keys(await rowsIn(server.settings));
    const tables = (await server.context.db.withoutPlugins().introspection.getTables()).filter(({ name }) =>
      held.includes(name),
    );
    const types = tables.flatMap(({ columns }) => columns.map(({ dataType }) => dataType.toLowerCase()));
    expect([...new Set(types)].filter((type) => !/^(text|integer|bigint|int[48])$/.test(type))).toEqual([]);
    expect(tables).toHaveLength(held.length);
  });
});

test('a backup is not piped behind the lines that npm prints', async () => {
  const refused = await farhire(['backup', '-'], { npm_lifecycle_event: 'farhire' });
  expect(refused).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('npm run -s') });
});
