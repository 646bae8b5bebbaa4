import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { startPartnerSite, useBrowser } from '../support/browser.js';
import { peopleOf } from '../support/clients.js';
import { farhireServe } from '../support/command-line.js';
import { button, scriptTag } from '../support/embed.js';
import { createInstallation } from '../support/installation.js';
import { useServer } from '../support/server.js';

const server = useServer();
const browser = useBrowser();
const node = (...args) => promisify(execFile)(process.execPath, args);

test('the loader is revalidated, and chunks are precompressed and immutable', async () => {
  const loader = await fetch(`${server.url}/embed/v1.js`);
  expect(loader.headers.get('cache-control')).toBe('no-cache');
  const [entry] = /elements-[\w-]{8}\.js/.exec(await loader.text());
  const { headers } = await fetch(`${server.url}/embed/${entry}`, { headers: { 'Accept-Encoding': 'br' } });
  expect([headers.get('cache-control'), headers.get('content-encoding')]).toEqual([
    'public, max-age=31536000, immutable',
    'br',
  ]);
  expect((await fetch(`${server.url}/embed/views-00000000.js`)).status).toBe(404);
});

test('a page left open across a deploy still gets the chunks of its release', async () => {
  const { folder, settings, mailbox, remove } = await createInstallation({ LOG_LEVEL: 'error' });
  onTestFinished(remove);
  const release = join(folder, 'release');
  for (const path of ['dist/server', 'dist/embed', 'package.json'])
    cpSync(path, join(release, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(release, 'node_modules'), 'junction');
  const serve = (more) =>
    farhireServe({ ...settings, ...more }, [], 'pipe', join(release, 'dist/server/cli.js'));

  const { url, stop } = await serve();
  const employer = await peopleOf({ url, mailbox }).employer();
  await employer.postJob();
  const partner = await startPartnerSite();
  const { key } = await employer.addSite({ origins: [partner.origin] });
  partner.show(`${scriptTag({ url }, key)}<farhire-job-board></farhire-job-board>`);
  const page = await browser.newPage();
  await page.goto(partner.origin);
  await page.locator('[part=job]').waitFor();

  await stop();
  for (const name of readdirSync(join(release, 'dist/embed'))) rmSync(join(release, 'dist/embed', name));
  await serve({ PORT: new URL(url).port });
  await page.getByRole('link', { name: 'Backend Engineer' }).click();
  await button(page, 'Apply').click();
  await page.getByLabel('First name').waitFor();
});

test("a server can import both of the package's entries, and call through the headless one", async () => {
  await (await server.employer()).postJob({ title: 'Hydrologist' });
  const program = `
    const before = Object.keys(globalThis);
    const { defineElements } = await import('farhire/elements');
    const { createClient } = await import('farhire/core');
    defineElements({ origin: '${server.url}' });
    const client = createClient({ origin: '${server.url}/' });
    const { jobs } = await client.searchJobs({ query: 'hydrologist' });
    const refusal = await client.listApplications({}).catch((error) => error);
    console.log(jobs[0].title, refusal.code, ...Object.keys(globalThis).filter((name) => !before.includes(name)));`;
  // The headless client shares the importer's own nanostores, and that library keeps one global.
  expect((await node('--input-type=module', '--eval', program)).stdout).toBe(
    'Hydrologist unauthenticated nanostoresGlobal\n',
  );
});

test("the React example compiles against the package's types", async () => {
  const outcome = await node('node_modules/typescript/bin/tsc', '--project', 'examples/react-app').catch(
    (error) => error,
  );
  expect(outcome.stdout).toBe('');
});

test('the manifest and the reference name what the elements observe', async () => {
  const { declarations } = JSON.parse(readFileSync('dist/library/custom-elements.json', 'utf8')).modules[0];
  const reference = readFileSync('docs/embed-reference.md', 'utf8');
  const partner = await startPartnerSite();
  partner.show(scriptTag(server));
  const page = await browser.newPage();
  await page.goto(partner.origin);
  expect(declarations).toHaveLength(4);
  for (const { tagName, attributes, events, cssParts, cssProperties } of declarations) {
    const observed = await page.evaluate(
      async (tag) => (await customElements.whenDefined(tag)).observedAttributes,
      tagName,
    );
    expect(attributes.map(({ name }) => name)).toEqual(observed);
    for (const { name } of [...attributes, ...events, ...cssParts, ...cssProperties])
      expect(reference).toContain(`\`${name}\``);
  }
});
