import { describe, expect, test } from 'vitest';
import { UNDO_SECONDS } from '../../../src/core/contract/limits.js';
import { isStored } from '../../../src/server/platform/files/file-store.js';
import { newAddress, refusalOf } from '../../support/clients.js';
import { pdfBytes, upload } from '../../support/files.js';
import { limitedColleague, pass, stagedJob, unzipped } from '../../support/hiring-team.js';
import { DAY } from '../../support/hiring.js';
import { workbook } from '../../support/imports.js';
import { useServer } from '../../support/server.js';

const server = useServer({ ERASE_APPLICATIONS_AFTER_DAYS: '30' });

const add = async (member, job, fields) =>
  (
    await member.addApplicant({
      jobId: job.id,
      firstName: 'Mina',
      lastName: 'Park',
      email: newAddress(),
      ...fields,
    })
  ).application;
const rowsOf = (table, column, value) =>
  server.context.db.selectFrom(table).selectAll().where(column, '=', value).execute();

test('adding an address makes no account, opens no profile, sends no mail, and tells nothing of an account', async () => {
  const { owner, job, manager } = await stagedJob(server);
  const known = await server.seeker();
  const [withAccount, without] = [await add(manager, job, { email: known.email }), await add(manager, job)];
  await owner.rejectApplicant({ id: without.id });
  await server.skip(UNDO_SECONDS + 1);

  expect(withAccount.userId).not.toBe(known.id);
  expect(withAccount).toMatchObject({
    status: 'new',
    source: 'Added by hand',
    sharesProfile: false,
    added: { as: 'added', by: { id: manager.id } },
  });
  for (const { userId } of [withAccount, without])
    expect((await refusalOf(owner.getUser({ id: userId }))).status).toBe(404);
  expect((await refusalOf(owner.getUser({ id: known.id }))).status).toBe(404);
  expect(JSON.stringify(await server.visitor().checkEmailExistence({ email: without.email }))).toContain(
    'false',
  );
  expect([server.mailbox.to(without.email), server.mailbox.to(known.email, /Backend/)]).toEqual([[], []]);
  expect(
    await manager.addApplicant({ jobId: job.id, firstName: 'M', email: known.email.toUpperCase() }),
  ).toMatchObject({ isRepeat: true, application: { id: withAccount.id } });
});

test('proving the address, and then applying, leaves one record with its stage, notes, chat and credit', async () => {
  const { owner, job, stages } = await stagedJob(server);
  const referrer = await limitedColleague(server, owner, 'Rui');
  const email = newAddress();
  const resume = await upload(referrer, pdfBytes('Mina Park'));
  await referrer.referApplicant({
    jobId: job.id,
    firstName: 'Mina',
    email,
    resumeFileId: resume.id,
    note: 'We worked together.',
  });
  expect((await fetch(resume.url)).status).toBe(404);
  await server.mailbox.next(owner.email, /Rui Menon referred Mina/);
  const [added] = (await owner.listApplicants({ jobId: job.id })).applicants;
  await owner.moveApplicants({ ids: [added.id], stageId: stages[1].id });
  await owner.sendMessage({
    chatId: (await owner.createChat({ userId: added.userId })).chat.id,
    text: 'Shall we talk?',
  });
  await server.mailbox.next(email, /A message from/);

  const mina = await server.seeker({ email, firstName: 'Mina' });
  expect((await mina.listApplications()).applications).toMatchObject([
    { id: added.id, isSent: false, resume: { id: resume.id } },
  ]);
  expect((await mina.listChats()).chats).toMatchObject([{ lastMessage: { text: 'Shall we talk?' } }]);
  expect((await mina.getJobWithApplication({ id: job.id })).application).toBeNull();
  const applied = await mina.createApplication({ jobId: job.id, coverLetter: 'Rui sent me.' });

  expect(applied).toEqual({ application: expect.objectContaining({ id: added.id, isSent: true }) });
  expect((await owner.listApplicants({ jobId: job.id })).applicants).toMatchObject([
    {
      userId: mina.id,
      stageId: stages[1].id,
      coverLetter: 'Rui sent me.',
      source: 'Referral',
      added: { by: { id: referrer.id } },
      notes: [{ text: 'We worked together.' }],
    },
  ]);
  expect(await rowsOf('users', 'id', added.userId)).toEqual([]);
});

