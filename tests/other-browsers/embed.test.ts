import { expect, inject, test } from 'vitest';
import { startPartnerSite } from '../support/browser.js';
import { newAddress } from '../support/clients.js';
import { useScene } from '../support/embed-scene.js';
import { RESUME, scriptTag, siteScriptTag } from '../support/embed.js';
import { startRelay } from '../support/relay.js';
import { useServer } from '../support/server.js';
import { useWebDriver } from '../support/webdriver.js';

const server = useServer();
const scene = useScene(server);
const page = useWebDriver(inject('browserName'));

const TITLES = ['Data Analyst', 'Product Designer', 'Backend Engineer'];
const BOARD = '<farhire-job-board url-sync></farhire-job-board>';
const NONCE = 'c2FsdA==';

// WebDriver has no standard way to read the console.
const NOTE_PROBLEMS = `<script nonce="${NONCE}">
  problems = [];
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation', 'farhire-error'])
    addEventListener(type, (event) => problems.push(type + ': ' + (event.message ?? event.reason ?? (event.violatedDirective && [event.violatedDirective, event.sample, event.sourceFile, event.columnNumber].join(' ')) ?? event.detail?.code)));
</script>`;

const strictPolicy = ({ url }) => ({
  'Content-Security-Policy': `default-src 'none'; script-src ${url} 'nonce-${NONCE}'; style-src 'nonce-${NONCE}'; connect-src ${url}; img-src 'self' ${url}; require-trusted-types-for 'script'; trusted-types 'none'`,
});

const titles = () => page.texts('[part=job] a');

async function applyTo(job) {
  await page.press(job.title);
  await page.one('[part=description]', 'Build the API.');
  expect(await page.url()).toContain(job.id);
  await page.screenshot('job');

  const email = newAddress();
  await page.press('Apply');
  await page.type('input', 'First name', 'Ada');
  await page.type('input', 'Last name', 'Okafor');
  await page.type('input', 'Email', email);
  await page.upload('Résumé', RESUME);
  await page.screenshot('form');
  await page.press('Continue');
  await page.type('input', 'Code', await server.mailbox.code(email));
  await page.press('Send application');
  await page.one('*', 'Application sent');
  await page.screenshot('sent');

  const applicants = await scene.applicantsOf(job, email);
  expect(applicants).toMatchObject([{ country: 'BR', timeZone: 'America/Sao_Paulo' }]);
  expect(Buffer.from(await (await fetch(applicants[0].resume.url)).arrayBuffer())).toEqual(RESUME.buffer);
}

/** Opens a partner's page under a strict policy. The elements' code does not arrive until `release` is called. */
async function open(pageOf) {
  const [partner, relay] = [await startPartnerSite(), await startRelay(server)];
  const { key } = await scene.employer.addSite({ origins: [partner.origin] });
  partner.show(async (url) => {
    const { head = '', ...rest } = await pageOf(relay, key, url);
    return { ...rest, head: NOTE_PROBLEMS + head };
  }, strictPolicy(relay));
  const release = relay.hold(/\/embed\/elements-/);
  await page.goto(partner.origin);
  return release;
}

async function applyAndGoBack() {
  await expect.poll(titles).toEqual(['Backend Engineer']);
  await applyTo(scene.jobs.backend);
  await page.press('Done');
  await page.back();
  await expect.poll(titles).toEqual(['Backend Engineer']);
  expect(await page.evaluate(() => globalThis.problems)).toEqual([]);
}

test('the tag: a visitor searches, opens a job and applies', async () => {
  const release = await open((relay, key) => ({ body: scriptTag(relay, key) + BOARD }));
  release();
  await expect.poll(titles).toEqual(TITLES);
  await page.one('[part=eligibility]', 'Hires from Brazil · you share');
  await page.screenshot('list');
  await page.type('[part=search]', '', 'engineer');
  await applyAndGoBack();
});

const DRAWN_WAYS = {
  "the site's script": (relay, key) => ({ body: siteScriptTag(relay, key) + BOARD }),
  async included(relay, key, url) {
    const drawn = await server.visitor().getDrawnBoard({ key, url, nonce: NONCE });
    return { ...drawn, head: drawn.head + scriptTag(relay, key) };
  },
};

test.each(Object.keys(DRAWN_WAYS))(
  '%s: the list is taken over in place, with a search half typed, and the visitor applies',
  async (way) => {
    const release = await open(DRAWN_WAYS[way]);
    await expect.poll(titles).toEqual(TITLES);
    const [search, box] = [await page.one('[part=search]'), await (await page.one('[part=job]')).getRect()];
    await search.sendKeys('e');
    await page.screenshot('drawn');
    release();
    await expect.poll(page.url).toContain('farhire-q=e');
    await search.sendKeys('ngineer');
    await expect.poll(page.url).toContain('farhire-q=engineer');
    // The results may replace the row between finding and measuring it.
    await expect
      .poll(async () => (await page.one('[part=job]')).getRect())
      .toMatchObject({ x: box.x, width: box.width });
    await applyAndGoBack();
  },
);
