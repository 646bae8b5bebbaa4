import { expect, test } from 'vitest';
import { clientFor, newAddress, refusalOf } from '../../support/clients.js';
import { pdfBytes, upload } from '../../support/files.js';
import { limitedColleague, pass, stagedJob, unzipped, viewOf } from '../../support/hiring-team.js';
import { applicantsTo, DAY } from '../../support/hiring.js';
import { useServer } from '../../support/server.js';
import { listenAs } from '../../support/sockets.js';
import { joinedColleague } from '../../support/teams.js';

const server = useServer();

const QUESTIONS = [
  { id: 'why', kind: 'text', label: 'Why us?' },
  { id: 'pay', kind: 'text', label: 'Expected pay', isPrivate: true },
];
const OPEN = ['Zanele', 'resumemark', 'answermark'];
const CLOSED = [
  'mailmark',
  '5550199',
  'paymark',
  'notemark',
  'chatmark',
  'replymark',
  'offermark',
  'verdictmark',
];

/** Everything that a member can fetch about their company's hiring, as one text. */
async function allThatIsShownTo(member, { jobId, applicationId, chatId, userId }) {
  const inputs = {
    listApplicants: { jobId, withResumeText: true },
    listCompanyJobs: { userId: member.id },
    getStageBoard: { id: jobId },
    getJobSetup: { id: jobId },
    getUser: { id: userId },
    listMessages: { chatId },
    getChat: { chatId },
    ...Object.fromEntries(
      ['getPerson', 'getProgress', 'getResumeLink', 'getTracker'].map((name) => [
        name,
        { id: applicationId },
      ]),
    ),
    ...Object.fromEntries(
      [
        'searchApplicants',
        'listChats',
        'getInsights',
        'getHiringReport',
        'listOwnScorecards',
        'listOwnInterviews',
        'listUndoableDecisions',
      ].map((name) => [name, {}]),
    ),
  };
  const replies = [];
  for (const [name, input] of Object.entries(inputs))
    replies.push(
      await member[name](input).catch((error) => (error.status ? error.message : Promise.reject(error))),
    );
  replies.push(await (await fetch((await member.getCalendar()).feedUrl)).text());
  replies.push(await unzipped((await member.createDataLink()).url));
  return JSON.stringify(replies);
}

test("a candidate's words reach a manager, in part an interviewer, and no outsider, by any call, mail or socket", async () => {
  const { owner, job, manager, stages } = await stagedJob(server, { questions: QUESTIONS });
  const [interviewer, unasked, outsider] = [
    await limitedColleague(server, owner, 'Ivo'),
    await limitedColleague(server, owner, 'Una'),
    await limitedColleague(server, owner, 'Otto'),
  ];
  await owner.setJobTeam({
    id: (await owner.postJob({ title: 'Designer' })).id,
    members: [{ userId: outsider.id, role: 'manager' }],
  });
  await owner.setJobTeam({
    id: job.id,
    members: [
      { userId: manager.id, role: 'manager' },
      { userId: unasked.id, role: 'interviewer' },
    ],
  });
  const members = [manager, interviewer, unasked, outsider];
  const sockets = await Promise.all(members.map((member) => listenAs(server, member)));

  const seeker = await server.seeker({ firstName: 'Zanele', email: newAddress('mailmark') });
  const resume = await upload(seeker, 'Zanele\nresumemark', 'cv.txt');
  const answers = { why: 'answermark', pay: 'paymark' };
  const { id } = (
    await seeker.createApplication({ jobId: job.id, resumeFileId: resume.id, phone: '5550199', answers })
  ).application;
  await manager.addApplicantNote({ id, text: 'notemark for @Noor Haddad, @Ivo Menon and @Otto Menon' });
  await manager.moveApplicants({ ids: [id], stageId: stages[2].id, tell: true });
  const { chat } = await manager.createChat({ userId: seeker.id });
  await manager.sendMessage({ chatId: chat.id, text: 'chatmark' });
  await seeker.sendMessage({ chatId: chat.id, text: 'replymark' });
  const startsAt = new Date(server.context.now().getTime() + 30 * 3600_000).toISOString();
  await manager.createInterview({
    applicationId: id,
    interviewerIds: [interviewer.id, manager.id],
    minutes: 30,
    startsAt,
  });
  const [own] = (await manager.listOwnScorecards()).scorecards;
  await manager.submitScorecard({ id: own.id, recommendation: 'yes', comment: 'verdictmark' });
  await manager.createOffer({ applicationId: id, message: 'offermark' });
  await pass(server, DAY, ...members, seeker);

  const subject = { jobId: job.id, applicationId: id, chatId: chat.id, userId: seeker.id };
  const received = async (member) => {
    const mails = server.mailbox
      .to(member.email)
      .map(({ subject, text, attachments }) => [
        subject,
        text,
        attachments.map(({ content }) => String(content)),
      ]);
    return (
      (await allThatIsShownTo(member, subject)) +
      JSON.stringify([mails, sockets[members.indexOf(member)].frames])
    );
  };
  const marksIn = (text) => [...OPEN, ...CLOSED, id].filter((mark) => text.includes(mark));
  expect(marksIn(await received(manager))).toEqual([...OPEN, ...CLOSED, id]);
  expect(marksIn(await received(interviewer))).toEqual([...OPEN, id]);
  expect(marksIn(await received(unasked))).toEqual([]);
  expect(marksIn(await received(outsider))).toEqual([]);
  expect(server.mailbox.to(owner.email, /mentioned you/)).toHaveLength(1);

  const findable = async (member) => {
    const counts = await Promise.all(
      [...OPEN, ...CLOSED].map(async (query) => (await member.searchApplicants({ query })).count && query),
    );
    return counts.filter(Boolean);
  };
  expect(await findable(manager)).toEqual([...OPEN, 'mailmark', 'paymark', 'notemark']);
  expect(await findable(interviewer)).toEqual(OPEN);
  expect(await findable(outsider)).toEqual([]);
  expect((await outsider.getBadges()).badges).toEqual({
    applicants: 0,
    decisions: 0,
    invites: 0,
    messages: 0,
  });
  expect(
    JSON.stringify([
      await unzipped((await seeker.createDataLink()).url),
      server.mailbox.to(seeker.email).map(({ text }) => text),
    ]),
  ).not.toMatch(/notemark|verdictmark/);
});