test('someone who was added and rejected unheard starts afresh by applying', async () => {
  const { owner, job } = await stagedJob(server);
  const seeker = await server.seeker();
  const { id } = await add(owner, job, { email: seeker.email });
  await owner.rejectApplicant({ id });
  await seeker.createApplication({ jobId: job.id });
  expect((await owner.listApplicants({ jobId: job.id })).applicants).toMatchObject([
    { id, userId: seeker.id, status: 'new', isAware: true },
  ]);
});

test('one search covers every job and résumé, and a person can be considered for another job', async () => {
  const { owner, job } = await stagedJob(server);
  const other = await owner.postJob({ title: 'Data Engineer' });
  const first = await add(owner, job, {
    firstName: 'Łukasz',
    resumeFileId: (await upload(owner, 'Łukasz\nWrote C++ and\nKafka   Streams in Zürich', 'cv.txt')).id,
  });
  await add(owner, other, { resumeFileId: (await upload(owner, 'Mina\nGood at C', 'cv.txt')).id });
  await server.drain();
  const found = async (query, filters) =>
    (await owner.searchApplicants({ query, ...filters })).applicants.map(({ firstName }) => firstName);

  expect(await found('lukasz zurich "kafka streams"')).toEqual(['Łukasz']);
  expect([await found('c'), await found('c++'), await found('go'), await found('100%')]).toEqual([
    ['Mina'],
    ['Łukasz'],
    [],
    [],
  ]);
  const { application } = await owner.considerApplicant({ id: first.id, jobId: other.id });
  expect(application).toMatchObject({
    userId: first.userId,
    source: 'Past applicant',
    resume: { id: first.resume.id },
  });
  expect(await found('kafka', { jobId: other.id })).toEqual(['Łukasz']);
  expect((await owner.getPerson({ id: first.id })).applications.map(({ jobTitle }) => jobTitle)).toEqual([
    'Data Engineer',
    'Backend Engineer',
  ]);
});

test("an admin exports one person and erases them, files included, and their account and other companies' records stay", async () => {
  const { owner, job } = await stagedJob(server);
  const seeker = await server.seeker();
  const resume = await upload(seeker, 'Ada\nMy résumé', 'cv.txt');
  const { id } = (await seeker.createApplication({ jobId: job.id, resumeFileId: resume.id })).application;
  await seeker.createApplication({
    jobId: (await (await server.employer()).postJob({ title: 'Elsewhere' })).id,
  });
  const [brief, contract] = [
    await upload(owner, 'The brief', 'brief.txt'),
    await upload(owner, 'The contract', 'contract.txt'),
  ];
  await owner.addApplicantNote({ id, text: 'A note' });
  await owner.sendMessage({
    chatId: (await owner.createChat({ userId: seeker.id })).chat.id,
    text: 'A message',
    fileIds: [brief.id],
  });
  await owner.createInterview({ applicationId: id, interviewerIds: [owner.id], minutes: 45 });
  await owner.submitScorecard({
    id: (await owner.listOwnScorecards()).scorecards[0].id,
    recommendation: 'yes',
    ratings: [{ criterion: 'Communication', score: 3 }],
    comment: 'A verdict',
  });
  await owner.createOffer({ applicationId: id, message: 'An offer', fileIds: [contract.id] });
  await server.drain();

  const archive = Object.values(await unzipped((await owner.createPersonLink({ id })).url)).join();
  for (const part of [
    'My résumé',
    'The brief',
    'The contract',
    'A note',
    'A message',
    'A verdict',
    'An offer',
    '"minutes": 45',
  ])
    expect(archive).toContain(part);
  expect(archive).not.toContain('Elsewhere');
  const own = Object.values(await unzipped((await seeker.createDataLink()).url)).join();
  for (const part of ['"minutes": 45', 'An offer', 'The brief', 'The contract']) expect(own).toContain(part);

  expect(await owner.erasePerson({ id })).toEqual({ erased: 1 });
  await server.drain();
  for (const table of [
    'applicationNotes',
    'applicationActivities',
    'stageVisits',
    'scorecards',
    'interviews',
    'offers',
  ])
    expect(await rowsOf(table, 'applicationId', id), table).toEqual([]);
  for (const file of [resume, brief, contract])
    expect(await isStored(server.context.files, file.id)).toBe(false);
  expect([(await owner.listChats()).count, (await owner.searchApplicants()).count]).toEqual([0, 0]);
  expect((await seeker.listApplications()).applications).toMatchObject([{ job: { title: 'Elsewhere' } }]);
});

