import { expect, test } from 'vitest';
import { refusalOf } from '../support/clients.js';
import { pdfBytes, upload } from '../support/files.js';
import { useServer } from '../support/server.js';

const server = useServer();

async function keyOf(employer) {
  const { secretKey, secret } = await employer.createSecretKey({ name: 'Tracker' });
  return { ...server.visitor({ token: secret }), id: secretKey.id, secret };
}

test("a company's server posts and closes jobs, and reads its applications with their résumés", async () => {
  const [employer, seeker] = [await server.employer(), await server.seeker()];
  const key = await keyOf(employer);
  const { job } = await key.keyCreateJob({ title: 'Posted by a server', description: '<p>Hello</p>' });
  const bytes = pdfBytes('Ada');
  const { application } = await seeker.createApplication({
    jobId: job.id,
    resumeFileId: (await upload(seeker, bytes)).id,
  });

  const { applications } = await key.keyListApplications({ since: application.createdAt });
  expect(applications).toMatchObject([{ id: application.id, email: seeker.email }]);
  expect(Buffer.from(await (await fetch(applications[0].resume.url)).arrayBuffer())).toEqual(bytes);
  expect((await key.keyListApplications({ since: '2999-01-01T00:00:00+02:00' })).count).toBe(0);

  await key.keyUpdateJob({ id: job.id, status: 'inactive' });
  expect(await key.keyListJobs()).toMatchObject({
    inactiveCount: 1,
    items: [{ title: job.title, company: { id: employer.user.company.id } }],
  });

  const rival = await keyOf(await server.employer());
  expect((await rival.keyListApplications()).count).toBe(0);
  expect((await refusalOf(rival.keyGetApplication({ id: application.id }))).status).toBe(404);
  expect((await refusalOf(rival.keyUpdateJob({ id: job.id, title: 'Mine' }))).status).toBe(404);
});

test('a key is stored hashed, and only its company can revoke it', async () => {
  const [employer, rival] = [await server.employer(), await server.employer()];
  const key = await keyOf(employer);
  expect(
    JSON.stringify(await server.context.db.selectFrom('secretKeys').selectAll().execute()),
  ).not.toContain(key.secret);
  expect((await refusalOf(rival.revokeSecretKey({ id: key.id }))).status).toBe(404);

  await key.keyListJobs();
  expect((await employer.listSecretKeys()).secretKeys).toMatchObject([
    { ending: key.secret.slice(-4), lastUsedAt: expect.any(String) },
  ]);
  await employer.revokeSecretKey({ id: key.id });
  expect((await refusalOf(key.keyListJobs())).status).toBe(401);
});
