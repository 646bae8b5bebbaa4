import { createHash } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { newAddress, PARTNER, refusalOf } from '../../support/clients.js';
import { PNG_BYTES, upload } from '../../support/files.js';
import { useGoogle } from '../../support/google.js';
import { colleagueOf, signedInAgain } from '../../support/hiring.js';
import { imported } from '../../support/imports.js';
import { EVERYWHERE, lastActions, newOperator, placesShowing } from '../../support/operator.js';
import { useServer } from '../../support/server.js';
import { isSignedIn, mailedLink, PASSWORD, withPassword } from '../../support/sign-in.js';
import { listenAs } from '../../support/sockets.js';

const google = useGoogle();
const server = useServer(google.settings);
let operator;
beforeAll(async () => (operator = await newOperator(server)));

const suspend = ({ id }) => operator.suspendAccount({ id, reason: 'Asked applicants for money.' });
const SUSPENDED = { status: 403, code: 'account_suspended' };

test('tokens and sockets end at once, the reason is mailed and logged once, and restoring revives no token', async () => {
  const site = await (await server.employer()).addSite();
  const person = await server.seeker();
  const onSite = await server.onSite(site, { email: person.email });
  const socket = await listenAs(server, person);

  await Promise.all([suspend(person), suspend(person)]);
  await socket.closed;
  expect((await refusalOf(onSite.listApplications())).status).toBe(401);
  await server.drain();
  expect(server.mailbox.to(person.email, /suspended/).map(({ text }) => text)).toEqual([
    expect.stringContaining('Asked applicants for money.'),
  ]);
  expect((await lastActions(operator, 100)).filter(({ targetId }) => targetId === person.id)).toMatchObject([
    { action: 'account.suspended', operatorEmail: operator.email, subject: person.email },
  ]);

  await operator.restoreAccount({ id: person.id });
  await server.mailbox.next(person.email, /restored/);
  expect(await isSignedIn(server, person)).toBe(false);
  expect(await isSignedIn(server, await signedInAgain(server, person))).toBe(true);
});

test('every way of signing in is refused, and only to someone who has proved who they are', async () => {
  const site = await (await server.employer()).addSite();
  const person = await withPassword(server);
  const { email } = person;
  const [visitor, verifier] = [server.visitor(), 'v'.repeat(43)];
  const challenge = createHash('sha256').update(verifier).digest('base64url');
  const { code } = await person.approveConnection({
    siteKey: site.key,
    origin: PARTNER,
    challenge,
    sharesProfile: false,
  });
  await suspend(person);

  const ways = {
    password: () => visitor.logIn({ email, password: PASSWORD }),
    code: () => server.seeker({ email }),
    siteCode: () => server.onSite(site, { email }),
    async link() {
      await visitor.sendMagicLink({ email });
      return visitor.verifyMagicLink((await mailedLink(server, email, /sign-in link/)).link);
    },
    async reset() {
      await visitor.forgotPassword({ email });
      const { link } = await mailedLink(server, email, /Reset/);
      return visitor.resetPassword({ ...link, password: `another ${PASSWORD}` });
    },
    registration: () => withPassword(server, { email }),
    google: async () => visitor.signInWithGoogle({ token: await google.token({ email }), type: 'jobseeker' }),
  };
  for (const [way, signIn] of Object.entries(ways)) {
    const refusal = await refusalOf(signIn());
    expect(refusal, way).toMatchObject(SUSPENDED);
    expect(refusal.message).not.toContain('money');
  }
  // The sign-in window's code ended with the session that made it.
  expect(
    (
      await refusalOf(
        server.visitor({ origin: PARTNER }).redeemConnection({ siteKey: site.key, code, verifier }),
      )
    ).code,
  ).toBe('invalid_token');
  expect((await refusalOf(visitor.logIn({ email, password: 'a wrong guess' }))).code).toBe('wrong_password');
});

