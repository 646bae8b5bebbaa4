import { expect, test } from 'vitest';
import { openSignedIn, useBrowser } from '../support/browser.js';
import { upload } from '../support/files.js';
import { useServer } from '../support/server.js';

const server = useServer();
const browser = useBrowser();

test('a toast shows above an open dialog, and toasts still show once that is closed', async () => {
  const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  const press = (name) => page.getByRole('button', { name }).click();
  const employer = await server.employer();
  const site = await employer.addSite();
  await openSignedIn(page, server, employer, '/employer/sites/keys');
  await press('Create a key');
  await page.getByLabel('Name').fill('Tracker');
  await press('Create key');
  await page.getByRole('dialog').getByRole('button', { name: /^Copy/ }).first().click();

  // A click needs its target to be on top and not inert.
  const toast = page.getByRole('alert').filter({ hasText: 'Copied' });
  await toast.click();
  await toast.waitFor({ state: 'detached' });
  expect(await page.getByRole('dialog').count()).toBe(1);

  await press('Done');
  await page.getByRole('main').getByRole('link', { name: 'Sites', exact: true }).click();
  await page.getByRole('link', { name: site.name }).click();
  await press('Copy snippet');
  await toast.click();
});

test.each([
  [1280, 'Edit'],
  [360, 'Menu'],
])("at %i px a toast leaves the %s button free, and has the page's font", async (width, name) => {
  const page = await browser.newPage({ viewport: { width, height: 740 }, permissions: ['clipboard-write'] });
  const employer = await server.employer();
  await openSignedIn(page, server, employer, `/employer/sites/${(await employer.addSite()).id}`);
  await page.getByRole('button', { name: 'Copy snippet' }).click();
  const [toast, button] = [page.getByRole('alert'), page.getByRole('button', { name })];
  const { y, height } = await button.boundingBox();
  await expect.poll(async () => (await toast.boundingBox()).y).toBeGreaterThan(y + height);
  const fontOf = (part) => part.evaluate((element) => getComputedStyle(element).fontFamily);
  expect(await fontOf(toast)).toBe(await fontOf(button));
});

test.each([360, 600])("at %i px a toast stays beside a dialog's Close button", async (width) => {
  const page = await browser.newPage({ viewport: { width, height: 560 }, permissions: ['clipboard-write'] });
  await openSignedIn(page, server, await server.employer(), '/employer/sites/keys');
  await page.getByRole('button', { name: 'Create a key' }).click();
  await page.getByLabel('Name').fill('Tracker');
  await page.getByRole('button', { name: 'Create key' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: /^Copy/ }).first().click();
  const close = await dialog
    .getByRole('button', { name: /^Close/ })
    .first()
    .boundingBox();
  const toast = page.getByRole('alert').filter({ hasText: 'Copied' });
  const rightEdge = async () => toast.boundingBox().then((box) => box.x + box.width);
  await expect.poll(rightEdge).toBeLessThan(close.x);
});

test('among the applicants a toast stays above the buttons that decide', async () => {
  const [employer, seeker, page] = [await server.employer(), await server.seeker(), await browser.newPage()];
  const job = await employer.postJob();
  await seeker.createApplication({ jobId: job.id, resumeFileId: (await upload(seeker)).id });
  await openSignedIn(page, server, employer, `/employer/job-posts/applicants/${job.id}`);
  await page.route('**/applicants/resume/*', (route) => route.abort());
  await page.getByRole('button', { name: 'Download' }).click();
  const { y, height } = await page
    .getByRole('region', { name: /^Notifications/ })
    .getByRole('alert')
    .boundingBox();
  expect(y + height).toBeLessThan((await page.getByRole('button', { name: 'Accept' }).boundingBox()).y);
});
