import { expect, test } from 'vitest';
import { openSignedIn, useBrowser } from '../support/browser.js';
import { newAddress } from '../support/clients.js';
import { useScene } from '../support/embed-scene.js';
import { button, fillApplication, sendWithCode } from '../support/embed.js';
import { useServer } from '../support/server.js';

const server = useServer();
const browser = useBrowser();
const scene = useScene(server, browser);

/** The cover letters that whoever next sits at this browser could find in it. */
function storedLetters(page) {
  return page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return [];
    const database = await resultOf(indexedDB.open('farhire:drafts'));
    const drafts = await resultOf(database.transaction('drafts').objectStore('drafts').getAll());
    return drafts.map(({ values }) => values.coverLetter);
  });
}

async function leaveDraft(page) {
  await page.getByLabel('Cover letter').fill('Between us.');
  await expect.poll(() => storedLetters(page)).toEqual(['Between us.']);
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

test('logging out of the dashboard erases the drafts of applications', async () => {
  const page = await browser.newPage();
  await openSignedIn(page, server, await server.seeker(), `/jobseeker/jobs/${scene.jobs.backend.id}`);
  await button(page, 'Apply').first().click();
  await leaveDraft(page);
  await button(page, 'Log out').click();
  await expect.poll(() => storedLetters(page)).toEqual([]);
});

test("signing out on a partner's page erases them there", async () => {
  const { backend, designer } = scene.jobs;
  const { page } = await scene.open(
    `<farhire-apply-button job-id="${backend.id}">First</farhire-apply-button>
     <farhire-apply-button job-id="${designer.id}">Second</farhire-apply-button><farhire-login></farhire-login>`,
  );
  const address = newAddress();
  await button(page, 'First').click();
  await fillApplication(page, address);
  await sendWithCode(page, server.mailbox, address);
  await button(page, 'Done').click();

  await button(page, 'Second').click();
  await leaveDraft(page);
  await button(page, 'Sign out').click();
  await expect.poll(() => storedLetters(page)).toEqual([]);
});