test('a manager reads only the messages about their job, in a chat that two jobs share', async () => {
  const { owner, job, manager } = await stagedJob(server);
  const [seeker] = await applicantsTo(server, await owner.postJob({ title: 'Designer' }), ['Ada']);
  const { chat } = await owner.createChat({ userId: seeker.id });
  const { message } = await owner.sendMessage({
    chatId: chat.id,
    text: 'About design.',
    fileIds: [(await upload(owner)).id],
  });
  expect((await refusalOf(manager.getChat({ chatId: chat.id }))).status).toBe(404);

  await seeker.createApplication({ jobId: job.id });
  expect((await manager.getChat({ chatId: chat.id })).chat.lastMessage.text).toBe('');
  await manager.sendMessage({ chatId: chat.id, text: 'About the backend.' });
  await seeker.sendMessage({ chatId: chat.id, text: 'Gladly.' });

  expect((await manager.listMessages({ chatId: chat.id })).messages).toMatchObject([
    { text: '', files: [], isWithheld: true },
    { text: 'About the backend.' },
    { text: 'Gladly.' },
  ]);
  expect((await seeker.listMessages({ chatId: chat.id })).messages[0]).toMatchObject({
    text: 'About design.',
    files: [{ id: message.files[0].id }],
  });
  expect(
    (await refusalOf(manager.sendMessage({ chatId: chat.id, text: '', fileIds: [message.files[0].id] })))
      .status,
  ).toBe(400);
});

test("leaving a job's team ends its links, its scorecards, its interviews and a stored reply at once", async () => {
  const { owner, job, manager } = await stagedJob(server);
  const seeker = await server.seeker();
  const { application } = await seeker.createApplication({
    jobId: job.id,
    resumeFileId: (await upload(seeker, pdfBytes())).id,
  });
  const startsAt = new Date(server.context.now().getTime() + 2 * DAY * 1000).toISOString();
  await owner.createInterview({
    applicationId: application.id,
    interviewerIds: [manager.id, owner.id],
    minutes: 30,
    startsAt,
  });
  const [{ file }, socket] = [
    await manager.getResumeLink({ id: application.id }),
    await listenAs(server, manager),
  ];
  const rate = () => manager.rateApplicant({ id: application.id, stars: 4 }, { key: 'the-same-key-twice' });
  await rate();

  await owner.setJobTeam({ id: job.id, members: [] });

  await socket.received('user.updated');
  expect((await manager.getUser({ id: manager.id })).user.company).toMatchObject({
    access: 'limited',
    rightsVersion: 1,
  });
  expect((await fetch(file.url)).status).toBe(404);
  expect((await refusalOf(rate())).code).toBe('already_done');
  expect((await server.mailbox.next(manager.email, /cancelled/)).text).not.toContain('Ada');
  expect(await owner.getProgress({ id: application.id })).toMatchObject({
    scorecards: [{ assessor: { id: owner.id } }],
    interviews: [{ status: 'booked', interviewers: [{ id: owner.id }] }],
  });
});

