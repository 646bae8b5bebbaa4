import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { UNDO_SECONDS } from '../../src/core/contract/limits.js';
import { apply } from '../../src/server/modules/applications/applying/apply.js';
import { storeUpload } from '../../src/server/modules/files/store-upload.js';
import { ensureAccount } from '../../src/server/modules/sign-in/new-account.js';
import { expectAccessible, openSignedIn, useBrowser } from '../support/browser.js';
import { pdfBytes, upload } from '../support/files.js';
import { expectFinished } from '../support/finished-screen.js';
import { applicantsTo, colleagueOf } from '../support/hiring.js';
import { addApplicants } from '../support/many-applicants.js';
import { screenshots } from '../support/screenshots.js';
import { useServer } from '../support/server.js';

const server = useServer();
const browser = useBrowser();
const press = (page, name) => page.getByRole('button', { name: `${name} button`, exact: true }).click();
const shows = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
const resumeOn = (page) => page.getByRole('region', { name: 'Résumé' });
const rowsOn = (page) => page.getByRole('region', { name: 'Applicants' }).getByRole('listitem');

let employer;
beforeAll(async () => {
  employer = await server.employer();
  await employer.updateUser({ userId: employer.id, mailPreferences: { applicants: false } });
});

async function openApplicants(job, options) {
  const page = await browser.newPage(options);
  await openSignedIn(page, server, employer, `/employer/job-posts/applicants/${job.id}`);
  return page;
}

/** Three applicants. The list shows them as Ada, Bruno, =Chen. */
async function screenedJob() {
  const job = await employer.postJob({
    hiresFrom: ['BR', 'PT'],
    hours: { timeZone: 'Europe/Lisbon', start: '09:00', end: '17:00', minOverlap: 4 },
    questions: [
      { id: 'call', kind: 'yes-no', label: 'Can you be on call?' },
      { id: 'why', kind: 'long-text', label: 'Why this job?' },
    ],
  });
  const people = {};
  for (const [firstName, lastName, country, timeZone, call, file] of [
    ['=Chen', 'Wei', 'JP', 'Asia/Tokyo', false],
    [
      'Bruno',
      'Araújo',
      'BR',
      'America/Sao_Paulo',
      true,
      [Buffer.from('Bruno Araújo\n\nA good record with Erlang.'), 'bruno.txt'],
    ],
    [
      'Ada',
      'Okafor',
      'PT',
      'Europe/Lisbon',
      true,
      [
        pdfBytes(
          'Ada Okafor',
          '',
          'Staff engineer, 2019 to today',
          'Ran payment queues in Go and Kafka for nine million accounts.',
        ),
      ],
    ],
  ]) {
    const seeker = (people[firstName] = await server.seeker({ firstName, lastName }));
    const resumeFileId = file && (await upload(seeker, ...file)).id;
    const answers = { call, why: 'I like systems that must not lose a message.' };
    await seeker.createApplication({
      jobId: job.id,
      country,
      timeZone,
      answers,
      resumeFileId,
      phone: '+351 555 0100',
    });
  }
  await server.drain();
  return { job, people, counts: async () => (await employer.listApplicants({ jobId: job.id })).counts };
}

