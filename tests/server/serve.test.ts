import { readdir, readFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { once } from 'node:events';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../src/server/config.js';
import { openContext } from '../../src/server/open-context.js';
import { clientFor } from '../support/clients.js';
import { farhire, farhireServe } from '../support/command-line.js';
import { createInstallation } from '../support/installation.js';

async function install(overrides) {
  const installation = await createInstallation(overrides);
  onTestFinished(installation.remove);
  return installation;
}

test('without SMTP it starts empty, warns, writes mail to a folder, and has no demo page', async () => {
  const { settings, folder } = await install({ SMTP_URL: undefined });
  const { url, output } = await farhireServe(settings);
  const visitor = clientFor(url);
  expect((await visitor.searchJobs()).count).toBe(0);
  await expect.poll(() => output.stderr).toContain('NO MAIL IS SENT');

  await visitor.sendLoginCode({ email: 'ada@example.com' });
  const mails = async () => (await readdir(join(folder, 'mail'))).filter((name) => name.endsWith('.eml'));
  await expect.poll(mails).toHaveLength(1);
  expect(await readFile(join(folder, 'mail', (await mails())[0]), 'utf8')).toMatch(/^Subject: \d{6} /m);
  expect(await (await fetch(`${url}/demo/mail`)).text()).not.toContain('ada@example.com');
});

test('on SIGTERM it finishes the request under way and ends cleanly', async () => {
  const { url, stop } = await farhireServe((await install()).settings);
  const headers = { 'Content-Type': 'application/json', Expect: '100-continue' };
  const slow = request(`${url}/api/search/jobs`, { method: 'POST', headers });
  await once(slow, 'continue');
  const ended = stop('SIGTERM');
  await expect
    .poll(() =>
      fetch(`${url}/api/health`).then(
        ({ ok }) => ok,
        () => false,
      ),
    )
    .toBe(false);

  const [response] = await once(slow.end('{}'), 'response');
  expect(JSON.parse(await text(response))).toMatchObject({ count: 0 });
  expect((await ended).status).toBe(0);
});

test('a wrong setting, flag or command stops the start with a plain message', async () => {
  expect(await farhire(['serve'], { PORT: 'eighty' })).toMatchObject({
    status: 1,
    stderr: 'PORT must be a whole number from 0 to 65535.\n',
  });
  expect(await farhire(['serve', '--nope'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Unknown option '--nope'/),
  });
  expect(await farhire(['nope'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('farhire serve'),
  });
});

test('a database from a newer version is refused', async () => {
  const { settings } = await install();
  const { context, close } = await openContext(readConfig(settings));
  await sql`insert into migrations values ('9999-future', '2999-01-01T00:00:00.000Z')`.execute(context.db);
  await close();
  expect(await farhire(['serve'], settings)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('newer version'),
  });
});
