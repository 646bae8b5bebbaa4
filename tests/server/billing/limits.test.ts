import { describe, expect, test } from 'vitest';
import { clientFor, newAddress, refusalOf } from '../../support/clients.js';
import { farhire } from '../../support/command-line.js';
import { DAY, signedInAgain } from '../../support/hiring.js';
import { draftOf, finished, imported, jobsOf, saved, startFeed } from '../../support/imports.js';
import { useServer } from '../../support/server.js';
import { useStripe } from '../../support/stripe.js';

const stripe = useStripe();
const server = useServer(async () => ({
  ALLOW_PRIVATE_URLS: 'on',
  RATE_LIMITS: 'off',
  ...(await stripe.settings()),
}));

const JOB_LIMIT = 'The Free plan allows 2 active jobs. Upgrade, or deactivate a job.';

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const usageOf = async (member) => (await member.getBilling()).usage;
const activeTitles = async (member) =>
  (await jobsOf(member)).filter(({ status }) => status === 'active').map(({ title }) => title);

/** How many of these calls, made at once, go through. Each of the others must be refused with a 402. */
async function admitted(calls) {
  const refused = (await Promise.allSettled(calls)).filter(({ reason }) => reason);
  for (const { reason } of refused) expect(reason).toMatchObject({ status: 402, code: 'plan_limit' });
  return calls.length - refused.length;
}

async function candidate() {
  const seeker = await server.seeker();
  await seeker.updateOwnUser({ visibility: 'employers' });
  return seeker;
}

describe('active jobs', () => {
  test('posting and activating at once, by session and by key, fill the plan and no more', async () => {
    const owner = await server.employer();
    const key = clientFor(server.url, { token: (await owner.createSecretKey({ name: 'Server' })).secret });
    const resting = [];
    for (let count = 0; count < 4; count++)
      resting.push((await owner.deactivateJob({ jobId: (await owner.postJob()).id })).job.id);

    const calls = [
      ...resting.slice(0, 2).flatMap((jobId) => [owner.activateJob({ jobId }), owner.postJob()]),
      ...resting
        .slice(2)
        .flatMap((id) => [
          key.keyUpdateJob({ id, status: 'active' }),
          key.keyCreateJob({ title: 'Cook', description: 'Cook.' }),
        ]),
    ];
    expect(await admitted(calls)).toBe(2);
    expect((await usageOf(owner)).activeJobs).toBe(2);
    expect((await refusalOf(owner.postJob())).message).toBe(JOB_LIMIT);
  });

  test('Pro holds 20, and a downgrade closes none of them and stops only new ones', async () => {
    const owner = await server.employer();
    await stripe.subscribe(server, owner);
    expect(await admitted(Array.from({ length: 23 }, () => owner.postJob()))).toBe(20);
    await stripe.end(server, owner);

    const [{ id }, ...others] = await jobsOf(owner);
    expect(others.filter(({ isOpen }) => isOpen)).toHaveLength(19);
    await owner.updateJob({ userId: owner.id, id, title: 'Still editable' });
    await owner.activateJob({ jobId: id });
    await owner.deactivateJob({ jobId: id });
    expect((await refusalOf(owner.activateJob({ jobId: id }))).status).toBe(402);
  });
});