test('a recruiter reads, rates, notes and decides by keyboard, and keeps their place', async () => {
  const { job, counts } = await screenedJob();
  const page = await openApplicants(job);
  await resumeOn(page).locator('canvas').waitFor();
  await resumeOn(page).getByText('Ran payment queues').waitFor();
  await page.getByText('Shares 8 hours, 4 needed').waitFor();

  await page.keyboard.press('Space');
  await expect.poll(() => resumeOn(page).evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  await page.keyboard.press('Shift+Space');
  await page.keyboard.type('4cAsk about the migration');
  await page.keyboard.press('Control+Enter');
  await page.getByRole('button', { name: 'Delete note' }).waitFor();
  await expectFinished(page, 'applicants');
  await page.keyboard.type('s');
  await resumeOn(page).getByText('A good record with Erlang.').waitFor();
  await page.keyboard.type('r');
  await shows(page, '=Chen Wei');
  await page.keyboard.type('u');
  await shows(page, 'Bruno Araújo');
  await expectFinished(page, 'applicants-undo');
  await page.keyboard.type('j');
  await expect.poll(counts).toEqual({ new: 2, shortlisted: 1, rejected: 0, accepted: 0 });

  const { applicants } = await employer.listApplicants({ jobId: job.id });
  expect(applicants[0]).toMatchObject({
    ratings: [{ stars: 4 }],
    notes: [{ text: 'Ask about the migration' }],
  });
  await page.waitForURL(new RegExp(applicants[2].id));
  await page.reload();
  await shows(page, '=Chen Wei');

  await applicantsTo(server, job, ['Dara']);
  await (await colleagueOf(server, employer)).rejectApplicant({ id: applicants[2].id });
  await rowsOn(page).getByText('Dara Okafor').waitFor();
  await page.getByRole('link', { name: 'Rejected 1' }).waitFor();
  await shows(page, '=Chen Wei');
  await screenshots(page, 'applicants-no-resume');
  await page.keyboard.type('?');
  await expectFinished(page, 'applicants-shortcuts');
});

test('search and filters narrow the list, which is exported and answered at once', async () => {
  const { job, people, counts } = await screenedJob();
  const questions = [{ id: 'call', kind: 'yes-no', label: 'Do you mind night shifts?' }];
  await employer.updateJob({ ...job, userId: employer.id, questions });
  const page = await openApplicants(job);
  const names = () => rowsOn(page).locator('b').allTextContents();
  await page.getByLabel('Search applicants').fill('go kafka');
  await expect.poll(names).toEqual(['Ada Okafor']);
  await press(page, 'Filters');
  await resumeOn(page).locator('canvas').waitFor();
  await expectFinished(page, 'applicants-search');
  await page.getByLabel('Search applicants').fill('');
  await page.getByLabel('Eligibility').selectOption('ineligible');
  await expect.poll(names).toEqual(['=Chen Wei']);

  await press(page, 'More for this job');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Export 1 applicant as CSV'),
  ]);
  expect(parse(await readFile(await download.path()), { bom: true, columns: true })).toMatchObject([
    { 'First name': "'=Chen", Phone: "'+351 555 0100", Country: 'Japan', 'Can you be on call?': 'No' },
  ]);

  await press(page, 'Clear filters');
  await expect.poll(names).toHaveLength(3);
  await page.getByLabel('Do you mind night shifts?').selectOption('true');
  await expect.poll(names).toEqual([]);
  await press(page, 'Clear filters');
  await expect.poll(names).toHaveLength(3);
  await page.getByLabel('Can you be on call?').selectOption('true');
  await expect.poll(names).toEqual(['Ada Okafor', 'Bruno Araújo']);
  await page.getByLabel('Select all').click();
  await page.keyboard.type('s');
  await page.getByRole('dialog').getByLabel('Message').fill('Let us talk, {firstName}.');
  await page.getByLabel('Keep this as our template').check();
  await expectFinished(page, 'applicants-bulk');
  await press(page, 'Shortlist 2 applicants');
  await expect.poll(counts).toMatchObject({ new: 1, shortlisted: 2 });
  await server.skip(UNDO_SECONDS);
  expect((await server.mailbox.next(people.Bruno.email, /shortlist/)).text).toContain('Let us talk, Bruno.');
  expect((await employer.getMessageTemplates()).templates).toEqual({
    shortlisted: 'Let us talk, {firstName}.',
  });
});

