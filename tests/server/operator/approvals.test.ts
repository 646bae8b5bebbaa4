import { beforeAll, expect, test } from 'vitest';
import { subscribedAddress } from '../../support/alerts.js';
import { refusalOf } from '../../support/clients.js';
import { findableSeeker } from '../../support/conversations.js';
import { DAY } from '../../support/hiring.js';
import { pass } from '../../support/hiring-team.js';
import { draftOf, imported, jobsOf } from '../../support/imports.js';
import { EVERYWHERE, lastActions, newOperator, placesShowing } from '../../support/operator.js';
import { useServer } from '../../support/server.js';

const server = useServer();
let operator;
let established;

beforeAll(async () => {
  [operator, established] = [await newOperator(server), await server.employer()];
  await established.postJob();
  await server.restart({ APPROVE_FIRST_JOB: 'on', APPROVE_CANDIDATE_SEARCH: 'on' });
});

async function waitingFor({ user }) {
  return (await operator.listApprovals()).items.filter(({ company }) => company.id === user.company.id);
}

test("a new company's jobs wait together, until one approval that also covers later ones", async () => {
  const employer = await server.employer();
  const jobs = await Promise.all(['Potter', 'Glazier'].map((title) => employer.postJob({ title })));
  for (const job of jobs) {
    expect(job).toMatchObject({ hold: 'awaiting-approval', isOpen: false });
    expect(await placesShowing(server, job)).toEqual([]);
  }
  const waiting = await waitingFor(employer);
  expect(waiting).toMatchObject([{ kind: 'first-job', ownerEmail: employer.email, jobCount: 2 }]);

  await Promise.all([1, 2].map(() => operator.decideApproval({ id: waiting[0].id, state: 'approved' })));
  for (const job of [...jobs, await employer.postJob({ title: 'Mason' })])
    expect(await placesShowing(server, job)).toEqual(EVERYWHERE);
  await server.drain();
  expect(server.mailbox.to(employer.email, /jobs are approved/)).toHaveLength(1);
  expect(await lastActions(operator)).toMatchObject([{ action: 'first-job.approved' }]);
});

test('an import waits too, and a company that is declined is told why and can be approved later', async () => {
  const employer = await server.employer();
  const holdOf = async ({ id }) => (await employer.getImport({ id })).jobsHold;
  expect(await holdOf(await draftOf(employer, 'Title\nCooper'))).toBe('awaiting-approval');
  const run = await imported(employer, 'Id,Title,Description\n1,Cooper,Make barrels.');
  expect(await holdOf(run)).toBe('awaiting-approval');
  const [[job], [{ id }]] = [await jobsOf(employer), await waitingFor(employer)];
  expect((await refusalOf(operator.decideApproval({ id, state: 'declined' }))).fields).toHaveProperty(
    'reason',
  );
  await operator.decideApproval({ id, state: 'declined', reason: 'No such company.' });

  expect((await server.mailbox.next(employer.email, /not approved/)).text).toContain('No such company.');
  expect((await employer.listCompanyJobs({ userId: employer.id })).items).toMatchObject([
    { hold: 'declined', holdReason: 'No such company.' },
  ]);
  expect(await placesShowing(server, job)).toEqual([]);
  await operator.decideApproval({ id, state: 'approved' });
  expect(await holdOf(run)).toBeNull();
  expect(await placesShowing(server, job)).toEqual(EVERYWHERE);
});

test('a company that had jobs before the setting is not held', async () => {
  expect(await established.postJob()).toMatchObject({ hold: null, isOpen: true });
});

test('until it is approved, a company reaches no profile that is for employers, by search or by id', async () => {
  const { id: userId } = await findableSeeker(server);
  const open = await findableSeeker(server, {}, { visibility: 'public' });
  const jobId = (await established.postJob()).id;
  const approaches = [
    () => established.getUser({ id: userId }),
    () => established.createChat({ userId }),
    () => established.createInvite({ jobId, candidateId: userId }),
  ];
  for (const refusal of await Promise.all([1, 2].map(() => refusalOf(established.searchCandidates()))))
    expect(refusal).toMatchObject({ status: 403, code: 'approval_pending' });
  for (const approach of approaches) expect((await refusalOf(approach())).status).toBe(404);
  expect((await established.getUser({ id: open.id })).user.id).toBe(open.id);

  const waiting = await waitingFor(established);
  expect(waiting).toMatchObject([{ kind: 'candidate-search' }]);
  await operator.decideApproval({ id: waiting[0].id, state: 'approved' });
  await server.mailbox.next(established.email, /search candidates now/);
  expect((await established.searchCandidates()).count).toBe(2);
  for (const approach of approaches) await approach();

  await operator.decideApproval({ id: waiting[0].id, state: 'declined', reason: 'Mass mailing.' });
  expect((await refusalOf(established.searchCandidates())).message).toContain('Mass mailing.');
});

test('a company that waits is told that its video is hidden, and why it cannot invite', async () => {
  const [employer, seeker] = [
    await server.employer(),
    await findableSeeker(server, {}, { visibility: 'public' }),
  ];
  const job = await employer.postJob();
  expect((await employer.linkVideo({ url: 'https://example.com/film' })).video.hold).toBe(
    'awaiting-approval',
  );
  const refusal = await refusalOf(employer.createInvite({ jobId: job.id, candidateId: seeker.id }));
  expect(refusal.message).toContain('not public');

  const [{ id }] = await waitingFor(employer);
  await operator.decideApproval({ id, state: 'approved' });
  expect((await employer.getOwnVideo()).video).not.toHaveProperty('hold');
});

test('a company has no page, and its jobs are in no alert, until it is approved', async () => {
  const [employer, email] = [await server.employer(), await subscribedAddress(server, { query: 'thatcher' })];
  await pass(server, 60, employer, operator);
  await employer.postJob({ title: 'Thatcher' });
  const pageStatus = async () =>
    (await fetch(`${server.url}/home/company/${employer.user.company.id}`)).status;
  await pass(server, DAY + 60, employer, operator);
  expect([await pageStatus(), server.mailbox.to(email, /1 new job/)]).toEqual([404, []]);

  await operator.decideApproval({ id: (await waitingFor(employer))[0].id, state: 'approved' });
  await pass(server, DAY + 60, employer, operator);
  expect(await pageStatus()).toBe(200);
  expect((await server.mailbox.next(email, /1 new job/)).text).toContain('Thatcher');
});