describe('imports', () => {
  const csv = (titles) =>
    `id,title,description\n${titles.map((title) => `${title},${title},Work.`).join('\n')}`;
  const listing = (...titles) =>
    `<source>${titles.map((title) => `<job><referencenumber>${title}</referencenumber><title>${title}</title><description>Work.</description></job>`).join('')}</source>`;

  test('each row past the limit is reported, in the preview too, and arrives after an upgrade', async () => {
    const owner = await server.employer();
    await owner.postJob();
    const file = csv(Array.from({ length: 150 }, (_, index) => `Job ${index}`));
    const { rows } = await owner.previewImport({ id: (await draftOf(owner, file)).id });
    expect(rows.slice(0, 2)).toMatchObject([
      { result: 'created' },
      { result: 'skipped', notes: [JOB_LIMIT] },
    ]);

    const { id, counts } = await imported(owner, file);
    expect(counts).toMatchObject({ created: 1, skipped: 149, overLimit: 149 });
    const { notes, count } = await owner.listImportNotes({ id, kind: 'skipped' });
    expect([count, notes[0].row, notes[0].text]).toEqual([
      149,
      rows[1].row,
      `There is no room for "${rows[1].job.title}". ${JOB_LIMIT}`,
    ]);

    await stripe.subscribe(server, owner, 'business');
    expect((await imported(owner, file)).counts).toMatchObject({ created: 149, unchanged: 1, skipped: 0 });
  });

  test('two imports and a post at once share the limit', async () => {
    const owner = await server.employer();
    await Promise.all([
      imported(owner, csv(['A', 'B'])),
      imported(owner, csv(['C', 'D'])),
      admitted([owner.postJob()]),
    ]);
    expect(await activeTitles(owner)).toHaveLength(2);
  });

  test("a feed's new and returning jobs wait for room, which its departed ones make", async () => {
    const [owner, feed] = [await server.employer(), await startFeed(listing('A', 'B'))];
    const { id } = (await owner.fetchImport({ url: feed.url })).import;
    await owner.startImport({ id, subscribe: true });
    const { feedId } = await finished(owner, id);
    async function read(...titles) {
      feed.body = listing(...titles);
      return (await finished(owner, (await owner.readImportFeed({ id: feedId })).import.id)).counts;
    }

    expect(await read('A', 'C')).toMatchObject({ created: 1, skipped: 0, closed: 1 });
    expect(await read('C', 'D')).toMatchObject({ created: 1, skipped: 0, closed: 1 });
    expect(await read('A', 'C', 'D')).toMatchObject({ skipped: 1, unchanged: 2 });
    await owner.deactivateJob({ jobId: (await jobsOf(owner)).at(-1).id });
    await read('A', 'C', 'D');
    expect(await activeTitles(owner)).toEqual(['A', 'C']);
  });

  test("the operator's command line has no limit", async () => {
    const owner = await server.employer();
    await farhire(
      ['import', await saved(csv(['A', 'B', 'C', 'D'])), '--employer', owner.email],
      server.settings,
    );
    expect(await activeTitles(owner)).toHaveLength(4);
  });
});

describe('members', () => {
  test('open invitations count, and sending one again does not', async () => {
    const owner = await server.employer();
    expect(await admitted([1, 2, 3, 4].map(() => owner.inviteColleague({ email: newAddress() })))).toBe(1);
    const [{ id, email }] = (await owner.getTeam()).invitations;
    await owner.inviteColleague({ email });
    expect((await usageOf(owner)).members).toBe(2);
    await owner.cancelInvitation({ id });
    await owner.inviteColleague({ email: newAddress() });
  });

  test('after a downgrade only as many join as fit, and the others keep their invitations', async () => {
    const [owner, people] = [await server.employer(), await times(4, () => server.seeker())];
    await stripe.subscribe(server, owner);
    for (const { email } of people) await owner.inviteColleague({ email });
    await stripe.end(server, owner);
    const ids = await times(
      4,
      async (index) => (await people[index].listReceivedInvitations()).invitations[0].id,
    );
    expect(await admitted(people.map((person, index) => person.acceptInvitation({ id: ids[index] })))).toBe(
      1,
    );
    const { members, invitations } = await owner.getTeam();
    expect([members.length, invitations.length]).toEqual([2, 3]);
  });
});

test('invites and new chats are held to the month, and neither repeats nor applicants count', async () => {
  let owner = await server.employer();
  const [job, [applicant, ...people]] = [await owner.postJob(), await times(14, candidate)];
  const inviteAll = () => people.map(({ id }) => owner.createInvite({ jobId: job.id, candidateId: id }));
  const chatWithEight = () => people.slice(0, 8).map(({ id }) => owner.createChat({ userId: id }));
  for (let round = 0; round < 2; round++) {
    expect(await admitted(inviteAll())).toBe(10);
    expect(await admitted(chatWithEight())).toBe(5);
  }
  await applicant.createApplication({ jobId: job.id });
  await owner.createChat({ userId: applicant.id });
  expect(await usageOf(owner)).toMatchObject({ invites: 10, chats: 5 });

  await server.skip(31 * DAY);
  owner = await signedInAgain(server, owner);
  expect([await admitted(inviteAll()), await admitted(chatWithEight())]).toEqual([13, 8]);
  expect(await usageOf(owner)).toMatchObject({ invites: 3, chats: 3 });
});