test('the profile leaves search and public view, stays with a company applied to, and comes back', async () => {
  const [person, stranger, appliedTo] = [
    await server.seeker(),
    await server.employer(),
    await server.employer(),
  ];
  const photoFileId = (await upload(person, PNG_BYTES, 'me.png')).id;
  const { user } = await person.updateOwnUser({
    visibility: 'public',
    headline: 'Lighthouse keeper',
    photoFileId,
  });
  await person.createApplication({ jobId: (await appliedTo.postJob()).id });
  const { id } = person;
  const works = (call) =>
    call.then(
      () => true,
      () => false,
    );
  const seen = async () => ({
    search: (await stranger.searchCandidates({ query: 'lighthouse' })).count === 1,
    page: await works(server.visitor().getUser({ id })),
    card: await works(server.visitor().getCandidateCard({ id })),
    photo: (await fetch(user.photoUrl)).ok,
    employer: await works(stranger.getUser({ id })),
    chat: await works(stranger.createChat({ userId: id })),
  });

  await suspend(person);
  expect(Object.entries(await seen()).filter(([, isSeen]) => isSeen)).toEqual([]);
  expect((await appliedTo.getUser({ id })).user.email).toBe(person.email);
  await operator.restoreAccount({ id });
  expect(Object.entries(await seen()).filter(([, isSeen]) => !isSeen)).toEqual([]);
});

test("an owner's suspension hides every job of the company, also a colleague's new one, and stops their key", async () => {
  const owner = await server.employer();
  const colleague = await colleagueOf(server, owner);
  const [job, bad] = [await owner.postJob({ title: 'Cartographer' }), await owner.postJob({ title: 'Mule' })];
  const key = server.visitor({ token: (await owner.createSecretKey({ name: 'Ours' })).secret });
  await operator.suspendJob({ id: bad.id, reason: 'A scam.' });
  await suspend(owner);

  const { job: later } = await colleague.createJob({
    userId: colleague.id,
    title: 'Surveyor',
    description: '<p>Measure.</p>',
  });
  expect(later).toMatchObject({ hold: 'owner-suspended', isOpen: false });
  for (const hidden of [job, later]) expect(await placesShowing(server, hidden)).toEqual([]);
  expect(await refusalOf(key.keyListJobs())).toMatchObject(SUSPENDED);
  expect((await refusalOf(colleague.searchCandidates())).status).toBe(403);
  expect((await refusalOf(server.visitor().getCompany({ id: job.company.id }))).status).toBe(404);

  await operator.restoreAccount({ id: owner.id });
  for (const shown of [job, later]) expect(await placesShowing(server, shown)).toEqual(EVERYWHERE);
  expect(await placesShowing(server, bad)).toEqual([]);
  expect((await key.keyListJobs()).count).toBe(3);
});

test("another member's suspension leaves the company's jobs public, and the company cannot be handed to them", async () => {
  const owner = await server.employer();
  const colleague = await colleagueOf(server, owner);
  const { job } = await colleague.createJob({
    userId: colleague.id,
    title: 'Welder',
    description: '<p>Weld.</p>',
  });
  await suspend(colleague);
  expect((await refusalOf(owner.handOverCompany({ userId: colleague.id }))).status).toBe(409);
  expect(await placesShowing(server, job)).toEqual(EVERYWHERE);
});

test('more jobs than one batch holds all leave at once, and all return', async () => {
  const owner = await server.employer();
  const rows = Array.from({ length: 260 }, (_, n) => `${n},Picker ${n},Pick.`);
  await imported(owner, ['Id,Title,Description', ...rows].join('\n'));
  const search = () => server.visitor().searchJobs({ company: owner.user.company.id, limit: 100 });
  expect((await search()).count).toBe(260);
  await suspend(owner);
  expect((await search()).jobs).toEqual([]);
  await expect.poll(async () => (await search()).count, { timeout: 30_000 }).toBe(0);
  await operator.restoreAccount({ id: owner.id });
  await expect.poll(async () => (await search()).count, { timeout: 30_000 }).toBe(260);
});

test('an operator cannot be suspended, and a suspension needs a reason', async () => {
  expect((await refusalOf(suspend(operator))).status).toBe(409);
  const { id } = await server.seeker();
  expect((await refusalOf(operator.suspendAccount({ id, reason: '  ' }))).fields).toEqual({
    reason: 'Say why.',
  });
});

test('accounts are found by address, name, company and link, and wildcards are plain text', async () => {
  const person = await server.employer({
    email: newAddress('zed'),
    firstName: 'Quentin',
    lastName: 'Marsh',
    companyName: '100% Wool',
  });
  const found = async (query, only) =>
    (await operator.findAccounts({ query, only })).items.map(({ id }) => id);
  for (const query of [
    person.email.toUpperCase(),
    'marsh quentin',
    '%',
    `${server.url}/home/profile/${person.id}`,
  ])
    expect(await found(query), query).toEqual([person.id]);
  expect(await found('qu_ntin')).toEqual([]);
  expect(await found('quentin', 'suspended')).toEqual([]);
  await suspend(person);
  expect(await found('quentin', 'suspended')).toEqual([person.id]);
});
