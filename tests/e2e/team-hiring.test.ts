import { expect, test } from 'vitest';
import { UNDO_SECONDS } from '../../src/core/contract/limits.js';
import { jobSetupPath, stageBoardPath } from '../../src/core/domain/paths.js';
import { openSignedIn, useBrowser } from '../support/browser.js';
import { button } from '../support/embed.js';
import { pdfBytes, upload } from '../support/files.js';
import { expectFinished } from '../support/finished-screen.js';
import { limitedColleague, stagedJob, STAGES, viewOf } from '../support/hiring-team.js';
import { applicantsTo } from '../support/hiring.js';
import { useServer } from '../support/server.js';

const server = useServer();
const browser = useBrowser();

async function pageOf(person, path) {
  const page = await browser.newPage({ timezoneId: 'Europe/Lisbon' });
  await openSignedIn(page, server, person, path);
  return page;
}

const lane = (page, name) => page.getByRole('region', { name, exact: true });
const laneOf = (page, person) =>
  page.locator('section', { has: page.getByRole('link', { name: person }) }).getAttribute('aria-label');
const press = (scope, name) =>
  (name.test ? scope.getByRole('button', { name }) : button(scope, name)).click();

test('a manager and two interviewers take a candidate through three stages', async () => {
  const owner = await server.employer();
  const job = await owner.postJob({
    questions: [{ id: 'pay', kind: 'text', label: 'Expected pay', isPrivate: true }],
  });
  const [manager, ivo, ines] = [
    await limitedColleague(server, owner, 'Mara'),
    await limitedColleague(server, owner, 'Ivo'),
    await limitedColleague(server, owner, 'Ines'),
  ];
  const seeker = await server.seeker();
  const resume = await upload(seeker, pdfBytes('Ada Okafor', 'Ran the tide gauges of Lagos'));
  const { application } = await seeker.createApplication({
    jobId: job.id,
    resumeFileId: resume.id,
    answers: { pay: '91,000' },
  });

  const setup = await pageOf(owner, jobSetupPath(job.id));
  await press(setup, 'Start from a suggestion');
  await press(setup, 'Save stages');
  await setup.getByText('The stages are saved.').waitFor();
  await setup.getByLabel('Role of Mara Menon').selectOption('Manager');
  await expect.poll(async () => (await owner.getJobSetup({ id: job.id })).members).toHaveLength(1);

  const board = await pageOf(manager, stageBoardPath(job.id));
  await lane(board, 'New').getByRole('listitem').dragTo(lane(board, 'Screening call'));
  await board.getByText('Moved Ada Okafor to Screening call.').waitFor();
  await board.getByRole('link', { name: 'Ada Okafor' }).press('Shift+ArrowRight');
  await expect.poll(async () => (await viewOf(owner, application)).history.at(-1).stage).toBe('Interview');
  await board.keyboard.press('Enter');
  await press(board, 'Ask for scorecards');
  for (const name of ['Ivo', 'Ines']) await board.getByRole('checkbox', { name }).check();
  await expectFinished(board, 'ask-scorecards');
  await press(board, 'Ask');

  const pages = [];
  for (const [assessor, recommendation] of [
    [ivo, 'Strong yes'],
    [ines, 'No'],
  ]) {
    const page = await pageOf(assessor, '/employer');
    await page.getByRole('link', { name: /Assess Ada Okafor/ }).click();
    for (const criterion of ['Skills for the role', 'Problem solving', 'Working remotely'])
      await page.getByLabel(criterion).selectOption('Good');
    await page.getByLabel('What you noticed').fill(`${assessor.user.firstName} noticed this.`);
    await page.getByRole('radio', { name: recommendation, exact: true }).check();
    expect(await page.locator('main').innerText()).not.toMatch(
      new RegExp(`91,000|${seeker.email}|Read side by side|Reject`),
    );
    if (assessor === ines) await expectFinished(page, 'interviewer');
    await press(page, 'Submit scorecard');
    await page.getByRole('button', { name: 'Read side by side' }).waitFor();
    pages.push(page);
  }

  await board.getByText('No', { exact: true }).waitFor();
  await press(board, 'Read side by side');
  expect(await board.getByRole('table').innerText()).toMatch(/Strong yes[^]*Ivo noticed this\./);
  await expectFinished(board, 'scorecards');
  await board.keyboard.press('Escape');
  await board.getByLabel('New note').fill('Split vote, @No');
  await press(board, 'Mention Noor Haddad');
  await press(board, 'Add note');
  await server.mailbox.next(owner.email, /mentioned you/);
  await press(board, 'Move to…');
  await expectFinished(board, 'move');
  await press(board, 'Move to Final conversation');
  await board.getByRole('heading', { name: 'Final conversation' }).waitFor();
  await server.skip(UNDO_SECONDS + 1);
  expect(server.mailbox.to(seeker.email, /moves on/).at(-1).text).toContain('Final conversation');

  await setup.getByLabel('Role of Ines Menon').selectOption('Not on the team');
  await pages[1].getByText('This application is not open to you').waitFor();
  expect(await pages[1].locator('body').innerText()).not.toMatch(/Ada Okafor|Lagos/);
});

