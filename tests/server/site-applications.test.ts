import { beforeAll, expect, test } from 'vitest';
import { UNDO_SECONDS } from '../../src/core/contract/limits.js';
import { giveConsent } from '../../src/server/modules/consents/consents.js';
import { refusalOf } from '../support/clients.js';
import { upload } from '../support/files.js';
import { useServer } from '../support/server.js';

const server = useServer();
let employer, site, otherSite;
beforeAll(async () => {
  employer = await server.employer();
  site = await employer.addSite();
  otherSite = await employer.addSite({ name: 'Blog', origins: ['https://blog.example.com'] });
});

/** One person in a full session and on both sites. */
async function person() {
  const full = await server.seeker();
  return {
    full,
    here: await server.onSite(site, { email: full.email }),
    there: await server.onSite(otherSite, { email: full.email }),
  };
}

const applicantOf = async (job) => (await employer.listApplicants({ jobId: job.id })).applicants[0];

test('a site attaches only what was uploaded through it', async () => {
  const [job, { full, here, there }] = [await employer.postJob(), await person()];
  for (const file of [await upload(full), await upload(there)])
    expect(
      (await refusalOf(here.createApplication({ jobId: job.id, resumeFileId: file.id }))).fields,
    ).toHaveProperty('resumeFileId');

  const own = await upload(here);
  await here.createApplication({ jobId: job.id, resumeFileId: own.id, utmSource: 'newsletter' });
  expect(await applicantOf(job)).toMatchObject({
    resume: { id: own.id },
    site: { id: site.id, name: 'Careers' },
    utmSource: 'newsletter',
  });
});

test('a site uses the stored résumé and profile only while the person agrees, and only that site', async () => {
  const { full, here, there } = await person();
  const [stored, unrelated] = [await upload(full), await upload(full)];
  await full.updateUser({ userId: full.id, resumeFileId: stored.id, country: 'BR' });
  await giveConsent(server.context, { userId: full.id, siteId: site.id, origin: site.origins[0] });
  const send = async (session, file) =>
    session.createApplication({ jobId: (await employer.postJob()).id, resumeFileId: file.id });

  const { application } = await send(here, stored);
  expect(await applicantOf({ id: application.jobId })).toMatchObject({
    resume: { id: stored.id },
    country: 'BR',
    sharesProfile: true,
  });
  expect((await refusalOf(send(here, unrelated))).status).toBe(400);
  expect((await refusalOf(send(there, stored))).status).toBe(400);
  await full.revokeConsent({ siteId: site.id });
  expect((await refusalOf(send(here, stored))).status).toBe(400);
});

test("a company's site applies to that company's jobs alone, and a marketplace's to any", async () => {
  const job = await (await server.employer()).postJob();
  expect((await refusalOf((await server.onSite(site)).createApplication({ jobId: job.id }))).status).toBe(
    404,
  );
  const visitor = await server.onSite(await employer.addSite({ lists: 'marketplace' }));
  expect((await visitor.createApplication({ jobId: job.id })).application.jobId).toBe(job.id);
});

test('a site lists and withdraws only the applications made through it', async () => {
  const { full, here, there } = await person();
  const made = [];
  for (const session of [here, there, full])
    made.push((await session.createApplication({ jobId: (await employer.postJob()).id })).application);
  const [own, ...others] = made;

  expect(await here.listApplications()).toMatchObject({ count: 1, applications: [{ id: own.id }] });
  for (const { id } of others) expect((await refusalOf(here.withdrawApplication({ id }))).status).toBe(404);
  await here.withdrawApplication({ id: own.id });
  expect((await full.listApplications()).count).toBe(2);
});

test('a repeat of an application made elsewhere gets a receipt that tells nothing of it', async () => {
  const [job, { full, here }] = [await employer.postJob({ title: 'Twice' }), await person()];
  const { application } = await full.createApplication({
    jobId: job.id,
    coverLetter: 'Private words',
    phone: '555 0100',
  });
  await employer.rejectApplicant({ id: application.id });
  await server.skip(UNDO_SECONDS);

  const { application: receipt } = await here.createApplication({ jobId: job.id });
  expect(receipt).toMatchObject({
    status: 'new',
    coverLetter: null,
    phone: null,
    history: [{ event: 'applied' }],
  });
  expect(receipt.id).not.toBe(application.id);
  expect(receipt.createdAt > application.createdAt).toBe(true);
  expect((await here.createApplication({ jobId: job.id })).application.id).toBe(receipt.id);
  expect((await employer.listApplicants({ jobId: job.id })).applicants).toMatchObject([
    { id: application.id },
  ]);
  await server.mailbox.next(full.email, /already applied for Twice/);
});

// At any hour, one of these zones is on another day than UTC.
test.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
  'the mail about a repeat names the day that it was for the applicant, in %s',
  async (timeZone) => {
    const [{ id: jobId }, { full, here }] = [await employer.postJob(), await person()];
    const { createdAt } = (await full.createApplication({ jobId, timeZone })).application;
    await here.createApplication({ jobId });
    const day = new Date(createdAt).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone });
    expect((await server.mailbox.next(full.email, /already applied/)).text).toContain(`on ${day},`);
  },
);

test('whereabouts come from the profile in a full session, and on a site only from the request', async () => {
  const { full, here } = await person();
  const profile = {
    country: 'BR',
    timeZone: 'America/Sao_Paulo',
    workingHours: { start: '07:00', end: '15:00' },
  };
  await full.updateUser({ userId: full.id, ...profile });
  const sent = async (session, fields) => {
    const job = await employer.postJob();
    await session.createApplication({ jobId: job.id, ...fields });
    return job;
  };

  expect(await applicantOf(await sent(here))).toMatchObject({
    country: null,
    timeZone: null,
    workingHours: null,
  });
  expect(await applicantOf(await sent(here, { country: 'pt', timeZone: 'Europe/Lisbon' }))).toMatchObject({
    country: 'PT',
    timeZone: 'Europe/Lisbon',
    workingHours: null,
  });
  const job = await sent(full);
  await full.updateUser({ userId: full.id, country: 'JP' });
  expect(await applicantOf(job)).toMatchObject(profile);
});
