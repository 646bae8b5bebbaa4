import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { newAddress } from '../support/clients.js';
import { titlesIn, useScene } from '../support/embed-scene.js';
import { button, fillApplication, scriptTag, sendWithCode } from '../support/embed.js';
import { useServer } from '../support/server.js';

const server = useServer();
const scene = useScene(server, useBrowser());

const BOARD = '<farhire-job-board url-sync></farhire-job-board>';

/** A visitor who has applied once, on a page with buttons for two more jobs. */
async function returningVisitor(options) {
  const jobs = [];
  for (const title of ['First', 'Second', 'Third']) jobs.push(await scene.employer.postJob({ title }));
  const body = jobs
    .map(({ id, title }) => `<farhire-apply-button job-id="${id}">${title}</farhire-apply-button>`)
    .join('');
  const opened = await scene.open(body, options);
  const address = newAddress();
  await button(opened.page, 'First').click();
  await fillApplication(opened.page, address);
  await sendWithCode(opened.page, server.mailbox, address);
  await button(opened.page, 'Done').click();
  return { ...opened, body, address, job: jobs[1] };
}

async function closeDialog(page) {
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function leaveUnsent(page) {
  await button(page, 'Second').click();
  await page.getByLabel('Cover letter').fill('Written on a train.');
  // Nothing may go out before the next page is loaded.
  await page.route('**/api/applicants', (route) => route.abort());
  await page.context().setOffline(true);
  await button(page, 'Send application').click();
  await page.getByText('Not sent yet').waitFor();
  await closeDialog(page);
  await page.context().setOffline(false);
}

async function comeBack(page) {
  const url = page.url();
  await page.goto('about:blank');
  await page.unrouteAll();
  await page.goto(url);
}

test('the session and an unsent application outlast a new key', async () => {
  const { page, site, partner, body, address, job } = await returningVisitor();
  await leaveUnsent(page);
  const rotated = await scene.employer.rotateSiteKey({ id: site.id, overlapHours: 1 });
  partner.show(scriptTag(server, rotated.site.key) + body);
  await comeBack(page);
  await expect
    .poll(() => scene.applicantsOf(job, address))
    .toMatchObject([{ coverLetter: 'Written on a train.' }]);
});

test('an application that got no answer is not called unsent, and arrives once', async () => {
  const { page, address, job } = await returningVisitor();
  await button(page, 'Second').click();
  await page.route('**/api/applicants', async (route) => {
    await route.fetch();
    await page.context().setOffline(true);
    await route.abort();
  });
  await button(page, 'Send application').click();
  await page.getByText('it is unknown whether this went through').waitFor();
  await closeDialog(page);
  await page.getByText('Not confirmed yet').waitFor();
  await page.unrouteAll();
  await page.context().setOffline(false);
  await page.getByText('Not confirmed yet').waitFor({ state: 'detached' });
  expect(await scene.applicantsOf(job, address)).toHaveLength(1);
});

test('an unsent application that is then refused is reported', async () => {
  const { page, events, job } = await returningVisitor();
  await leaveUnsent(page);
  await scene.employer.deactivateJob({ jobId: job.id });
  await comeBack(page);
  await expect.poll(() => events('error')).toContainEqual(expect.objectContaining({ code: 'job_closed' }));
});

test('"Not you?" names what it would erase, and then leaves nothing of the person before', async () => {
  const { page } = await returningVisitor();
  await button(page, 'Second').click();
  await page.getByLabel('Cover letter').fill('Private.');
  await closeDialog(page);
  await button(page, 'Third').click();
  await page.getByLabel('Cover letter').fill('Also private.');
  await button(page, 'Not you\\?').click();
  const warning = page.getByRole('dialog', { name: 'Not sent yet' });
  await warning.getByText('Second · ').waitFor();
  await page.keyboard.press('Escape');
  await warning.waitFor({ state: 'detached' });
  expect(await page.getByLabel('Cover letter').inputValue()).toBe('Also private.');
  await button(page, 'Not you\\?').click();
  await button(warning, 'Sign out').click();
  await expect.poll(() => page.getByLabel('Cover letter').inputValue()).toBe('');
  await closeDialog(page);
  await button(page, 'Second').click();
  expect(await page.getByLabel('Cover letter').inputValue()).toBe('');
});

test('a country that could not be guessed is guessed on the next visit', async () => {
  const prepare = (page) => page.route('**/api/public/country*', (route) => route.abort());
  const { page, partner, site } = await returningVisitor({ prepare });
  await page.unrouteAll();
  partner.show(scriptTag(server, site.key) + BOARD);
  await page.reload();
  await button(page, 'My applications').waitFor();
  await page.getByText('Your location: Brazil').waitFor();
});

test('a board without a key offers no sign-in, whatever its address asks for', async () => {
  const { page } = await scene.open(BOARD, { key: '', path: '/?farhire-view=applications' });
  await page.getByRole('link', { name: 'Data Analyst' }).waitFor();
  expect(await button(page, 'Sign in').count()).toBe(0);
});

test("of two script tags, the first one's key counts", async () => {
  const { page, events } = await scene.open(scriptTag(server, 'pk_wrong').replace(' async', '') + BOARD);
  await expect.poll(() => titlesIn(page)).toContain('Data Analyst');
  expect(await events('error')).toEqual([]);
});

test('where the code cannot be loaded at all, the board still says so', async () => {
  const prepare = (page) => page.route('**/embed/elements-*', (route) => route.abort());
  const { page, events } = await scene.open(BOARD, { prepare });
  await page.getByText('This cannot be shown here just now.').waitFor();
  expect(await events('error')).toMatchObject([{ code: 'network' }]);
});

test('a browser without light-dark() gets the light colours, in a widget and on a page without scripts', async () => {
  // Under another name Chromium treats the function as such a browser does.
  const prepare = (page) =>
    page.route(/\.(js|css)$|\/home\/job\//, async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        body: (await response.text()).replaceAll('light-dark(', 'not-known('),
      });
    });
  const { id } = scene.jobs.backend;
  const tag = `<farhire-apply-button theme="dark" job-id="${id}"></farhire-apply-button>`;
  const { page } = await scene.open(tag, { prepare });
  const lookOf = (locator) =>
    locator.evaluate((element) => {
      const { backgroundColor, colorScheme } = getComputedStyle(element);
      return `${backgroundColor} ${colorScheme}`;
    });
  await button(page, 'Apply').click();
  expect(await lookOf(page.getByRole('dialog'))).toBe('rgb(255, 255, 255) light');
  expect(await lookOf(button(page, 'Continue'))).toBe('rgb(11, 107, 93) light');

  await page.route('**/*.js', (route) => route.abort());
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${server.url}/home/job/${id}`);
  expect(await lookOf(page.getByRole('link', { name: 'Apply' }))).toBe('rgb(11, 107, 93) light');
});
