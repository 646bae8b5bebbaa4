import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { unzipSync } from 'fflate';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { readConfig } from '../../src/server/config.js';
import { openContext } from '../../src/server/open-context.js';
import { restore } from '../support/backups.js';
import { peopleOf } from '../support/clients.js';
import { farhireServe } from '../support/command-line.js';
import { createInstallation } from '../support/installation.js';

const RELEASES = 'tests/fixtures/releases';

async function newInstallation() {
  const installation = await createInstallation();
  onTestFinished(installation.remove);
  return installation;
}

function unpack(release, folder) {
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(RELEASES, release, 'data.zip'))))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

function query(folder, statement) {
  const database = new Database(join(folder, 'farhire.sqlite'));
  const rows = database.prepare(statement).all();
  database.close();
  return rows;
}

const migrated = async ({ settings }) => (await openContext(readConfig(settings))).close();
const schemaOf = ({ folder }) => query(folder, 'select name, sql from sqlite_schema order by name');

/** What the demo's people stored, as they find it through the API. */
async function expectDemoData({ settings, mailbox }) {
  const { url } = await farhireServe(settings);
  const people = peopleOf({ url, mailbox });
  const employer = await people.seeker({ email: 'employer@example.com' });
  const seeker = await people.seeker({ email: 'seeker@example.com' });
  expect(employer.user.company.name).toBe('Tidewater Labs');

  const { applications } = await seeker.listApplications({});
  const { items: jobs } = await employer.listCompanyJobs({ userId: employer.id });
  const { jobId } = applications.find((application) => jobs.some(({ id }) => id === application.jobId));
  const { applicants } = await employer.listApplicants({ jobId });
  const { pathname, search } = new URL(applicants.find(({ userId }) => userId === seeker.id).resume.url);
  expect(await (await fetch(url + pathname + search)).text()).toMatch(/^%PDF[^]*seeker@example\.com/);

  const { chats } = await seeker.listChats({});
  expect((await employer.listMessages({ chatId: chats[0].id })).messages).toHaveLength(2);
  expect((await employer.listSites({})).sites).toMatchObject([{ name: 'Career site' }]);
  expect((await employer.searchCandidates({ query: seeker.user.lastName })).candidates).toMatchObject([
    { id: seeker.id },
  ]);
}

describe.each(readdirSync(RELEASES))('what release %s stored', (release) => {
  test.skipIf(inject('postgresUrl'))(
    'opens with every row, and with the schema of a new database',
    async () => {
      const [stored, opened, fresh] = [
        await newInstallation(),
        await newInstallation(),
        await newInstallation(),
      ];
      for (const { folder } of [stored, opened]) unpack(release, folder);
      await Promise.all([opened, fresh].map(migrated));
      // This is what fails when a released migration is edited.
      expect(schemaOf(opened)).toEqual(schemaOf(fresh));

      const tables = query(
        stored.folder,
        "select name from pragma_table_list where type = 'table' and name not like 'sqlite%'",
      );
      for (const { name } of tables.filter((table) => table.name !== 'migrations'))
        expect(query(opened.folder, `select * from ${name}`), name).toMatchObject(
          query(stored.folder, `select * from ${name}`),
        );
      await expectDemoData(opened);
      if (release < '1.2')
        expect(query(opened.folder, 'select distinct access from company_members')).toEqual([
          { access: 'admin' },
        ]);
    },
  );

  test('restores from its backup', async () => {
    const installation = await newInstallation();
    await restore(join(RELEASES, release, 'backup.gz'), installation.settings);
    await expectDemoData(installation);
  });
});

test.skipIf(inject('postgresUrl'))('sharing that was stopped under the first release ends', async () => {
  const installation = await newInstallation();
  unpack(readdirSync(RELEASES)[0], installation.folder);
  const change = (statement) => query(installation.folder, `${statement} returning *`);
  change('delete from site_consents');
  const [agreed, ...stopped] = change('update applications set shares_profile = 1 where site_id is not null');
  change(
    `insert into site_consents values ('${agreed.user_id}', '${agreed.site_id}', 'https://a.example', '')`,
  );
  await migrated(installation);

  const ended = query(installation.folder, 'select id from applications where shares_profile = 0');
  const others = stopped.filter((row) => row.user_id !== agreed.user_id);
  expect(others).not.toEqual([]);
  expect(ended.map(({ id }) => id).sort()).toEqual(others.map(({ id }) => id).sort());
});