test('the sweep erases someone who was added, unheard, and keeps who consented to future roles', async () => {
  const { owner, job } = await stagedJob(server, { futureRoles: { months: 12 } });
  const added = await add(owner, job, { resumeFileId: (await upload(owner)).id });
  const { application } = await (
    await server.seeker()
  ).createApplication({ jobId: job.id, futureRolesConsent: true });
  await owner.deactivateJob({ jobId: job.id });
  await server.skip(15 * DAY);
  await pass(server, 20 * DAY, owner);

  expect((await owner.searchApplicants({ futureRoles: true })).applicants).toMatchObject([
    { id: application.id },
  ]);
  expect([
    await rowsOf('users', 'id', added.userId),
    await rowsOf('files', 'id', added.resume.id),
    server.mailbox.to(added.email),
  ]).toEqual([[], [], []]);
});

describe('importing candidates', () => {
  const send = (owner, content, input) =>
    owner.importCandidates(input, { file: new File([content], 'people') });
  const ROWS = [
    ['Candidate Name', 'E-mail', 'Job', 'Current Stage', 'Source', 'Applied on', 'Notes', 'Shoe size'],
    [
      'Müller, Jörg',
      'Joerg@Example.com',
      'backend engineer',
      'technical interview',
      'Agency',
      '24/03/2025',
      '=Strong',
      '44',
    ],
    ['Ana de la Cruz', 'ana@example.com', '', 'Hired', '', '03/04/2025', '', ''],
    ['Bo Li', 'bo@example.com', 'Backend Engineer', 'Trial day', '', '', '', ''],
    ['No Mail', 'ask Bo', '', '', '', '', '', ''],
    ['Cy Ng', 'cy@example.com', 'Pilot', '', '', '', '', ''],
    ['Bo Again', 'bo@example.com', '', '', '', '', '', ''],
  ];
  const csv = (separator) =>
    ROWS.map((cells) => cells.map((cell) => `"${cell}"`).join(separator)).join('\r\n');

  test.each([
    ['CSV', () => csv(',')],
    ['CSV with semicolons, in UTF-16', () => Buffer.from(`\ufeff${csv(';')}`, 'utf16le')],
    ['XLSX', () => workbook({ People: ROWS })],
  ])('%s goes into jobs and stages after a preview, once and without mail', async (_format, content) => {
    const { owner, job, stages } = await stagedJob(server);

    const preview = await send(owner, content(), { jobId: job.id, dryRun: 'true' });
    expect((await owner.searchApplicants()).count).toBe(0);
    expect(await send(owner, content(), { jobId: job.id })).toEqual(preview);

    expect(preview).toMatchObject({
      added: 3,
      skipped: [
        { row: 5, reason: '"ask Bo" is no email address.' },
        { row: 6, reason: 'You have no job "Pilot".' },
        { row: 7, reason: 'Row 4 has the same address and job.' },
      ],
      warnings: [
        { text: 'These columns are not read: "Shoe size".' },
        { text: expect.stringContaining('no stage "Trial day"'), rows: [4] },
      ],
    });
    expect((await owner.searchApplicants()).applicants).toMatchObject([
      { firstName: 'Bo', status: 'new', source: 'Import' },
      {
        firstName: 'Ana',
        lastName: 'de la Cruz',
        status: 'accepted',
        createdAt: expect.stringMatching(/^2025-04-03/),
      },
      {
        firstName: 'Jörg',
        lastName: 'Müller',
        email: 'joerg@example.com',
        stageId: stages[1].id,
        source: 'Agency',
        notes: [{ text: 'Notes: =Strong' }],
      },
    ]);
    expect(await send(owner, content(), { jobId: job.id })).toMatchObject({ added: 0, known: 3 });
    await server.skip(20 * DAY);
    expect(['joerg', 'ana', 'bo'].flatMap((name) => server.mailbox.to(`${name}@example.com`))).toEqual([]);
    expect(server.mailbox.to(owner.email, /appli/)).toEqual([]);
  });

  test('unknown headers wait for a mapping, and another kind of file is named', async () => {
    const { owner, job } = await stagedJob(server);
    const table = 'Wer,Wohin\nMina Park,mina@example.com\n';
    expect((await send(owner, table, { jobId: job.id, dryRun: 'true' })).problem).toMatch(/email address/);
    expect((await send(owner, table, { jobId: job.id, mapping: 'name,email' })).added).toBe(1);
    expect((await refusalOf(send(owner, pdfBytes(), {}))).message).toBe(
      'This is a PDF. Candidates are read from a CSV or Excel file.',
    );
  });
});