test('what others do while a note is typed moves nothing, and typed words are kept', async () => {
  const { job, people, counts } = await screenedJob();
  const { applicants } = await employer.listApplicants({ jobId: job.id });
  const page = await openApplicants(job);
  const note = page.getByLabel('New note');
  await shows(page, 'Ada Okafor');
  await page.keyboard.type('cStrong');
  await (await colleagueOf(server, employer)).shortlistApplicant({ id: applicants[0].id });
  await page.getByText('Ravi Menon has just moved Ada Okafor to Shortlisted.').waitFor();
  await page.keyboard.type(' and');
  await people.Ada.withdrawApplication({ id: applicants[0].id });
  await page.getByText('Ada Okafor has withdrawn this application.').waitFor();
  await page.keyboard.type(' a rare talent');
  expect(await note.inputValue()).toBe('Strong and a rare talent');
  expect(await resumeOn(page).count()).toBe(0);
  await screenshots(page, 'applicants-withdrawn');
  await page.keyboard.press('Escape');
  await page.keyboard.type('arj');
  await shows(page, 'Bruno Araújo');

  await page.keyboard.type('cAsk about');
  await page.keyboard.press('Escape');
  await page.keyboard.type('m');
  await page.getByRole('dialog').getByLabel('Accept').check();
  await page.getByRole('dialog').getByLabel('Message').fill('Welcome aboard');
  await page.waitForURL(new RegExp(applicants[1].id));
  await page.reload();
  expect(await note.inputValue()).toBe('Ask about');
  await press(page, 'Decide with a message');
  expect(await page.getByRole('dialog').getByLabel('Message').inputValue()).toBe('Welcome aboard');
  await server.deleteAccountOf(people.Bruno);
  await page.getByRole('dialog').getByText('the application has been erased').waitFor();
  await press(page, 'Accept Bruno Araújo');
  await page.getByRole('dialog').getByText('so nothing is sent').waitFor();
  await screenshots(page, 'applicants-decision-overtaken');
  expect(await counts()).toEqual({ new: 1, shortlisted: 0, rejected: 0, accepted: 0 });
});

test('a decision hits whom it names, once, and can be undone from another screen after a reload', async () => {
  const job = await employer.postJob({ title: 'Cartographer' });
  await applicantsTo(server, job, ['Eve', 'Dara', 'Cy', 'Bo', 'Ada']);
  const moved = async () =>
    (await employer.listApplicants({ jobId: job.id })).applicants.flatMap(({ firstName, status }) =>
      status === 'new' ? [] : `${firstName} ${status}`,
    );
  const page = await openApplicants(job);
  const button = (name) => page.getByRole('button', { name: `${name} button`, exact: true });
  // The server gets each try of the first decision, and no reply gets back.
  await page.route('**/applicants/decide', (route) => route.fetch().then(() => route.abort()));
  await button('Accept').dblclick();
  await page.getByText('Mail leaves in').waitFor();
  await page.unroute('**/applicants/decide');
  await shows(page, 'Bo Okafor');
  for (const name of ['Cy', 'Dara', 'Eve']) await page.getByLabel(`Select ${name}`).check();
  await screenshots(page, 'applicants-selected');
  await press(page, 'Reject 3');
  await page.getByRole('dialog').getByLabel('Message').fill('Not this time.');
  await press(page, 'Reject 3 applicants');
  await expect.poll(moved).toEqual(['Ada accepted', 'Cy rejected', 'Dara rejected', 'Eve rejected']);
  expect(await page.getByText('The decision on').count()).toBe(0);
  // The clock is put back, so that the mail still waits however slow the machine is.
  await server.skip(-300);
  onTestFinished(() => server.skip(300));

  await page.getByRole('link', { name: 'Home', exact: true }).click();
  await page.getByText('Waiting for your answer').waitFor();
  await page.reload();
  await page.getByText('Rejected 3 applicants.').waitFor();
  await button('Undo').dblclick();
  await page.getByText('Accepted Ada Okafor.').waitFor();
  await page.goBack();
  await rowsOn(page).getByRole('button', { name: 'Cy' }).click();
  await page.getByText('Message, never sent').waitFor();
  expect(await moved()).toEqual(['Ada accepted']);

  await page.keyboard.type('cCall back');
  await page.keyboard.press('Control+Enter');
  await button('Delete note').dblclick();
  await page.getByText('Deleted your note on Cy Okafor.').waitFor();
  await screenshots(page, 'applicants-history');
  await press(page, 'Undo');
  await button('Delete note').waitFor();
  await expect
    .poll(async () => (await employer.listApplicants({ jobId: job.id })).applicants[2].notes)
    .toMatchObject([{ text: 'Call back' }]);
});

