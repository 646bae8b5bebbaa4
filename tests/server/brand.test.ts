import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readConfig } from '../../src/server/config.js';
import { startServer } from '../../src/server/start-server.js';
import { newAddress } from '../support/clients.js';
import { PNG_BYTES } from '../support/files.js';
import { useServer } from '../support/server.js';

const server = useServer();
const read = async (path) => (await fetch(server.url + path)).text();

async function fileWith(name, content) {
  const path = join(server.settings.DATA_DIR, name);
  await writeFile(path, content);
  return path;
}

test('by default the page has its usual title', async () => {
  expect(await read('/auth')).toContain('<title>Access Farhire</title>');
});

test('the name, logo and accent reach pages, mail and feeds, with the name as text', async () => {
  const name = 'R&D "Jobs", <b>$&';
  await server.restart({
    SITE_NAME: name,
    SITE_LOGO: await fileWith('logo.png', PNG_BYTES),
    SITE_ACCENT: '#1d4ed8',
  });
  const job = await (await server.employer()).postJob();
  const escaped = 'R&#38;D &#34;Jobs&#34;, &#60;b&#62;$&#38;';

  for (const path of ['/', `/home/job/${job.id}`, '/alerts/unknown/unsubscribe']) {
    const page = await read(path);
    expect(page).toContain(`${escaped}</title>`);
    expect(page.match(/<link rel="icon"[^>]*>/g)).toEqual([expect.stringContaining('/site-logo.png')]);
    expect(page).toContain('href="/accent-1d4ed8.css"');
    expect(page).not.toMatch(/Farhire|<b>/);
  }
  expect(await read('/accent-1d4ed8.css')).toContain('light-dark(#1d4ed8,');
  expect(Buffer.from(await (await fetch(`${server.url}/site-logo.png`)).arrayBuffer())).toEqual(PNG_BYTES);

  const email = newAddress();
  await server.visitor().sendMagicLink({ email });
  const { from, html } = await server.mailbox.next(email);
  expect(from.value).toEqual([{ name, address: 'no-reply@localhost' }]);
  for (const part of [escaped, `${server.url}/site-logo.png`, 'background:#1d4ed8'])
    expect(html).toContain(part);
  expect(html).not.toContain('Farhire');

  expect(await read('/feeds/jobs.rss')).toMatch(/<title>Jobs on R&\S+D .*<image>\s*<url>\S+site-logo.png/s);
  expect(await read('/feeds/indeed.xml')).toMatch(/<publisher>R&\S+D /);
});

test('an SVG logo can run no script, and stays out of feeds', async () => {
  await server.restart({
    SITE_LOGO: await fileWith('logo.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>'),
  });
  const { headers } = await fetch(`${server.url}/site-logo.svg`);
  expect(headers.get('content-type')).toBe('image/svg+xml');
  expect(headers.get('content-security-policy')).toMatch(/default-src 'none'.*sandbox/);
  expect(await read('/feeds/jobs.rss')).not.toContain('site-logo');
});

test('a wrong setting stops the start, with its name', async () => {
  const wrong = [
    ['SITE_LOGO', join(server.settings.DATA_DIR, 'missing.png')],
    ['SITE_LOGO', await fileWith('text.png', 'Not an image')],
    ['SITE_ACCENT', 'red;}body{display:none'],
    ['SITE_NAME', 'Two\nlines'],
    ['ERASE_APPLICATIONS_AFTER_DAYS', '0'],
    ['METRICS_TOKEN', 'short'],
  ];
  for (const [name, value] of wrong)
    await expect(async () => startServer(readConfig({ ...server.settings, [name]: value }))).rejects.toThrow(
      name,
    );
});