test('an admin erases someone who has withdrawn by their address, and only at their own company', async () => {
  const [{ owner, job }, other] = [await stagedJob(server), await stagedJob(server)];
  const seeker = await server.seeker();
  const { application } = await seeker.createApplication({ jobId: job.id });
  await seeker.createApplication({ jobId: other.job.id });
  await seeker.withdrawApplication({ id: application.id });

  const erase = () => owner.erasePersonByAddress({ email: seeker.email.toUpperCase() });
  expect([await erase(), await erase()]).toEqual([{ erased: 1 }, { erased: 0 }]);
  expect(await rowsOf('applications', 'userId', seeker.id)).toMatchObject([{ jobId: other.job.id }]);
});

test('a colleague who is added as a candidate does not read the notes about them', async () => {
  const { owner, job, manager } = await stagedJob(server);
  const { id, userId } = await add(owner, job, { email: manager.email, note: 'Not ready yet.' });
  expect(userId).toBe(manager.id);
  expect(JSON.stringify(await owner.getPerson({ id }))).toContain('Not ready yet.');
  expect(JSON.stringify(await manager.listApplicants({ jobId: job.id }))).not.toContain('Not ready yet.');
});

test('someone who is considered for a draft sees nothing of it, and their reply stays with the job they know', async () => {
  const { owner, job, manager } = await stagedJob(server);
  const seeker = await server.seeker();
  const { application } = await seeker.createApplication({ jobId: job.id });
  const chatId = (await manager.createChat({ userId: seeker.id })).chat.id;
  await manager.sendMessage({ chatId, text: 'What pay do you expect?' });
  await pass(server, 5, owner, manager, seeker);
  const draft = await owner.postJob({ title: 'Secret Lead', isDraft: true });
  const considered = await owner.considerApplicant({ id: application.id, jobId: draft.id });

  expect((await seeker.listApplications()).applications).toMatchObject([{ id: application.id }]);
  expect((await refusalOf(seeker.getTracker({ id: considered.application.id }))).status).toBe(404);
  await seeker.sendMessage({ chatId, text: 'Ninety.' });
  expect((await manager.listMessages({ chatId })).messages.at(-1).text).toBe('Ninety.');
});

test("an added person's stage makes its promise once they are told, and their consent has its own date", async () => {
  const { owner, job, stages } = await stagedJob(server, { futureRoles: { months: 12 } });
  const [told, applying] = [await add(owner, job), await add(owner, job)];
  await owner.moveApplicants({ ids: [told.id], stageId: stages[0].id, message: 'Shall we talk?' });
  await owner.moveApplicants({ ids: [applying.id], stageId: stages[0].id });
  await pass(server, DAY, owner);
  const dueOf = async ({ id }) => (await rowsOf('stageVisits', 'applicationId', id))[0].dueAt;
  expect([await dueOf(told), await dueOf(applying)]).toEqual([expect.any(String), null]);

  const seeker = await server.seeker({ email: applying.email });
  const { application } = await seeker.createApplication({ jobId: job.id, futureRolesConsent: true });
  expect(await dueOf(applying)).toEqual(expect.any(String));
  expect(Date.parse(application.futureRoles.givenAt) - Date.parse(applying.createdAt)).toBeGreaterThanOrEqual(
    DAY * 1000,
  );
});

test('the funnel counts someone who replaced their application once', async () => {
  const [{ owner, job }, seeker] = [await stagedJob(server), await server.seeker()];
  const { application } = await seeker.createApplication({ jobId: job.id });
  await seeker.createApplication({ jobId: job.id, replaces: application.id });
  expect(await rowsOf('applications', 'userId', seeker.id)).toHaveLength(2);
  expect(await owner.getHiringReport({ days: 30 })).toMatchObject({ applications: 1 });
});