test('any admin looks after limited members, only the owner makes admins, and a key ends with its maker’s right', async () => {
  const owner = await server.employer();
  const admin = await joinedColleague(server, owner);
  const limited = await limitedColleague(server, admin, 'Lena');
  const key = clientFor(server.url, { token: (await admin.createSecretKey({ name: 'Ours' })).secret });
  expect((await owner.getTeam()).members.map(({ access }) => access)).toEqual(['admin', 'admin', 'limited']);

  expect((await refusalOf(admin.inviteColleague({ email: newAddress() }))).status).toBe(403);
  expect((await refusalOf(admin.changeMemberRole({ userId: limited.id, role: 'admin' }))).status).toBe(403);
  expect((await refusalOf(owner.changeMemberRole({ userId: owner.id, role: 'limited' }))).status).toBe(409);
  await admin.removeColleague({ userId: limited.id });
  await key.keyListJobs();

  await owner.changeMemberRole({ userId: admin.id, role: 'limited' });
  expect((await refusalOf(key.keyListJobs())).status).toBe(401);
  await owner.handOverCompany({ userId: admin.id });
  expect((await admin.getTeam()).members[0]).toMatchObject({ id: admin.id, role: 'owner', access: 'admin' });
});

test('a question that is made private, or removed, is kept from interviewers in earlier applications too', async () => {
  const { owner, job } = await stagedJob(server, {
    questions: QUESTIONS.map((question) => ({ ...question, isPrivate: false })),
  });
  const [seeker, interviewer] = [await server.seeker(), await limitedColleague(server, owner, 'Ivo')];
  const { application } = await seeker.createApplication({
    jobId: job.id,
    answers: { why: 'Tides', pay: '90k' },
  });
  await owner.askForScorecards({ applicationId: application.id, assessorIds: [interviewer.id] });
  expect((await viewOf(interviewer, application)).answers).toEqual({ why: 'Tides', pay: '90k' });

  for (const questions of [QUESTIONS, QUESTIONS.slice(0, 1)]) {
    await owner.updateJob({ userId: owner.id, id: job.id, questions });
    expect((await viewOf(interviewer, application)).answers).toEqual({ why: 'Tides' });
  }
});

test('a draft is its team’s until it is published, and an unlisted job is open by its link only', async () => {
  const owner = await server.employer();
  const [visitor, seeker] = [server.visitor(), await server.seeker()];
  const draft = await owner.postJob({ title: 'Secret Zymurgist', description: '', isDraft: true });
  const { id } = draft;
  expect(draft).toMatchObject({ status: 'inactive', isDraft: true });
  expect(await owner.listCompanyJobs({ userId: owner.id, status: 'inactive' })).toMatchObject({
    items: [],
    draftCount: 1,
  });
  for (const call of [
    visitor.getPublicJob({ id }),
    seeker.getJob({ id }),
    seeker.createApplication({ jobId: id }),
    seeker.saveJob({ jobId: id }),
  ].map(refusalOf))
    expect((await call).status).toBe(404);
  expect((await refusalOf(owner.activateJob({ jobId: id }))).fields).toHaveProperty('description');

  await owner.updateJob({ userId: owner.id, id, description: 'Brew.', isUnlisted: true });
  expect((await owner.activateJob({ jobId: id })).job).toMatchObject({
    isDraft: false,
    isOpen: true,
    isUnlisted: true,
  });
  await seeker.createApplication({ jobId: id });
  const listings = async () => {
    const feeds = await Promise.all(
      ['/sitemap.xml', '/feeds/jobs.rss'].map(async (path) => (await visitor.fetch(path)).text()),
    );
    return [...feeds, JSON.stringify(await visitor.searchJobs({ query: 'zymurgist' }))].filter((text) =>
      text.includes(id),
    );
  };
  expect(await listings()).toEqual([]);
  expect(await (await visitor.fetch(`/home/job/${id}`)).text()).toContain('noindex');

  await owner.updateJob({ userId: owner.id, id, isUnlisted: false });
  await server.skip(600);
  expect(await listings()).toHaveLength(3);
});

test("a manager does not mark a message about another's job as read", async () => {
  const { owner, job, manager } = await stagedJob(server);
  const [seeker] = await applicantsTo(server, await owner.postJob({ title: 'Designer' }), ['Ada']);
  await seeker.createApplication({ jobId: job.id });
  const chatId = (await owner.createChat({ userId: seeker.id })).chat.id;
  await seeker.sendMessage({ chatId, text: 'About the backend.' });
  await seeker.sendMessage({ chatId, text: 'About design.', applicationId: seeker.application.id });

  expect((await manager.markMessagesRead({ chatId })).chat).toMatchObject({ readSeq: 1, unreadCount: 0 });
  expect((await owner.getChat({ chatId })).chat.unreadCount).toBe(1);
  expect((await owner.markMessagesRead({ chatId })).chat.readSeq).toBe(2);
});
