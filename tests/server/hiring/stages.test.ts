import { expect, test } from 'vitest';
import { UNDO_SECONDS } from '../../../src/core/contract/limits.js';
import { newAddress, refusalOf } from '../../support/clients.js';
import { limitedColleague, pass, stagedJob, STAGES, viewOf } from '../../support/hiring-team.js';
import { applicantsTo, DAY } from '../../support/hiring.js';
import { startReceiver } from '../../support/receiver.js';
import { useServer } from '../../support/server.js';

const server = useServer({ ALLOW_PRIVATE_URLS: 'on' });

const UNDO = UNDO_SECONDS + 1;
const columnsOf = async (member, job) =>
  Object.fromEntries(
    (await member.getStageBoard({ id: job.id })).columns.map(({ name, cards }) => [
      name,
      cards.map((card) => card.name.split(' ')[0]),
    ]),
  );
const ownView = async (seeker) => (await seeker.listApplications()).applications[0];

test('a new job starts with the template, shows its process, and never its criteria', async () => {
  const owner = await server.employer();
  expect((await owner.postJob()).process).toBeNull();
  await owner.saveStageTemplate({ stages: STAGES });
  const { job } = await server.visitor().getPublicJob({ id: (await owner.postJob()).id });

  expect(job.process).toEqual({
    steps: STAGES.map(({ name, days }) => ({ name, days })),
    days: 14,
    record: null,
  });
  expect(JSON.stringify(job)).not.toContain('System design');
  expect(
    (await refusalOf(owner.saveStageTemplate({ stages: [{ name: 'Call' }, { name: 'call' }] }))).fields,
  ).toHaveProperty(['stages.1.name']);
});

test('someone in a stage is shortlisted, and hears of a move only where the mover says so', async () => {
  const { owner, job, manager, stages } = await stagedJob(server);
  const receiver = await startReceiver();
  await owner.createWebhook({ url: receiver.url });
  const [ada] = await applicantsTo(server, job, ['Ada']);
  const ids = [ada.application.id];

  expect((await manager.moveApplicants({ ids, stageId: stages[0].id })).decision).toMatchObject({
    count: 1,
    mailCount: 0,
  });
  await server.skip(UNDO);
  expect((await manager.listShortlistedApplicants({ jobId: job.id })).applicants).toMatchObject([
    { status: 'shortlisted', stageId: stages[0].id },
  ]);
  expect(await ownView(ada)).toMatchObject({
    status: 'new',
    tracker: { steps: [{ state: 'ahead' }, {}, {}] },
  });

  expect(
    (await manager.moveApplicants({ ids, stageId: stages[1].id, message: 'See you, {firstName}.' })).decision
      .mailCount,
  ).toBe(1);
  await server.skip(UNDO);
  const [mail, ...others] = server.mailbox.to(ada.email, /moves on/);
  expect(others).toEqual([]);
  expect(mail.text).toMatch(/Your next step: Technical interview[^]*hear back by[^]*See you, Ada\./);
  const { status, tracker } = await ownView(ada);
  expect([status, tracker.steps.map(({ state }) => state)]).toEqual([
    'shortlisted',
    ['done', 'current', 'ahead'],
  ]);
  expect(tracker.answerBy).toBe((await viewOf(manager, ada.application)).stageReplyBy);
  expect((await manager.moveApplicants({ ids, stageId: stages[1].id, tell: true })).decision.count).toBe(0);

  const events = receiver.calls
    .map(({ body }) => JSON.parse(body))
    .map(({ type, data }) => `${data.seq} ${type}`);
  expect(events.sort()).toEqual([
    '1 application.created',
    '2 application.stage_changed',
    '2 application.updated',
    '3 application.stage_changed',
  ]);
});

test('an undo puts back the stage, the time in it and its promise', async () => {
  const { job, manager, stages } = await stagedJob(server);
  const [ada, bo] = await applicantsTo(server, job, ['Ada', 'Bo']);
  await manager.shortlistApplicant({ id: ada.application.id });
  await pass(server, DAY, manager);
  const before = await viewOf(manager, ada.application);

  const { decision } = await manager.moveApplicants({
    ids: [ada.application.id, bo.application.id],
    stageId: stages[2].id,
    tell: true,
  });
  expect((await manager.listUndoableDecisions()).decisions).toMatchObject([
    { stageName: 'Final conversation', count: 2 },
  ]);
  await manager.undoDecision({ id: decision.id });
  await server.skip(UNDO);

  const { stageId, movedAt, stageReplyBy } = before;
  expect(await viewOf(manager, ada.application)).toMatchObject({ stageId, movedAt, stageReplyBy });
  expect(await columnsOf(manager, job)).toMatchObject({
    New: ['Bo'],
    'Screening call': ['Ada'],
    'Final conversation': [],
  });
  expect([ada, bo].map(({ email }) => server.mailbox.to(email, /moves on/).length)).toEqual([1, 0]);
  expect((await manager.getHiringReport()).stages).toEqual([
    { name: 'Screening call', reached: 1, present: 1, medianDays: null },
  ]);
});

