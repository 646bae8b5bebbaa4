import { expect, test } from 'vitest';
import { UNDO_SECONDS } from '../../src/core/contract/limits.js';
import { findableSeeker, startChat } from '../support/conversations.js';
import { colleagueOf } from '../support/hiring.js';
import { useServer } from '../support/server.js';

const server = useServer();
const badgesOf = async (person) => (await person.getBadges()).badges;

test('new applicants are counted for each colleague, and cleared job by job', async () => {
  const { employer, seeker, job } = await startChat(server);
  const colleague = await colleagueOf(server, employer);
  const { application } = await seeker.createApplication({ jobId: (await employer.postJob()).id });

  expect((await employer.markApplicationsSeen({ only: 'decisions' })).badges.applicants).toBe(2);
  expect((await employer.markApplicationsSeen({ jobId: job.id })).badges.applicants).toBe(1);
  expect((await badgesOf(colleague)).applicants).toBe(2);

  await employer.shortlistApplicant({ id: application.id });
  expect([(await badgesOf(employer)).applicants, (await badgesOf(colleague)).applicants]).toEqual([0, 1]);
});

test('a decision shows only after the time to undo, and each later one shows again', async () => {
  const { employer, seeker, application } = await startChat(server);
  await employer.shortlistApplicant({ id: application.id });
  expect((await badgesOf(seeker)).decisions).toBe(0);
  await seeker.markApplicationsSeen();

  await server.skip(UNDO_SECONDS);
  expect((await badgesOf(seeker)).decisions).toBe(1);
  expect((await seeker.markApplicationsSeen()).badges.decisions).toBe(0);

  await employer.acceptApplicant({ id: application.id });
  await server.skip(UNDO_SECONDS);
  expect(await badgesOf(seeker)).toEqual({ applicants: 0, decisions: 1, invites: 0, messages: 0 });
  expect((await seeker.markApplicationsSeen({ only: 'decisions' })).badges.decisions).toBe(0);
});

test("marking invites clears the caller's, and nobody else's", async () => {
  const [employer, seeker, other] = [
    await server.employer(),
    await findableSeeker(server),
    await findableSeeker(server),
  ];
  const job = await employer.postJob();
  for (const { id } of [seeker, other]) await employer.createInvite({ jobId: job.id, candidateId: id });

  expect((await seeker.markInvitesSeen()).badges.invites).toBe(0);
  expect((await seeker.listInvites()).invites).toMatchObject([{ isNew: false, status: 'pending' }]);
  expect((await badgesOf(other)).invites).toBe(1);
});
