import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { openSignedIn, startPartnerSite, useBrowser } from '../support/browser.js';
import { findableSeeker, startChat } from '../support/conversations.js';
import { expectFinished } from '../support/finished-screen.js';
import { newOperator } from '../support/operator.js';
import { useServer } from '../support/server.js';
import { fill, heading, PASSWORD, press, withPassword } from '../support/sign-in.js';

const server = useServer();
const browser = useBrowser();
let operator;
beforeAll(async () => (operator = await newOperator(server)));

async function pageOf(person, path) {
  const page = await browser.newPage();
  await openSignedIn(page, server, person, path);
  return page;
}

const goTo = (page, name) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name }).click();

async function sendReport(page, reason) {
  await page.getByLabel(reason).check();
  await press(page, 'Send report');
  await page.getByText('An operator will look at your report').waitFor();
}

test('a visitor reports a job from a widget, an operator suspends it, and its company sees why', async () => {
  const [employer, partner, host] = [
    await server.employer(),
    await startPartnerSite(),
    await browser.newPage(),
  ];
  await employer.postJob({
    title: 'Parcel Agent',
    description: '<p>Work from home.</p><p>Send $50 for your kit.</p>',
  });
  const { key } = await employer.addSite({ origins: [partner.origin] });
  partner.show(
    `<script async src="${server.url}/embed/v1.js" data-key="${key}"></script><farhire-job-board></farhire-job-board>`,
  );
  await host.goto(partner.origin);
  await host.getByText('Parcel Agent').click();
  const [visitor] = await Promise.all([
    host.context().waitForEvent('page'),
    host.getByRole('link', { name: 'Report this job' }).click(),
  ]);
  await press(visitor, 'Send report');
  await visitor.getByText('Choose a reason.').waitFor();
  await visitor.getByLabel('Details').fill('They ask for <b>money</b>.');
  await expectFinished(visitor, 'report-dialog');
  await sendReport(visitor, 'Scam or fraud');

  const page = await pageOf(operator, '/jobseeker/jobs');
  await goTo(page, 'Operator');
  await page.getByText('They ask for <b>money</b>.').waitFor();
  await expectFinished(page, 'reports');
  await press(page, 'Suspend job: Parcel Agent');
  await press(page, 'Suspend job');
  await page.getByText('Say why.').waitFor();
  await fill(page, { Reason: 'Jobs may not charge a fee.' });
  await press(page, 'Suspend job');
  await page.getByText('Job suspended').waitFor();
  await press(page, 'Resolve: Parcel Agent at Tidewater Labs');
  await press(page, 'Resolve');
  await page.getByText('No open reports').waitFor();

  await visitor.reload();
  await visitor.getByRole('heading', { name: 'There is no such job' }).waitFor();
  const posts = await pageOf(employer, '/employer/job-posts');
  await posts.getByText('The reason: Jobs may not charge a fee.').waitFor();
  await expectFinished(posts, 'suspended-post');

  await goTo(page, 'Jobs');
  await press(page, 'Read job: Parcel Agent');
  await page.getByText('Send $50 for your kit.').waitFor();
  await press(page, 'Close');
  await expectFinished(page, 'jobs');
  await press(page, 'Restore job: Parcel Agent');
  await page.getByText('Parcel Agent is restored.').waitFor();
  await goTo(page, 'Log');
  await page.getByText('Restored a job').waitFor();
  await expectFinished(page, 'log');
});

test('a message and a profile are reported from their screens, and others are kept from the operator’s', async () => {
  const { employer, seeker, chatId } = await startChat(server);
  await seeker.sendMessage({ chatId, text: 'Hire me or else.' });
  const page = await pageOf(employer, `/employer/messages?chat=${chatId}`);
  await press(page, 'Report this message');
  await sendReport(page, 'Abuse or harassment');
  await expectFinished(page, 'chat');
  await page.goto(`${server.url}/employer/profile/${seeker.id}`);
  await press(page, 'Report this profile');
  await sendReport(page, 'Spam');
  expect((await operator.listReports()).items).toMatchObject([
    { kind: 'profile', reason: 'spam', targetId: seeker.id },
    { kind: 'message', reason: 'abuse', excerpt: 'Hire me or else.' },
  ]);
  await page.goto(`${server.url}/operator`);
  await heading(page, 'This screen is for operators');
});

