import { expect, test } from 'vitest';
import { inTransaction } from '../../../src/server/context.js';
import { writeImported } from '../../../src/server/modules/jobs/write-imported.js';
import { pdfBytes, upload } from '../../support/files.js';
import { DAY, signedInAgain } from '../../support/hiring.js';
import { useServer } from '../../support/server.js';

const server = useServer();

async function applied(employer, fields, { isDecided = true, isInProfile = false } = {}) {
  const [job, seeker] = [await employer.postJob(fields), await server.seeker()];
  const resumeFileId = (await upload(seeker, pdfBytes(seeker.email))).id;
  if (isInProfile) await seeker.updateOwnUser({ resumeFileId });
  const { id } = (await seeker.createApplication({ jobId: job.id, resumeFileId })).application;
  await employer.addApplicantNote({ id, text: 'A note.' });
  if (isDecided) await employer.rejectApplicant({ id });
  return { id, jobId: job.id, resumeFileId };
}

async function leftOf({ id, resumeFileId }) {
  const { db, files } = server.context;
  const parts = {
    application: await db.selectFrom('applications').select('id').where('id', '=', id).executeTakeFirst(),
    note: await db
      .selectFrom('applicationNotes')
      .select('id')
      .where('applicationId', '=', id)
      .executeTakeFirst(),
    bytes: await files
      .read(resumeFileId)
      .then((stream) => stream.toArray())
      .catch(() => null),
  };
  return Object.keys(parts).filter((part) => parts[part]);
}

const ALL = ['application', 'note', 'bytes'];

test("nothing is erased by default; with a time set, closed jobs' applications go with their files", async () => {
  const employer = await server.employer();
  const inDays = (days) => ({
    closesOn: new Date(Date.now() + days * DAY * 1000).toISOString().slice(0, 10),
  });
  const [open, deactivated, expired, expiredLately] = [
    await applied(employer),
    await applied(employer),
    await applied(employer, inDays(1)),
    await applied(employer, inDays(20)),
  ];
  const inProfile = await applied(employer, inDays(1), { isInProfile: true });
  const stillWaiting = await applied(employer, { ...inDays(1), replyWithinDays: 60 }, { isDecided: false });
  await employer.deactivateJob({ jobId: deactivated.jobId });

  await server.skip(40 * DAY);
  expect(await leftOf(deactivated)).toEqual(ALL);

  await server.restart({ ERASE_APPLICATIONS_AFTER_DAYS: '30' });
  expect(JSON.stringify(await server.visitor().getLegalPage({ name: 'privacy' }))).toContain(
    'closed for 30 days',
  );
  await server.skip(3600);
  for (const gone of [deactivated, expired]) expect(await leftOf(gone)).toEqual([]);
  for (const kept of [open, expiredLately, stillWaiting]) expect(await leftOf(kept)).toEqual(ALL);
  expect(await leftOf(inProfile)).toEqual(['bytes']);

  await server.skip(25 * DAY);
  await server.skip(3600);
  for (const gone of [expiredLately, stillWaiting]) expect(await leftOf(gone)).toEqual([]);
  expect(await leftOf(open)).toEqual(ALL);
});

test('a backdated closing day counts from the edit that set it, and later edits change nothing', async () => {
  await server.restart({ ERASE_APPLICATIONS_AFTER_DAYS: '30' });
  let employer = await server.employer();
  const [edited, imported] = [await applied(employer), await applied(employer)];
  await server.skip(40 * DAY);
  employer = await signedInAgain(server, employer);
  await employer.updateJob({ userId: employer.id, id: edited.jobId, closesOn: '2020-01-01' });
  const changes = { closesOn: '2020-01-01', closesAt: '2020-01-02T00:00:00.000Z' };
  await inTransaction(server.context, (tx) =>
    writeImported(
      tx,
      { companyId: employer.user.company.id, userId: null },
      { created: [], changed: [{ id: imported.jobId, changes }] },
    ),
  );

  await server.skip(29 * DAY);
  for (const kept of [edited, imported]) expect(await leftOf(kept)).toEqual(ALL);
  employer = await signedInAgain(server, employer);
  await employer.updateJob({ userId: employer.id, id: edited.jobId, title: 'Another title' });
  await server.skip(2 * DAY);
  await server.skip(3600);
  for (const gone of [edited, imported]) expect(await leftOf(gone)).toEqual([]);
});

test('an application younger than the time stays, however long its job counts as closed', async () => {
  await server.restart({ ERASE_APPLICATIONS_AFTER_DAYS: '30' });
  const recent = await applied(await server.employer());
  await server.context.db
    .updateTable('jobs')
    .set({ closesAt: '2020-01-02T00:00:00.000Z' })
    .where('id', '=', recent.jobId)
    .execute();
  await server.skip(29 * DAY);
  expect(await leftOf(recent)).toEqual(ALL);
  await server.skip(2 * DAY);
  await server.skip(3600);
  expect(await leftOf(recent)).toEqual([]);
});