test('moves of one candidate at once end in one stage, with one open stay', async () => {
  const { owner, job, manager, stages } = await stagedJob(server);
  const [{ application }] = await applicantsTo(server, job, ['Ada']);
  await Promise.all(
    Array.from({ length: 12 }, (_move, index) =>
      [owner, manager][index % 2].moveApplicants({ ids: [application.id], stageId: stages[index % 3].id }),
    ),
  );

  const { stageId, history } = await viewOf(owner, application);
  const { name } = stages.find(({ id }) => id === stageId);
  expect(history.at(-1).stage).toBe(name);
  expect((await owner.getHiringReport()).stages.filter(({ present }) => present > 0)).toMatchObject([
    { name, present: 1 },
  ]);
});

test('removing a stage asks where its people go, and an old tab overwrites nothing', async () => {
  const { job, manager, stages } = await stagedJob(server);
  const [ada] = await applicantsTo(server, job, ['Ada']);
  const [first, ...kept] = stages;
  const { version } = await manager.getJobSetup({ id: job.id });
  await manager.shortlistApplicant({ id: ada.application.id });

  expect(await refusalOf(manager.setJobStages({ id: job.id, stages: kept }))).toMatchObject({
    status: 409,
    message: '“Screening call” still holds 1 person. Say where they go.',
  });
  await manager.setJobStages({
    id: job.id,
    stages: kept,
    moveTo: { [first.id]: kept[1].id },
    ifVersion: version,
  });
  await server.skip(UNDO);

  expect(await columnsOf(manager, job)).toEqual({
    New: [],
    'Technical interview': [],
    'Final conversation': ['Ada'],
    Accepted: [],
    Rejected: [],
  });
  expect((await server.mailbox.next(ada.email, /moves on/)).text).toContain('Final conversation');
  expect((await refusalOf(manager.setJobStages({ id: job.id, stages, ifVersion: version }))).code).toBe(
    'stale_version',
  );
  expect(
    (await refusalOf(manager.moveApplicants({ ids: [ada.application.id], stageId: first.id }))).status,
  ).toBe(404);
});

test("a stage's promise is reminded of, counts in the reply rate, and is not kept by a silent move", async () => {
  const { owner, job, manager, stages } = await stagedJob(server);
  const people = await applicantsTo(server, job, ['Ada', 'Bo', 'Cy']);
  const [ada, bo] = people.map(({ application }) => [application.id]);
  await manager.moveApplicants({
    ids: people.map(({ application }) => application.id),
    stageId: stages[0].id,
    tell: true,
  });
  await pass(server, UNDO, manager);
  await manager.moveApplicants({ ids: ada, stageId: stages[1].id, tell: true });
  await manager.moveApplicants({ ids: bo, stageId: stages[1].id });

  await pass(server, 2.1 * DAY, manager);
  expect(server.mailbox.to(manager.email, /answer soon/).map(({ subject }) => subject)).toEqual([
    '2 applicants expect your answer soon',
  ]);
  await pass(server, 2 * DAY, owner);
  expect(await owner.getInsights()).toMatchObject({
    waiting: [{ count: 3, overdue: 2 }],
    replies: { due: 3, answered: 1 },
  });
});

test('a closed job keeps those who are moving through its stages, and tells them once that stops', async () => {
  const { owner, job, stages } = await stagedJob(server, { replyWithinDays: 5 });
  const [ada, bo] = await applicantsTo(server, job, ['Ada', 'Bo']);
  await owner.moveApplicants({
    ids: [ada.application.id, bo.application.id],
    stageId: stages[0].id,
    tell: true,
  });
  await owner.deactivateJob({ jobId: job.id });
  await pass(server, 4 * DAY, owner);
  await owner.moveApplicants({ ids: [bo.application.id], stageId: stages[1].id, tell: true });
  const told = () => [ada, bo].map(({ email }) => server.mailbox.to(email, /has closed/).length);

  await server.skip(2 * DAY);
  expect(told()).toEqual([1, 0]);
  await server.skip(6 * DAY);
  expect(told()).toEqual([1, 1]);
});