test('a suspended person is signed out where they sit, and told why they cannot sign in', async () => {
  const person = await withPassword(server, { firstName: 'Mallory' });
  const theirs = await pageOf(person, '/jobseeker/messages');
  await theirs.getByRole('navigation', { name: 'Main' }).waitFor();
  const page = await pageOf(operator, '/operator/accounts');
  await page.getByLabel('Find accounts').fill('mallory');
  await expect.poll(() => page.getByRole('main').getByRole('listitem').count(), { timeout: 30_000 }).toBe(1);
  await press(page, `Suspend account: ${person.email}`);
  await fill(page, { Reason: 'Threats.' });
  await press(page, 'Suspend account');
  await page.getByText('The reason: Threats.').waitFor();
  await page.getByLabel('Find accounts').fill('');
  await page.getByRole('main').getByText(operator.email).waitFor();
  await expectFinished(page, 'accounts');

  await theirs.waitForURL(/\/auth/);
  await theirs.goto(`${server.url}/auth/login`);
  await fill(theirs, { Email: person.email, Password: PASSWORD });
  await press(theirs, 'Sign in');
  await theirs.getByText('This account is suspended.').waitFor();
});

test('a refused mail is retried from the screen', async () => {
  await server.drain();
  server.mailbox.refuseWith(550);
  await server.visitor().sendLoginCode({ email: 'full-mailbox@example.com' });
  await server.drain();
  server.mailbox.refuseWith(null);
  const page = await pageOf(operator, '/operator/deliveries');
  await page.getByText('To full-mailbox@example.com').waitFor();
  await expectFinished(page, 'deliveries');
  const shown = await page.getByRole('main').innerText();
  await page.getByRole('button', { name: /^Retry/ }).click();
  expect(shown).not.toContain(await server.mailbox.code('full-mailbox@example.com'));
  await page.getByText('No mail or task has failed').waitFor();
});

test('on a site with its own name, logo and a pale accent, a company waits and is approved', async () => {
  const logo = join(server.settings.DATA_DIR, 'logo.svg');
  await writeFile(
    logo,
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="4" fill="#f90"/></svg>',
  );
  await server.restart({
    SITE_NAME: 'Nomad Desk',
    SITE_LOGO: logo,
    SITE_ACCENT: '#ffb000',
    APPROVE_FIRST_JOB: 'on',
    APPROVE_CANDIDATE_SEARCH: 'on',
  });
  await findableSeeker(server, { firstName: 'Wanjiru' });
  const employer = await server.employer({ companyName: 'Kestrel Freight' });
  await employer.postJob({ title: 'Dispatcher' });
  const theirs = await pageOf(employer, '/employer/job-posts');
  await theirs.getByText('Waiting for approval').waitFor();
  expect(await theirs.title()).toBe('Job posts · Nomad Desk');
  const mark = theirs.getByRole('link', { name: 'Nomad Desk' }).locator('img');
  await expect.poll(() => mark.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await theirs.emulateMedia({ colorScheme: 'dark' });
  expect(
    await theirs
      .getByRole('link', { name: 'Post a job' })
      .evaluate((link) => getComputedStyle(link).backgroundColor),
  ).toBe('rgb(255, 176, 0)');
  await expectFinished(theirs, 'waiting-post');
  await goTo(theirs, 'Find candidates');
  await theirs.getByText('before it can search candidates').waitFor();

  const page = await pageOf(operator, '/operator/approvals');
  await page.getByText('Read “Dispatcher”').first().waitFor();
  await expectFinished(page, 'approvals');
  for (const kind of ['First job', 'Candidate search'])
    await press(page, `Approve: ${kind} of Kestrel Freight`);
  await page.getByText('No pending requests').waitFor();
  await theirs.reload();
  await theirs.getByText('Wanjiru').waitFor();
});
