import { beforeAll, expect, test } from 'vitest';
import { refusalOf } from '../../support/clients.js';
import { applicantsTo, DAY } from '../../support/hiring.js';
import { imported, jobsOf } from '../../support/imports.js';
import { EVERYWHERE, lastActions, newOperator, placesShowing } from '../../support/operator.js';
import { useServer } from '../../support/server.js';

const server = useServer();
let operator;
beforeAll(async () => (operator = await newOperator(server)));

const suspend = ({ id }) => operator.suspendJob({ id, reason: 'The pay is not true.' });

test('it leaves every public place at once, takes no application, and returns when restored', async () => {
  const [employer, seeker] = [await server.employer(), await server.seeker()];
  const job = await employer.postJob({ title: 'Beekeeper' });
  expect(await placesShowing(server, job)).toEqual(EVERYWHERE);

  await suspend(job);
  expect(await placesShowing(server, job)).toEqual([]);
  expect((await refusalOf(seeker.getJob({ id: job.id }))).status).toBe(404);
  expect((await refusalOf(seeker.createApplication({ jobId: job.id }))).code).toBe('job_closed');
  expect((await operator.inspectJob({ id: job.id })).job.description).toBe(job.description);
  expect((await operator.findJobs({ query: 'beekeeper tidewater', only: 'suspended' })).count).toBe(1);

  await operator.restoreJob({ id: job.id });
  expect(await placesShowing(server, job)).toEqual(EVERYWHERE);
  expect((await lastActions(operator, 2)).map(({ action }) => action)).toEqual([
    'job.restored',
    'job.suspended',
  ]);
});

test('its company sees why, and those who applied do not', async () => {
  const employer = await server.employer();
  const job = await employer.postJob();
  const [seeker] = await applicantsTo(server, job, ['Ada']);
  await suspend(job);
  expect((await server.mailbox.next(employer.email, /suspended/)).text).toContain('The pay is not true.');
  expect((await employer.listCompanyJobs({ userId: employer.id })).items).toMatchObject([
    { hold: 'suspended', holdReason: 'The pay is not true.', isOpen: false },
  ]);
  const own = await seeker.listApplications();
  expect(own.count).toBe(1);
  expect(JSON.stringify(own)).not.toContain('not true');
});

test('no edit, activation, key or import brings it back', async () => {
  const employer = await server.employer();
  const file = (title, status) => `Id,Title,Description,Status\n1,${title},Keep bees.,${status}`;
  await imported(employer, file('Apiarist', 'active'));
  const [job] = await jobsOf(employer);
  const key = server.visitor({ token: (await employer.createSecretKey({ name: 'Ours' })).secret });
  await suspend(job);

  await imported(employer, file('Apiarist', 'inactive'));
  await imported(employer, file('Senior Apiarist', 'active'));
  expect(await jobsOf(employer)).toMatchObject([
    { title: 'Senior Apiarist', status: 'active', isOpen: false },
  ]);
  await employer.updateJob({
    userId: employer.id,
    id: job.id,
    location: 'Porto',
    hold: null,
    suspendedAt: null,
  });
  expect(await placesShowing(server, job)).toEqual([]);

  await employer.deactivateJob({ jobId: job.id });
  for (const activate of [
    () => employer.activateJob({ jobId: job.id }),
    () => key.keyUpdateJob({ id: job.id, status: 'active' }),
  ])
    expect(await refusalOf(activate())).toMatchObject({ status: 409, code: 'job_suspended' });
  expect((await operator.restoreJob({ id: job.id })).job).toMatchObject({ status: 'inactive', hold: null });
});

test("those who applied are not left waiting, whether the job or its company's owner was suspended", async () => {
  const [one, other] = [await server.employer(), await server.employer()];
  const jobs = [await one.postJob(), await other.postJob()];
  for (const job of jobs) await applicantsTo(server, job, ['Ada']);
  await suspend(jobs[0]);
  await operator.suspendAccount({ id: other.id, reason: 'A scam.' });
  const closed = () =>
    server.context.db
      .selectFrom('applications')
      .select('id')
      .where(
        'jobId',
        'in',
        jobs.map(({ id }) => id),
      )
      .where('closedAt', 'is not', null)
      .execute();
  await server.skip(13 * DAY);
  expect(await closed()).toHaveLength(0);
  await server.skip(2 * DAY);
  expect(await closed()).toHaveLength(2);
});