test('two people who move one candidate at once see the same board, and a move of several is undone as one', async () => {
  const { owner, job, manager } = await stagedJob(server);
  const [ada] = await applicantsTo(server, job, ['Ada', 'Bo']);
  const pages = [await pageOf(owner, stageBoardPath(job.id)), await pageOf(manager, stageBoardPath(job.id))];
  for (const [index, page] of pages.entries()) {
    await page.getByLabel('Select Ada Okafor').check();
    await press(page, 'Move 1 selected');
    await page.getByLabel('Move to', { exact: true }).selectOption(STAGES[index + 1].name);
  }
  await Promise.all(pages.map((page) => press(page.getByRole('dialog'), /Move to/)));
  await expect.poll(async () => (await viewOf(owner, ada.application)).history).toHaveLength(3);
  const { stage } = (await viewOf(owner, ada.application)).history.at(-1);
  for (const page of pages) await expect.poll(() => laneOf(page, 'Ada Okafor')).toBe(stage);

  const [page, other] = pages;
  for (const name of ['Ada', 'Bo']) await page.getByLabel(`Select ${name} Okafor`).check();
  await page.getByRole('link', { name: 'Bo Okafor' }).press('Shift+ArrowRight');
  await expect.poll(() => lane(other, 'Screening call').getByRole('listitem').count()).toBe(2);
  await press(page, 'Undo');
  for (const each of pages)
    await expect
      .poll(async () => [await laneOf(each, 'Ada Okafor'), await laneOf(each, 'Bo Okafor')])
      .toEqual([stage, 'New']);

  await page.getByRole('link', { name: 'Stages and team' }).click();
  await press(page, `Remove stage ${STAGES.findIndex(({ name }) => name === stage) + 1}`);
  await page.getByLabel(`Where do those in ${stage} go?`).selectOption('Screening call');
  await press(page, 'Save stages');
  await expect.poll(() => laneOf(other, 'Ada Okafor')).toBe('Screening call');
});

test('people come from dropped résumés and a spreadsheet, are found, and one is erased', async () => {
  const { owner } = await stagedJob(server);
  const page = await pageOf(owner, '/employer/people');
  const resumeOf = (name, email, line) => ({
    name: `${name}.pdf`,
    mimeType: 'application/pdf',
    buffer: pdfBytes(name, email, line),
  });

  await press(page, 'Add people');
  await page
    .getByLabel('Résumé')
    .setInputFiles([
      resumeOf('Mina Park', 'mina@example.com', 'Built a ferry timetable'),
      resumeOf('Leo Costa', 'leo@example.com', 'Kept a lighthouse'),
    ]);
  for (const [email, label] of [
    ['mina@example.com', 'Add, then the next'],
    ['leo@example.com', 'Add'],
  ]) {
    await expect.poll(() => page.getByLabel('Email').inputValue()).toBe(email);
    if (label !== 'Add') await expectFinished(page, 'add-people');
    await press(page, label);
  }

  await page.getByRole('link', { name: 'Import', exact: true }).click();
  const table =
    'Who;Email;Job;Stage\nSara Lind;sara@example.com;Backend Engineer;Technical interview\nNo Address;;Backend Engineer;\n';
  await page
    .getByLabel('CSV or Excel')
    .setInputFiles({ name: 'people.csv', mimeType: 'text/csv', buffer: Buffer.from(table) });
  await page.getByRole('alert').filter({ hasText: 'Choose the column' }).waitFor();
  expect(await page.locator('[aria-invalid=true]').count()).toBe(0);
  await page.getByLabel('Who').selectOption('Full name');
  await page.getByText('1 candidate to add, 1 skipped.').waitFor();
  await expectFinished(page, 'import-people');
  await press(page, 'Import 1 candidate');
  await page.getByRole('link', { name: 'See your people' }).click();

  await page.getByText('3 applications').waitFor();
  await server.drain();
  await page.getByLabel('Search people').fill('lighthouse');
  await page.getByText('1 application', { exact: true }).waitFor();
  await page.getByRole('link', { name: 'Leo Costa' }).click();
  await press(page, 'More for this person');
  await press(page, 'Erase this person');
  await press(page, 'Erase for good');
  await page.getByText('2 applications').waitFor();
  await expectFinished(page, 'people');

  await press(page, 'Erase someone by address');
  await page.getByLabel('Their email address').fill('leo@example.com');
  await press(page, 'Erase for good');
  await page.getByText('Your company holds no application with this address.').first().waitFor();
  await expectFinished(page, 'erase-by-address');
  await page.getByLabel('Their email address').fill('sara@example.com');
  await press(page, 'Erase for good');
  await page.getByText('1 application', { exact: true }).waitFor();
  expect(['mina', 'leo', 'sara'].flatMap((name) => server.mailbox.to(`${name}@example.com`))).toEqual([]);
});

test('a draft is saved for the team, and published later as unlisted', async () => {
  const owner = await server.employer();
  const page = await pageOf(owner, '/employer/job-posts/new');
  await page.getByLabel('Title').fill('Harbour Pilot');
  await press(page, 'Save draft');
  await page.getByRole('link', { name: 'Harbour Pilot', exact: true }).click();
  await page.getByRole('textbox', { name: 'Description' }).fill('Bring ships in.');
  await page.getByLabel('Open by link only').check();
  await press(page, 'Publish job');
  await page.getByText('Your job is published.').waitFor();
  expect((await owner.listCompanyJobs({ userId: owner.id })).items).toMatchObject([
    { isOpen: true, isUnlisted: true, isDraft: false },
  ]);
});
