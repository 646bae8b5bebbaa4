import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectAccessible, useBrowser } from '../support/browser.js';
import { newAddress } from '../support/clients.js';
import { titlesIn, useScene } from '../support/embed-scene.js';
import { button, fillApplication, scriptTag, sendWithCode, startExample } from '../support/embed.js';
import { screenshots } from '../support/screenshots.js';
import { useServer } from '../support/server.js';

const server = useServer();
const browser = useBrowser();
const scene = useScene(server, browser);

async function openExample(folder) {
  const { origin, values } = await startExample(folder);
  const { key } = await scene.employer.addSite({ origins: [origin] });
  Object.assign(values, {
    url: server.url,
    key,
    jobId: scene.jobs.backend.id,
    candidateId: scene.candidate.id,
  });
  const page = await browser.newPage();
  await page.goto(origin);
  return page;
}

test('all four elements work under the strictest policy, and share one session', async () => {
  const allowed = ['script', 'connect', 'img'].map((kind) => `${kind}-src ${server.url}`).join('; ');
  const policy = `default-src 'none'; ${allowed}; require-trusted-types-for 'script'; trusted-types 'none'`;
  const { page, events } = await scene.open(scene.allFour(), {
    headers: { 'Content-Security-Policy': policy },
    path: '/?utm_source=newsletter',
  });
  await expect.poll(async () => (await events('ready')).length).toBe(4);
  await expect
    .poll(() => page.locator('[part=candidate] img').evaluate((photo) => photo.naturalWidth))
    .toBe(1);

  const address = newAddress();
  await button(page, 'Join us').click();
  await fillApplication(page, address);
  await sendWithCode(page, server.mailbox, address);
  await button(page, 'Done').click();
  await button(page, 'Ada Okafor').waitFor();
  await page.locator('[part=job]', { hasText: 'Backend Engineer' }).getByText('Applied').waitFor();
  const [applicant] = await scene.applicantsOf(scene.jobs.backend, address);
  expect(applicant).toMatchObject({ utmSource: 'newsletter', country: 'BR', timeZone: 'America/Sao_Paulo' });
  expect(await events('apply')).toEqual([
    { name: 'apply', tag: 'farhire-apply-button', jobId: scene.jobs.backend.id, applicationId: applicant.id },
  ]);
  expect(await events('login')).toEqual([
    { name: 'login', tag: 'farhire-apply-button', userId: applicant.userId },
  ]);

  // A returning candidate needs two clicks.
  await page.getByRole('link', { name: 'Product Designer' }).click();
  await button(page, 'Apply').click();
  await button(page, 'Send application').click();
  await button(page, 'Done').click();
  expect(await scene.applicantsOf(scene.jobs.designer, address)).toMatchObject([
    { resume: { id: applicant.resume.id } },
  ]);
  expect(JSON.parse(await page.locator('script[type="application/ld+json"]').textContent()).title).toBe(
    'Product Designer',
  );

  await button(page, 'All jobs').click();
  await button(page, 'My applications').click();
  const application = page.locator('[part=application]', { hasText: 'Backend Engineer' });
  await button(application, 'Withdraw').click();
  await screenshots(page, 'my-applications');
  await button(application, 'Withdraw').click();
  await button(page, 'Join us').waitFor();
  await button(page, 'Sign out').click();
  await expect.poll(() => events('logout')).toHaveLength(1);
});

test('hostile styles change nothing, and the host is left as it was', async () => {
  const { page, events } = await scene.open(
    `<style>body{font-family:system-ui,sans-serif} h1{display:none} main{width:700px;margin:0 auto} .trap{display:grid;gap:16px}</style>
     <div class="trap">${scene.allFour()}</div>
     <script>localStorage.token = 'theirs'; var before = Object.keys(window)</script>`,
  );
  await expect.poll(async () => (await events('ready')).length).toBe(4);
  expect(
    await page.evaluate(() => ({
      globals: Object.keys(window).filter(
        (name) => !globalThis.before.includes(name) && !/^_+(playwright|pw)/i.test(name),
      ),
      sheets: [document.styleSheets.length, document.adoptedStyleSheets.length],
      stored: { ...localStorage, ...sessionStorage },
      cookie: document.cookie,
    })),
  ).toEqual({ globals: [], sheets: [1, 0], stored: { token: 'theirs' }, cookie: '' });
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);

  // Every box, colour and font in the shadow roots.
  const looks = () =>
    page.locator('.trap > *').evaluateAll((elements) =>
      elements.flatMap((element) =>
        [...element.shadowRoot.querySelectorAll(':not(slot,option)'), ...element.children].map((node) => {
          const { color, backgroundColor, font, letterSpacing, textTransform } = getComputedStyle(node);
          const { width, height } = node.getBoundingClientRect();
          return [
            node.localName,
            width,
            height,
            color,
            backgroundColor,
            font,
            letterSpacing,
            textTransform,
          ].join(' ');
        }),
      ),
    );
  await button(page, 'Join us').click();
  await page.getByLabel('First name').waitFor();
  const [calm, place] = [await looks(), await page.getByRole('dialog').boundingBox()];
  await page.addStyleTag({ content: readFileSync('examples/strict-csp/hostile.css', 'utf8') });
  expect(await looks()).toEqual(calm);
  await page.addStyleTag({ content: '.trap{height:40px}' });
  expect(await page.getByRole('dialog').boundingBox()).toEqual(place);

  await fillApplication(page, newAddress());
  const added = () => page.evaluate(() => Object.keys(localStorage).sort());
  await expect.poll(added).toEqual(['farhire:drafts', 'token']);
});

