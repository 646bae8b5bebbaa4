import { strFromU8, unzipSync } from 'fflate';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { giveConsent } from '../../src/server/modules/consents/consents.js';
import { PARTNER, refusalOf } from '../support/clients.js';
import { pdfBytes, PNG_BYTES, upload } from '../support/files.js';
import { applicantsTo } from '../support/hiring.js';
import { useServer } from '../support/server.js';
import { joinedColleague } from '../support/teams.js';

const server = useServer();

const { deleteAccountOf } = server;

/** A seeker who has left something in every part of the product. Whatever they wrote holds their mark. */
async function busySeeker(mark) {
  const [seeker, employer] = [await server.seeker({ lastName: mark }), await server.employer()];
  const [job, left, offered] = [
    await employer.postJob(),
    await employer.postJob(),
    await employer.postJob({ title: 'Offered' }),
  ];
  const [resume, photo] = [
    await upload(seeker, pdfBytes(mark), `${mark}.pdf`),
    await upload(seeker, PNG_BYTES, 'me.png'),
  ];
  await seeker.updateOwnUser({
    visibility: 'employers',
    summary: mark,
    hiddenFrom: [mark],
    resumeFileId: resume.id,
    photoFileId: photo.id,
  });
  await seeker.addProject({ title: mark, imageFileIds: [photo.id] });
  await employer.createInvite({ jobId: offered.id, candidateId: seeker.id });
  await giveConsent(server.context, {
    userId: seeker.id,
    siteId: (await employer.addSite()).id,
    origin: PARTNER,
  });
  await seeker.saveJob({ jobId: offered.id });
  await seeker.saveSearch({ name: mark, filters: { query: mark } });
  await employer.inviteColleague({ email: seeker.email });
  const { application } = await seeker.createApplication({
    jobId: job.id,
    resumeFileId: resume.id,
    coverLetter: mark,
  });
  await seeker.withdrawApplication({
    id: (await seeker.createApplication({ jobId: left.id })).application.id,
  });
  await employer.addApplicantNote({ id: application.id, text: `Between us: ${mark}` });
  const { chat } = await employer.createChat({ userId: seeker.id });
  await seeker.sendMessage({ chatId: chat.id, text: `Hello from ${mark}`, clientId: mark });
  await server.drain();
  return { seeker, employer, job, application, files: [resume, photo] };
}

/** The tables in which any of these texts occurs. */
async function tablesHolding(texts) {
  const { db } = server.context;
  const holding = [];
  for (const { name } of await db.introspection.getTables()) {
    const rows = JSON.stringify(
      (await sql`select * from ${sql.raw(`"${name}"`)}`.execute(db)).rows,
    ).toLowerCase();
    if (texts.some((text) => rows.includes(text.toLowerCase()))) holding.push(name);
  }
  return holding;
}

describe('downloading my data', () => {
  test("gives my records and files, and none of the company's notes or untold decisions", async () => {
    const { seeker, employer, application, files } = await busySeeker('Zephyrine');
    await employer.rejectApplicant({ id: application.id });
    await seeker.uploadEncodedFile({ fileName: '../../up.txt', fileContent: btoa('Plain') });
    const response = await fetch((await seeker.createDataLink()).url);
    const archive = unzipSync(new Uint8Array(await response.arrayBuffer()));
    const read = (name) => JSON.parse(strFromU8(archive[`${name}.json`]));

    expect(read('profile')).toMatchObject({
      email: seeker.email,
      summary: 'Zephyrine',
      projects: [{ title: 'Zephyrine' }],
    });
    expect(read('applications')).toMatchObject([
      { coverLetter: 'Zephyrine', status: 'new' },
      { withdrawnAt: expect.any(String) },
    ]);
    expect(read('job-invites')).toMatchObject([{ job: 'Offered' }]);
    expect(read('messages')).toMatchObject([{ messages: [{ text: 'Hello from Zephyrine' }] }]);
    expect(read('saved')).toMatchObject({
      savedJobs: [{ title: 'Offered' }],
      savedSearches: [{ name: 'Zephyrine' }],
    });
    expect(read('shared-with-sites')).toMatchObject([{ origin: PARTNER }]);
    expect(read('sign-in').sessions).toHaveLength(1);
    expect(Buffer.from(archive[read('files').find(({ id }) => id === files[0].id).path])).toEqual(
      pdfBytes('Zephyrine'),
    );
    expect(Object.keys(archive).filter((path) => !/^(files\/)?[^/]+$/.test(path))).toEqual([]);
    expect(
      Object.values(archive)
        .map((bytes) => strFromU8(bytes))
        .join(),
    ).not.toMatch(/Between us|rejected/);
  });

  test('its link cannot be altered, and ends after a minute or with its session', async () => {
    const seeker = await server.seeker();
    const { url } = await seeker.createDataLink();
    expect((await fetch(url.replace('expires=', 'expires=1'))).status).toBe(404);
    await server.skip(61);
    expect((await fetch(url)).status).toBe(404);

    const second = await seeker.createDataLink();
    await seeker.logOut();
    expect((await fetch(second.url)).status).toBe(404);
  });
});