test('the funnel and the times match a worked example', async () => {
  const { owner, job, stages } = await stagedJob(server);
  const ids = {};
  for (const [name, utmSource] of [['Ada', 'linkedin'], ['Bo', 'linkedin'], ['Cy'], ['Di']])
    ids[name] = (
      await (await server.seeker({ firstName: name })).createApplication({ jobId: job.id, utmSource })
    ).application.id;
  await owner.referApplicant({ jobId: job.id, firstName: 'Eve', email: newAddress() });
  ids.Eve = (await owner.searchApplicants({ query: 'eve' })).applicants[0].id;

  let today = 0;
  async function on(day, names, place, reason) {
    await pass(server, (day - today) * DAY, owner);
    today = day;
    const moved = names.split(' ').map((name) => ids[name]);
    await (stages[place]
      ? owner.moveApplicants({ ids: moved, stageId: stages[place].id })
      : owner.decideApplicants({ ids: moved, status: place, reason }));
  }
  await on(1, 'Ada Bo Cy Eve', 0);
  await on(1, 'Di', 'rejected', 'Outside our hours');
  await on(2, 'Ada', 1);
  await on(4, 'Bo Eve', 1);
  await on(6, 'Cy', 'rejected', 'Outside our hours');
  await on(8, 'Ada Eve', 2);
  await on(9, 'Ada', 'accepted');
  await on(12, 'Eve', 'accepted');

  expect(await owner.getHiringReport({ days: 30, jobId: job.id })).toEqual({
    applications: 5,
    hires: 2,
    // Ada took 9 days, and Eve 12.
    medianDaysToHire: 10.5,
    stages: [
      // Ada stayed 1 day, Bo and Eve 3, and Cy 5.
      { name: 'Screening call', reached: 4, present: 0, medianDays: 3 },
      // Ada stayed 6 days and Eve 4. Bo is still there.
      { name: 'Technical interview', reached: 3, present: 1, medianDays: 5 },
      // Ada stayed 1 day, and Eve 4.
      { name: 'Final conversation', reached: 2, present: 0, medianDays: 2.5 },
    ],
    sources: [
      { source: 'linkedin', applications: 2, hires: 1 },
      { source: 'Referral', applications: 1, hires: 1 },
      { source: 'Marketplace', applications: 2, hires: 0 },
    ],
    rejections: [{ reason: 'Outside our hours', count: 2 }],
    jobs: [{ id: job.id, title: job.title }],
  });
  expect(JSON.stringify(server.mailbox.received.map(({ text }) => text))).not.toContain('Outside our hours');
});

test('a job shows its record once ten candidates have been through it', async () => {
  const { owner, job, stages } = await stagedJob(server);
  const ids = (await applicantsTo(server, job, [...'ABCDEFGHIJ'])).map(({ application }) => application.id);
  const record = async () => (await server.visitor().getPublicJob({ id: job.id })).job.process.record;
  await owner.moveApplicants({ ids, stageId: stages[0].id, tell: true });
  await server.skip(UNDO);
  await pass(server, 2 * DAY, owner);
  await owner.decideApplicants({ ids: ids.slice(1), status: 'rejected' });
  await server.skip(UNDO);
  await pass(server, 4 * DAY, owner);
  expect(await record()).toBeNull();

  await owner.acceptApplicant({ id: ids[0] });
  await server.skip(UNDO);
  await server.skip(3600);
  expect(await record()).toEqual({ count: 10, medianDays: 2, keptPercent: 90 });
});

test('an assessor sees the others’ scorecards only after their own, which is final, and the manager sees who is late', async () => {
  const { owner, job, manager, stages } = await stagedJob(server);
  const [ivo, ines] = [
    await limitedColleague(server, owner, 'Ivo'),
    await limitedColleague(server, owner, 'Ines'),
  ];
  const [
    {
      application: { id },
    },
  ] = await applicantsTo(server, job, ['Ada']);
  await manager.moveApplicants({ ids: [id], stageId: stages[1].id });
  for (let time = 0; time < 2; time++)
    await manager.askForScorecards({ applicationId: id, assessorIds: [ivo.id, ines.id] });
  const submit = async (assessor, input) =>
    assessor.submitScorecard({ id: cards[assessor.id], recommendation: 'yes', ...input });
  const cards = Object.fromEntries(
    (await manager.getProgress({ id })).scorecards.map((card) => [card.assessor.id, card.id]),
  );
  const verdicts = async (reader) =>
    (await reader.getProgress({ id })).scorecards
      .flatMap(({ verdict }) => verdict?.recommendation ?? [])
      .sort();
  const ratings = [
    { criterion: 'System design', score: 4 },
    { criterion: 'Code quality', score: null },
  ];

  expect((await refusalOf(submit(ivo, { ratings: ratings.slice(0, 1) }))).fields).toHaveProperty([
    'ratings.1',
  ]);
  await submit(ivo, { ratings });
  expect([await verdicts(manager), await verdicts(ines)]).toEqual([['yes'], []]);
  await pass(server, 3 * DAY, manager, ivo, ines);
  expect((await manager.getProgress({ id })).scorecards.filter(({ isLate }) => isLate)).toMatchObject([
    { assessor: { id: ines.id } },
  ]);
  expect((await manager.getStageBoard({ id: job.id })).columns[2].cards[0].next).toMatchObject({
    step: 'assess',
    names: ['Ines Menon'],
  });

  await submit(ines, { ratings, recommendation: 'no' });
  expect(await verdicts(ines)).toEqual(['no', 'yes']);
  expect((await refusalOf(submit(ines, { ratings }))).status).toBe(409);
  expect(server.mailbox.to(ivo.email, /Your scorecard/)).toHaveLength(1);
  expect(
    (await refusalOf(manager.addApplicantNote({ id, text: 'Hm.', mentions: [ivo.id] }))).fields,
  ).toHaveProperty('mentions');
});
