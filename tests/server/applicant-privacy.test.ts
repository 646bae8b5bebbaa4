import { expect, test } from 'vitest';
import { UNDO_SECONDS } from '../../src/core/contract/limits.js';
import { newAddress, refusalOf } from '../support/clients.js';
import { useServer } from '../support/server.js';
import { proveAgain } from '../support/sign-in.js';

const server = useServer();

async function applied() {
  const [employer, seeker] = [await server.employer(), await server.seeker()];
  const { id: jobId } = await employer.postJob();
  const { id } = (await seeker.createApplication({ jobId })).application;
  return { employer, seeker, jobId, id };
}

test('someone who is hired and joins the team never reads the notes and ratings on their own application', async () => {
  const { employer, seeker, jobId, id } = await applied();
  await employer.addApplicantNote({ id, text: 'Our second choice.' });
  await employer.rateApplicant({ id, stars: 3 });
  const [invitation] = (await employer.inviteColleague({ email: seeker.email })).invitations;
  await seeker.acceptInvitation({ id: invitation.id });
  const withKey = server.visitor({ token: (await seeker.createSecretKey({ name: 'Mine' })).secret });

  const views = [
    (await seeker.listApplicants({ jobId })).applicants[0],
    (await seeker.listNewApplicants({ jobId })).applicants[0],
    (await withKey.keyListApplications()).applications[0],
    (await withKey.keyGetApplication({ id })).application,
    (await seeker.acceptApplicant({ id })).application,
  ];
  for (const view of views) expect(view).toMatchObject({ id, notes: [], ratings: [] });
  expect((await refusalOf(seeker.rateApplicant({ id, stars: 5 }))).status).toBe(409);
  expect((await employer.listApplicants({ jobId })).applicants[0]).toMatchObject({
    notes: [{ text: 'Our second choice.' }],
    ratings: [{ stars: 3 }],
  });
});

test('after a change of address, a decision goes to the new mailbox and not to the former one', async () => {
  const { employer, seeker, id } = await applied();
  const email = newAddress();
  await proveAgain(server, seeker);
  await seeker.sendAddressCode({ email });
  await seeker.changeAddress({ email, code: await server.mailbox.code(email) });

  const { application } = await employer.acceptApplicant({ id });
  await server.skip(UNDO_SECONDS + 1);
  expect(server.mailbox.to(seeker.email, /accepted/)).toHaveLength(0);
  expect(server.mailbox.to(email, /accepted/)).toHaveLength(1);
  expect(application.email).toBe(email);
});

test('deleting an account erases its mail that could not be delivered', async () => {
  const [employer, seeker] = [await server.employer(), await server.seeker()];
  const { id: jobId } = await employer.postJob();
  await proveAgain(server, seeker);
  server.mailbox.refuseWith(550);
  await seeker.createApplication({ jobId });
  await server.drain();
  server.mailbox.refuseWith(null);
  const heldFor = async ({ email }) =>
    (await server.context.db.selectFrom('outbox').select('payload').execute()).filter(({ payload }) =>
      payload.includes(email),
    );
  // The receipt, and the notice to the company that it bounced.
  expect(await heldFor(seeker)).toHaveLength(2);

  await seeker.deleteAccount();
  await server.drain();
  expect(await heldFor(seeker)).toEqual([]);
  // The company's notices named them.
  expect(await heldFor(employer)).toEqual([]);
});