describe('deleting my account', () => {
  test('needs a fresh proof', async () => {
    const seeker = await server.seeker();
    expect((await refusalOf(seeker.deleteAccount())).status).toBe(403);
    expect((await seeker.getUser({ id: seeker.id })).user.email).toBe(seeker.email);
  });

  test('leaves nothing of a seeker in any table or on disk, and frees the address', async () => {
    const { seeker, employer, job, files } = await busySeeker('Quennell');
    const traces = [seeker.id, seeker.email, 'Quennell', ...files.map(({ id }) => id)];
    expect(await tablesHolding(traces)).toEqual(
      expect.arrayContaining(['users', 'applications', 'messages', 'files']),
    );
    await deleteAccountOf(seeker);
    await server.mailbox.next(seeker.email, /account was deleted/);
    await server.drain();

    expect(await tablesHolding(traces)).toEqual([]);
    for (const { id } of files) await expect(server.context.files.read(id)).rejects.toThrow();
    expect((await refusalOf(seeker.listApplications())).status).toBe(401);
    expect((await employer.listApplicants({ jobId: job.id })).count).toBe(0);
    expect((await server.seeker({ email: seeker.email })).user).toMatchObject({
      summary: null,
      projects: [],
    });
  });

  test('an owner hands over first, and the company keeps their job and the logo that they uploaded', async () => {
    const owner = await server.employer({ lastName: 'Vantongeren' });
    const [colleague, job] = [await joinedColleague(server, owner), await owner.postJob()];
    const { user } = await owner.updateCompany({ logoFileId: (await upload(owner, PNG_BYTES)).id });

    expect(await refusalOf(deleteAccountOf(owner))).toMatchObject({
      status: 409,
      message: expect.stringMatching(/^Hand Tidewater Labs over/),
    });
    await owner.handOverCompany({ userId: colleague.id });
    await owner.deleteAccount();
    await server.drain();

    expect((await colleague.getJob({ id: job.id })).job).toMatchObject({ isOpen: true, userId: null });
    expect((await fetch(user.company.logoUrl)).status).toBe(200);
    expect(await tablesHolding([owner.id, owner.email, 'Vantongeren'])).toEqual([]);
  });

  test("the last member's closes every job, tells those who wait and ends the company's sites", async () => {
    const owner = await server.employer({ companyName: 'Lastlight' });
    const [job, site] = [await owner.postJob({ title: 'Keeper' }), await owner.addSite()];
    await Promise.all(Array.from({ length: 120 }, () => owner.postJob()));
    const [waiting] = await applicantsTo(server, job, ['Wen']);
    const { user } = await owner.updateCompany({ logoFileId: (await upload(owner, PNG_BYTES)).id });
    await server.mailbox.next(waiting.email, /Keeper/);
    await deleteAccountOf(owner);
    await server.drain();

    expect((await server.visitor().searchJobs({ company: [job.company.id] })).count).toBe(0);
    expect((await waiting.listApplications()).applications).toMatchObject([
      { closedAt: expect.any(String), job: { companyName: 'Lastlight' } },
    ]);
    expect((await server.mailbox.next(waiting.email, /Keeper/)).text).toMatch(/closed/);
    expect((await refusalOf(server.visitor().searchBoard({ key: site.key }))).code).toBe('unknown_site_key');
    expect((await fetch(user.company.logoUrl)).status).toBe(404);
  });
});
