import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { withStorage } from '../../src/server/backup/storage.js';
import { allTables, dataTables, untyped } from '../../src/server/backup/tables.js';
import { readConfig } from '../../src/server/config.js';
import { clientFor } from './clients.js';
import { farhire } from './command-line.js';
import { findableSeeker, startChat } from './conversations.js';
import { PNG_BYTES, upload } from './files.js';
import { draftOf, finished } from './imports.js';

export const AWKWARD_TEXT = 'Zoë 🌍 "said" it\'s \\n; drop table users; --\n\u2028日本語 $1 ?';

export async function newBackupPath() {
  const folder = await mkdtemp(join(tmpdir(), 'farhire-backup-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return join(folder, 'backup.gz');
}

export async function backUp(settings) {
  const path = await newBackupPath();
  const { status, stderr } = await farhire(['backup', path], settings);
  expect(status, stderr).toBe(0);
  return path;
}

export async function restore(path, settings) {
  const { status, stderr } = await farhire(['restore', path], settings);
  expect(status, stderr).toBe(0);
}

export const inspect = (settings, work) => withStorage(readConfig(settings), work);
export const tablesIn = (settings) => inspect(settings, ({ db, engine }) => allTables(db, engine));

/** Every row, in a form that is the same on both engines. */
export function rowsIn(settings) {
  return inspect(settings, async ({ db, engine }) => {
    const tables = {};
    for (const table of await dataTables(db, engine))
      tables[table] = (await untyped(db).selectFrom(table).selectAll().execute())
        .map((row) => JSON.stringify(row))
        .sort();
    return tables;
  });
}

/** A little of each thing that a restore could lose. Returns a check of it, as its people would make it. */
export async function furnish(server, { DATA_DIR }) {
  const { employer, seeker, chatId } = await startChat(server);
  const { message } = await seeker.sendMessage({ chatId, text: AWKWARD_TEXT });
  // A company refers to its logo, which refers to its owner, and so round.
  const logo = await upload(employer, PNG_BYTES, 'logo.png');
  await employer.updateCompany({ id: employer.user.company.id, name: 'Tidewater Labs', logoFileId: logo.id });
  const job = await employer.postJob({ title: 'Lighthouse Keeper' });
  const candidate = await findableSeeker(server, {}, { headline: 'Cartographer' });
  const draft = await draftOf(employer, 'Id,Title,Description\n1,Ferry Pilot,Steer.');
  await mkdir(join(DATA_DIR, 'pages'), { recursive: true });
  await writeFile(join(DATA_DIR, 'pages/terms.html'), '<p>Our own terms.</p>');

  return async function expectFurnished({ url }) {
    const asEmployer = clientFor(url, { token: employer.accessToken });
    expect((await asEmployer.listMessages({ chatId })).messages).toEqual([message]);
    expect(await asEmployer.searchJobs({ query: 'lighthose' })).toMatchObject({
      count: 1,
      jobs: [{ id: job.id }],
    });
    expect(await asEmployer.searchCandidates({ query: 'cartographer' })).toMatchObject({
      candidates: [{ id: candidate.id }],
    });
    const { pathname, search } = new URL(logo.url);
    expect(Buffer.from(await (await fetch(url + pathname + search)).arrayBuffer())).toEqual(PNG_BYTES);
    expect(JSON.stringify(await asEmployer.getLegalPage({ name: 'terms' }))).toContain('Our own terms.');
    await asEmployer.startImport({ id: draft.id });
    expect((await finished(asEmployer, draft.id)).counts.created).toBe(1);
  };
}
