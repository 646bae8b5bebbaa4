import { openAsBlob } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { listUndoableDecisions } from '../src/core/contract/routes/applications.js';
import { inBatches } from '../src/server/platform/grouping.js';
import { watchMemory } from '../tests/support/deployment.js';
import { STAGES } from '../tests/support/hiring-team.js';
import { saved } from '../tests/support/imports.js';
import { addApplicants } from '../tests/support/many-applicants.js';
import { startReceiver } from '../tests/support/receiver.js';
import { listenAs } from '../tests/support/sockets.js';
import { elapsedMs, report } from './support/figures.js';
import { jobGenerator } from './support/generated-jobs.js';
import { served, stallDuring } from './support/served.js';

const APPLICANTS = 5000;
const TICKED = 1000;
const JOBS_ON_HOME = 20;
const CAMPUS = 300;
const JSON_BYTES = 90_000_000;

/** Without the tests' client, whose check of a large reply would hold up the searches that are timed beside it. */
async function plainCall({ url }, { accessToken }, path) {
  const response = await fetch(`${url}/api${path}`, { headers: { Authorization: `Bearer ${accessToken}` } });
  expect(response.status).toBe(200);
  await response.arrayBuffer();
}

test('answering all applicants, and undoing that, with a webhook and an open screen', async () => {
  const server = await served({ ALLOW_PRIVATE_URLS: 'on' });
  const employer = await server.employer();
  const job = await employer.postJob();
  await addApplicants(server, job, APPLICANTS);
  await employer.createWebhook({ url: (await startReceiver()).url });
  await listenAs(server, employer);

  let decision;
  const answering = await stallDuring(server, async () => {
    ({ decision } = await employer.answerAllApplicants({ jobId: job.id }));
    await plainCall(server, employer, listUndoableDecisions.path);
  });
  const undoing = await stallDuring(server, async () =>
    expect(await employer.undoDecision({ id: decision.id })).toEqual({ undone: APPLICANTS, tooLate: 0 }),
  );
  report(`Answering ${APPLICANTS} applicants: ${server.context.engine}`, { answering, undoing });
});

test('deciding on ticked applicants, removing a full stage, and closing the company', async () => {
  const server = await served();
  const employer = await server.employer();
  const job = await employer.postJob();
  const { stages } = await employer.setJobStages({ id: job.id, stages: STAGES });
  const ids = await addApplicants(server, job, APPLICANTS);
  const [first, ...kept] = stages;
  const [ticked, ...others] = inBatches(ids, TICKED);

  const deciding = await stallDuring(server, () =>
    employer.decideApplicants({ ids: ticked, status: 'shortlisted' }),
  );
  for (const some of others) await employer.moveApplicants({ ids: some, stageId: first.id });
  const removing = await stallDuring(server, () =>
    employer.setJobStages({ id: job.id, stages: kept, moveTo: { [first.id]: kept[0].id } }),
  );
  const open = server.context.db
    .selectFrom('applications')
    .select('id')
    .where('closedAt', 'is', null)
    .limit(1);
  const closing = await stallDuring(server, async () => {
    await server.deleteAccountOf(employer);
    while (await open.executeTakeFirst()) await setTimeout(500);
  });
  report(`${APPLICANTS} applicants: ${server.context.engine}`, {
    [`deciding on ${TICKED}`]: deciding,
    removing,
    closing,
  });
});

test("a company's home", async () => {
  const server = await served();
  const employer = await server.employer();
  for (let count = 0; count < JOBS_ON_HOME; count++) {
    const job = await employer.postJob();
    const { stages } = await employer.setJobStages({ id: job.id, stages: STAGES });
    const ids = await addApplicants(server, job, APPLICANTS);
    await employer.moveApplicants({ ids: ids.slice(0, 500), stageId: stages[0].id });
    await employer.moveApplicants({ ids: ids.slice(0, 100), stageId: stages[1].id });
  }
  if (server.context.engine === 'postgres') await sql`analyze`.execute(server.context.db);
  await setTimeout(5000);
  const home = await stallDuring(server, async () => {
    const [{ total }] = await Promise.all([
      employer.getInsights({ days: 30 }),
      employer.getHiringReport({ days: 90 }),
      employer.listCompanyJobs({ userId: employer.id, limit: 1 }),
      employer.getBadges(),
    ]);
    expect(total.applications).toBe(JOBS_ON_HOME * APPLICANTS);
  });
  const jobPosts = await stallDuring(server, () => employer.listCompanyJobs({ userId: employer.id }));
  report(`${JOBS_ON_HOME * APPLICANTS} applications: ${server.context.engine}`, { home, jobPosts });
});

test('a campus signs in from one network, under the usual limits', async () => {
  const server = await served({ RATE_LIMITS: 'on' });
  const people = [];
  const ms = await elapsedMs(async () => {
    while (people.length < CAMPUS) people.push(await server.seeker());
  });
  const calls = people.flatMap((person) => Array.from({ length: 5 }, () => () => person.getBadges()));
  for (const call of calls) expect(await call()).toHaveProperty('badges');
  report(`One network: ${server.context.engine}`, [
    { 'signed in': people.length, 'in, s': Math.round(ms / 1000), 'their calls then answered': calls.length },
  ]);
});

function largeJson() {
  const [nextJob, jobs] = [jobGenerator(), []];
  for (let bytes = 0; bytes < JSON_BYTES; bytes += jobs.at(-1).length) {
    const { title, companyName, salary, skills, description } = nextJob();
    jobs.push(
      JSON.stringify({
        id: jobs.length,
        title,
        companyName,
        salary,
        skills,
        description: `${description}<p>We’d love to hear from you.</p>`,
      }),
    );
  }
  return `{"jobs":[${jobs.join(',')}]}`;
}

test('four previews of a large JSON import', async () => {
  const server = await served();
  const employer = await server.employer();
  const file = new File([await openAsBlob(await saved(largeJson()))], 'jobs.json');
  const memory = watchMemory(server);
  let draft;
  const upload = await stallDuring(
    server,
    async () => (draft = (await employer.uploadImport({}, { file })).import),
  );
  const previews = await stallDuring(server, async () => {
    const replies = await Promise.all(
      Array.from({ length: 4 }, () => employer.previewImport({ id: draft.id })),
    );
    for (const { rows } of replies) expect(rows).toHaveLength(10);
  });
  report(`90 MB of JSON: ${server.context.engine}`, { upload, previews });
  report('Its server, resident', [memory.expectBounded(Infinity)]);
});
