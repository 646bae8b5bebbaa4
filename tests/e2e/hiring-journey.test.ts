import { expect, test } from 'vitest';
import { UNDO_SECONDS } from '../../src/core/contract/limits.js';
import { openSignedIn, useBrowser } from '../support/browser.js';
import { findableSeeker } from '../support/conversations.js';
import { upload } from '../support/files.js';
import { useServer } from '../support/server.js';

const server = useServer();
const browser = useBrowser();

/** Someone at a browser, who moves only by what is on the screen. */
async function atBrowser(person, path) {
  const page = await browser.newPage();
  await openSignedIn(page, server, person, path);
  const navigation = page.getByRole('navigation', { name: 'Main' });
  const main = page.getByRole('main');
  const tab = {
    page,
    loads: 0,
    go: (name) => navigation.getByRole('link', { name }).click(),
    follow: (name) => main.getByRole('link', { name, exact: true }).click(),
    press: (name) => page.getByRole('button', { name: `${name} button`, exact: true }).click(),
    sees: (text) => main.getByText(text, { exact: true }).first().waitFor(),
    seesLink: (name) => navigation.getByRole('link', { name, exact: true }).waitFor(),
    async write(text) {
      await page.getByRole('textbox', { name: /^Message to/ }).fill(text);
      await page.keyboard.press('Enter');
    },
  };
  page.on('load', () => tab.loads++);
  return tab;
}

test(
  "two people go from a job post to a hire, each seeing the other's step without a reload",
  { timeout: 240_000 },
  async () => {
    const employer = await server.employer();
    const candidate = await findableSeeker(server, {}, { headline: 'Platform engineer', skills: ['Go'] });
    await candidate.updateOwnUser({ resumeFileId: (await upload(candidate)).id });
    const noor = await atBrowser(employer, '/employer');
    const ada = await atBrowser(candidate, '/jobseeker/your-applications');
    await ada.sees('No applications yet');

    async function decide(move, status) {
      await noor.press(move);
      await expect.poll(async () => (await employer.listApplicants({ jobId, status })).count).toBe(1);
      await server.skip(UNDO_SECONDS + 1);
    }

    await noor.follow('Post a job');
    await noor.page.getByLabel('Job title').fill('Platform Engineer');
    await noor.page.getByRole('textbox', { name: 'Description' }).pressSequentially('Run our queues.');
    await noor.press('Publish job');
    await noor.page.getByRole('link', { name: 'Platform Engineer', exact: true }).waitFor();
    const jobId = (await employer.listCompanyJobs({ userId: employer.id })).items[0].id;

    await noor.go('Find candidates');
    await noor.page.getByLabel('Hiring for').selectOption(jobId);
    await noor.page.getByRole('searchbox', { name: 'Search candidates' }).fill('platform');
    await noor.press('Invite Ada Okafor');
    await noor.page.getByRole('dialog').getByLabel('Message').fill('Come and run our queues.');
    await noor.press('Send invite');
    await ada.sees('Come and run our queues.');

    await ada.press('Reject');
    await noor.sees('Invite rejected');
    await ada.press('Un-reject');
    await noor.sees('Invited');
    await ada.press('Accept and apply');
    await noor.sees('Invite accepted');

    await ada.press('Send application');
    await noor.sees('Applied');
    await noor.seesLink('Job posts 1 new');
    await ada.press('Done');

    await noor.follow('Invites 1');
    await noor.follow('See applicants');
    await noor.seesLink('Job posts');
    await decide('Shortlist', 'shortlisted');
    await ada.seesLink('Your applications 1 new');
    await ada.go('Your applications');
    await ada.sees('Shortlisted');
    await ada.seesLink('Your applications');

    await noor.page.getByRole('link', { name: /^Shortlisted/ }).click();
    await noor.follow('Message');
    await noor.write('Can you start in March?');
    await ada.seesLink('Messages 1 new');
    await ada.go('Messages');
    await ada.page.getByRole('link', { name: /Tidewater Labs.*Can you start/ }).click();
    await ada.page.getByRole('log').getByText('Can you start in March?').waitFor();
    await noor.sees('Read');
    await ada.write('Yes, I can.');
    await noor.page.getByRole('log').getByText('Yes, I can.').waitFor();
    await ada.seesLink('Messages');

    await ada.go('Your applications');
    await ada.sees('Shortlisted');
    await noor.page.goBack();
    await decide('Accept', 'accepted');
    await ada.sees('Accepted');
    expect([noor.loads, ada.loads]).toEqual([0, 0]);
  },
);