test('on a phone the applicant covers the list, and Back returns to it', async () => {
  const { job } = await screenedJob();
  const page = await openApplicants(job, { viewport: { width: 360, height: 740 } });
  await rowsOn(page).first().waitFor();
  await expectAccessible(page);
  await rowsOn(page).getByRole('button', { name: 'Bruno' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(await readFile(await download.path(), 'utf8')).toContain('Erlang');
  await press(page, 'Accept');
  await shows(page, '=Chen Wei');
  await page.goBack();
  await expect.poll(() => rowsOn(page).count()).toBe(2);
});

test('with 300 applicants, moving on needs no network, and a decision that is lost comes back', async () => {
  const job = await employer.postJob({ title: 'Support Engineer' });
  const { context } = server;
  for (let number = 300; number > 0; number--) {
    const userId = await ensureAccount(context, `applicant-${number}@example.com`, {
      firstName: 'Applicant',
      lastName: String(number),
    });
    const [name, bytes] =
      number <= 3 ? ['cv.pdf', pdfBytes(`File ${number}.`)] : ['cv.txt', Buffer.from(`File ${number}.`)];
    const file = await storeUpload(context, {
      name,
      content: Readable.from([bytes]),
      ownerId: userId,
      siteId: null,
    });
    await apply(context, { userId, siteId: null }, job, { jobId: job.id, resumeFileId: file.id });
  }
  await server.drain();
  const page = await openApplicants(job);
  await page.getByRole('link', { name: 'New 300' }).waitFor();
  await resumeOn(page).locator('canvas').waitFor();
  await page.waitForLoadState('networkidle');
  await page.context().setOffline(true);

  for (const number of [2, 3]) {
    await page.keyboard.press('j');
    await resumeOn(page).locator('canvas + div').getByText(`File ${number}.`).waitFor();
  }
  await page.keyboard.type('j'.repeat(20));
  await resumeOn(page).getByText('File 23.').waitFor();
  await rowsOn(page).last().click();
  await resumeOn(page).getByText('File 300.').waitFor();
  await page.keyboard.press('r');
  await page.getByText('The decision on Applicant 300 was not saved.').waitFor();
  expect(await rowsOn(page).count()).toBe(300);
}, 180_000);

test('home shows who is waiting, and where applicants came from', async () => {
  const [{ job }, site] = [await screenedJob(), await employer.addSite()];
  await (await server.onSite(site)).createApplication({ jobId: job.id, utmSource: 'newsletter' });
  await server.visitor().countSiteJobView({ id: job.id, key: site.key });
  const page = await browser.newPage();
  await openSignedIn(page, server, employer, '/employer');
  await page.getByRole('row', { name: 'Careers 1 1 0' }).waitFor();
  await page.getByRole('row', { name: 'newsletter 1', exact: true }).waitFor();
  await expectFinished(page, 'home');
  await page.getByRole('link', { name: /Backend Engineer 4 applicants/ }).click();
  await shows(page, '=Chen Wei');
});

test('of a long list only the first are fetched, while search, links, counts and the export cover everyone', async () => {
  const job = await employer.postJob();
  const ids = await addApplicants(server, job, 450, {
    columnsOf: (number) => ({ coverLetter: number === 440 ? 'I write Erlang.' : null }),
  });
  const page = await openApplicants(job);
  await page.getByRole('link', { name: 'New 450' }).waitFor();
  await page.getByText('1 of 450').waitFor();
  expect(await rowsOn(page).count()).toBe(100);
  await expectFinished(page, 'long-list');

  await page.keyboard.press('r');
  await page.getByRole('link', { name: 'Rejected 1' }).waitFor();
  await shows(page, 'Applicant 1');
  await page.keyboard.press('u');
  await page.getByRole('link', { name: 'New 450' }).waitFor();
  await shows(page, 'Applicant 0');

  await press(page, 'Show more');
  await expect.poll(() => rowsOn(page).count()).toBe(200);
  await rowsOn(page).last().click();
  await expect.poll(() => rowsOn(page).count()).toBe(300);

  await page.getByRole('searchbox', { name: 'Search applicants' }).fill('erlang');
  await shows(page, 'Applicant 440');
  await page.getByRole('link', { name: 'All 1' }).waitFor();
  await page.getByRole('searchbox', { name: 'Search applicants' }).fill('');
  await page.getByText('1 of 450').waitFor();
  expect(await rowsOn(page).count()).toBe(300);

  await page.goto(`${server.url}/employer/job-posts/applicants/${job.id}?applicant=${ids[333]}`);
  await page.getByText('334 of 450').waitFor();
  await page.keyboard.press('j');
  await shows(page, 'Applicant 334');
  await press(page, 'More for this job');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Export 450 applicants as CSV'),
  ]);
  const rows = parse(await readFile(await download.path()), { columns: true, bom: true });
  expect(rows.map((row) => Number(row['Last name']))).toEqual(ids.map((_, number) => number));
});
