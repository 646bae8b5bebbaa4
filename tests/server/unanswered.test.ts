import { expect, test } from 'vitest';
import { UNDO_SECONDS } from '../../src/core/contract/limits.js';
import { applicantsTo, DAY, signedInAgain } from '../support/hiring.js';
import { useServer } from '../support/server.js';

const server = useServer();
const HOUR = 3600;
const reminders = ({ email }) => server.mailbox.to(email, /your answer soon/);
const closingNotices = ({ email }) => server.mailbox.to(email, /has closed/);

test('an employer is reminded once, before the reply-by day, of those who have had no answer', async () => {
  const employer = await server.employer();
  const [answered, gone] = await applicantsTo(server, await employer.postJob(), [
    'Answered',
    'Gone',
    'Ada',
    'Bo',
  ]);
  await employer.shortlistApplicant({ id: answered.application.id });
  await gone.withdrawApplication({ id: gone.application.id });

  await server.skip(10 * DAY);
  expect(reminders(employer)).toEqual([]);
  await server.skip(2 * DAY + HOUR);
  expect(reminders(employer)).toMatchObject([
    { subject: '2 applicants expect your answer soon', text: expect.stringContaining('Backend Engineer') },
  ]);
  await server.skip(5 * DAY);
  expect(reminders(employer)).toHaveLength(1);
  expect((await (await signedInAgain(server, employer)).getInsights()).waiting).toMatchObject([
    { count: 2, overdue: 2, dueToday: 0 },
  ]);
});

test('an employer who has answered everyone is not reminded', async () => {
  const employer = await server.employer();
  const [ada] = await applicantsTo(server, await employer.postJob(), ['Ada']);
  await employer.rejectApplicant({ id: ada.application.id });
  await server.skip(13 * DAY);
  expect(reminders(employer)).toEqual([]);
});

test('when a job has been closed for its reply-within time, the undecided are told once', async () => {
  let employer = await server.employer();
  const job = await employer.postJob({ replyWithinDays: 5 });
  const people = await applicantsTo(server, job, ['New', 'Listed', 'Hired']);
  await employer.shortlistApplicant({ id: people[1].application.id });
  await employer.acceptApplicant({ id: people[2].application.id });
  await employer.deactivateJob({ jobId: job.id });
  const told = () => people.map((person) => closingNotices(person).length);

  await server.skip(5 * DAY - 2 * HOUR);
  expect(told()).toEqual([0, 0, 0]);
  await server.skip(2 * HOUR);
  await server.skip(DAY);
  expect(told()).toEqual([1, 1, 0]);

  const ada = await signedInAgain(server, people[0]);
  const seen = async () => (await ada.listApplications()).applications[0];
  expect(await seen()).toMatchObject({
    closedAt: expect.any(String),
    history: [{ event: 'applied' }, { event: 'closed' }],
  });

  employer = await signedInAgain(server, employer);
  await employer.acceptApplicant({ id: ada.application.id });
  await server.skip(UNDO_SECONDS);
  expect(await seen()).toMatchObject({ status: 'accepted', closedAt: null });
});

test('someone who is shortlisted after the closing notice gets the reply-within time again', async () => {
  const employer = await server.employer();
  const job = await employer.postJob({ replyWithinDays: 5 });
  const [ada] = await applicantsTo(server, job, ['Ada']);
  await employer.deactivateJob({ jobId: job.id });
  await server.skip(5 * DAY + HOUR);
  await (await signedInAgain(server, employer)).shortlistApplicant({ id: ada.application.id });
  await server.skip(UNDO_SECONDS);

  await server.skip(4 * DAY);
  expect(closingNotices(ada)).toHaveLength(1);
  await server.skip(DAY + HOUR);
  expect(closingNotices(ada)).toHaveLength(2);
});

test('a closing day that has passed counts as closed, and a job that was activated again does not', async () => {
  const employer = await server.employer();
  const closesOn = new Date(server.context.now().getTime() + DAY * 1000).toISOString().slice(0, 10);
  const [expiring, paused] = [
    await employer.postJob({ closesOn, replyWithinDays: 1 }),
    await employer.postJob({ replyWithinDays: 1 }),
  ];
  const people = [
    ...(await applicantsTo(server, expiring, ['Ada'])),
    ...(await applicantsTo(server, paused, ['Bo'])),
  ];
  await employer.deactivateJob({ jobId: paused.id });
  await employer.activateJob({ jobId: paused.id });
  await server.skip(3 * DAY);
  expect(people.map((person) => closingNotices(person).length)).toEqual([1, 0]);
});

test('the reply rate shows once ten applications have come due, and counts answers in time', async () => {
  let employer = await server.employer();
  const [quick, slow] = [
    await employer.postJob({ replyWithinDays: 1 }),
    await employer.postJob({ replyWithinDays: 5 }),
  ];
  const people = await applicantsTo(server, quick, [...'ABCDEFGHIJ']);
  await applicantsTo(server, slow, ['Tenth']);
  const ids = people.map(({ application }) => application.id);
  await employer.decideApplicants({ ids: ids.slice(0, 7), status: 'rejected' });
  await people[9].withdrawApplication({ id: ids[9] });
  await server.skip(UNDO_SECONDS);
  const rate = async () => (await server.visitor().getPublicJob({ id: slow.id })).job.replyRate;

  await server.skip(2 * DAY);
  expect(await rate()).toBeNull();
  employer = await signedInAgain(server, employer);
  await employer.rejectApplicant({ id: ids[7] });
  await server.skip(4 * DAY);
  expect(await rate()).toBe(70);
  await server.skip(366 * DAY);
  expect(await rate()).toBeNull();
});