test('two scripts, two boards, and elements that come late, move and change', async () => {
  const requests = [];
  const { page, site } = await scene.open(
    `<farhire-job-board id="one" query="designer"></farhire-job-board><farhire-job-board id="two"></farhire-job-board>
     <script>two.query = 'analyst'</script>`,
    { prepare: (opened) => opened.on('request', (request) => requests.push(request.url())) },
  );
  const [one, two] = [page.locator('#one'), page.locator('#two')];
  await expect.poll(() => titlesIn(one)).toEqual(['Product Designer']);
  await expect.poll(() => titlesIn(two)).toEqual(['Data Analyst']);
  expect(requests.filter((url) => url.includes('query=designer'))).toHaveLength(1);
  expect(requests.filter((url) => url.includes('/embed/'))).toHaveLength(2);
  await page.evaluate(
    (tag) => document.body.append(document.createRange().createContextualFragment(tag)),
    scriptTag(server, site.key),
  );

  await one.locator('[part=search]').fill('backend');
  await expect.poll(() => titlesIn(one)).toEqual(['Backend Engineer']);
  await one.evaluate((board) => document.body.append(board));
  expect(await one.locator('[part=search]').inputValue()).toBe('backend');
  expect(await titlesIn(two)).toEqual(['Data Analyst']);

  await two.evaluate((board) => (board.removeAttribute('query'), (board.pageSize = 2)));
  await expect.poll(() => titlesIn(two)).toHaveLength(2);
  await button(two, 'Show more').click();
  await expect.poll(() => titlesIn(two)).toHaveLength(3);

  const isMountedWhileDetached = await page.evaluate(() => {
    const late = Object.assign(document.createElement('farhire-job-board'), { id: 'late', country: 'de' });
    const isMounted = late.shadowRoot.hasChildNodes();
    document.body.append(late);
    return isMounted;
  });
  expect(isMountedWhileDetached).toBe(false);
  await expect.poll(() => titlesIn(page.locator('#late'))).toEqual(['Data Analyst', 'Product Designer']);
});

test('mounting and removing 200 times leaves no listener, element or request', async () => {
  const { page, events } = await scene.open(`<div id="stage">${scene.allFour()}</div>`);
  await expect.poll(async () => (await events('ready')).length).toBe(4);
  const devtools = await page.context().newCDPSession(page);
  const alive = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    return { nodes, jsEventListeners };
  };
  const cycle = (times) =>
    page.evaluate(
      async ([html, count]) => {
        for (let round = 0; round < count; round++) {
          globalThis.stage.innerHTML = html;
          await new Promise((resolve) => setTimeout(resolve, round % 10 ? 0 : 60));
        }
        globalThis.stage.replaceChildren();
      },
      [scene.allFour(), times],
    );
  const open = new Set();
  page.on('request', (request) => open.add(request));
  for (const ended of ['requestfinished', 'requestfailed']) page.on(ended, (request) => open.delete(request));
  const before = await alive();
  // Never answered, so only an abort can end them.
  await page.route('**/api/**', () => undefined);
  await cycle(200);
  await expect.poll(() => open.size).toBe(0);
  await expect.poll(async () => (await alive()).jsEventListeners).toBeLessThan(before.jsEventListeners);
  expect((await alive()).nodes).toBeLessThan(before.nodes);
  expect(await events('error')).toEqual([]);
});

test('the strict example works through to a sent application', async () => {
  const page = await openExample('examples/strict-csp');
  await page.getByRole('link', { name: 'Lena Vogt' }).waitFor();
  await screenshots(page, 'strict');
  const address = newAddress();
  await button(page, 'Apply for our newest job').click();
  await fillApplication(page, address);
  await sendWithCode(page, server.mailbox, address);
  expect(await scene.applicantsOf(scene.jobs.backend, address)).toHaveLength(1);
});

test('the React example routes, listens and changes language around the bundled elements', async () => {
  const page = await openExample('dist/examples/react-app');
  await page.getByRole('link', { name: 'Data Analyst' }).click();
  await page.getByText('Jobs opened on this visit: 1').waitFor();
  await page.getByRole('link', { name: 'Spotlight' }).click();
  await page.getByRole('link', { name: 'Lena Vogt' }).waitFor();
  await page.goBack();
  await page.getByRole('heading', { name: 'Data Analyst' }).waitFor();
  await page.getByRole('link', { name: 'Jobs', exact: true }).click();
  await page.getByRole('link', { name: 'Data Analyst' }).waitFor();
  for (const [language, line] of [
    ['es', 'Contrata en cualquier país'],
    ['fr', 'Recrute dans tous les pays'],
    ['pt', 'Contrata em qualquer país'],
    ['de', /70\.000\s€ – 90\.000\s€ pro Jahr/],
  ]) {
    await page.getByLabel('Language of the widgets').selectOption(language);
    await page.getByText(line).waitFor();
  }
  await expectAccessible(page);
  await screenshots(page, 'react');
});
