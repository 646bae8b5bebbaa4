import { createHash, randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { PARTNER, refusalOf } from '../support/clients.js';
import { upload } from '../support/files.js';
import { useServer } from '../support/server.js';

const server = useServer();
const PREVIEW = 'https://preview.example.com';
const verifier = randomUUID();
const challenge = createHash('sha256').update(verifier).digest('base64url');
let employer;
let site;

beforeAll(async () => {
  employer = await server.employer();
  site = await employer.addSite({ origins: [PARTNER, PREVIEW] });
});

async function seekerWithResume() {
  const seeker = await server.seeker();
  const resume = await upload(seeker);
  await seeker.updateOwnUser({ resumeFileId: resume.id, headline: 'A private headline', country: 'BR' });
  return { ...seeker, resume };
}

async function approve(seeker, changes) {
  const approval = { siteKey: site.key, origin: PARTNER, challenge, sharesProfile: false, ...changes };
  return (await seeker.approveConnection(approval)).code;
}

function redeem(code, { origin = PARTNER, ...changes } = {}) {
  return server.visitor({ origin }).redeemConnection({ siteKey: site.key, code, verifier, ...changes });
}

async function connect(seeker, sharesProfile) {
  const opened = await redeem(await approve(seeker, { sharesProfile }));
  return { ...server.visitor({ origin: PARTNER, token: opened.accessToken }), ...opened };
}

describe('the code from the sign-in window', () => {
  test('works once, also when it is sent many times at once', async () => {
    const seeker = await server.seeker();
    const code = await approve(seeker);
    const outcomes = await Promise.allSettled(Array.from({ length: 8 }, () => redeem(code)));
    const opened = outcomes.filter(({ status }) => status === 'fulfilled');
    expect(opened.map(({ value }) => value.user)).toEqual([
      { id: seeker.id, email: seeker.email, firstName: 'Ada', lastName: 'Okafor' },
    ]);
  });

  test('needs its own verifier, origin and site', async () => {
    const code = await approve(await server.seeker());
    const other = await employer.addSite();
    for (const changes of [{ verifier: challenge }, { origin: PREVIEW }, { siteKey: other.key }])
      expect(await refusalOf(redeem(code, changes))).toMatchObject({ status: 400, code: 'invalid_token' });
    await expect(redeem(code)).resolves.toHaveProperty('accessToken');
  });

  test('ends with the session that approved it, and after two minutes', async () => {
    const [leaver, idler] = [await server.seeker(), await server.seeker()];
    const [left, idle] = [await approve(leaver), await approve(idler)];
    await leaver.logOut();
    expect((await refusalOf(redeem(left))).code).toBe('invalid_token');
    await server.skip(121);
    expect((await refusalOf(redeem(idle))).code).toBe('invalid_token');
  });

  test('is not made for an origin that the site does not list', async () => {
    const refusal = await refusalOf(approve(await server.seeker(), { origin: 'https://other.example.com' }));
    expect(refusal.code).toBe('origin_not_allowed');
  });
});

describe('the stored profile and résumé', () => {
  test('stay out of reach without consent', async () => {
    const [seeker, job] = [await seekerWithResume(), await employer.postJob()];
    const onSite = await connect(seeker, false);
    expect(onSite.resume).toBeNull();
    const refusal = await refusalOf(
      onSite.createApplication({ jobId: job.id, resumeFileId: seeker.resume.id }),
    );
    expect(refusal.fields).toHaveProperty('resumeFileId');

    await onSite.createApplication({ jobId: job.id });
    expect((await employer.listApplicants({ jobId: job.id })).applicants).toMatchObject([
      { resume: null, country: null },
    ]);
    expect((await refusalOf(employer.getUser({ id: seeker.id }))).status).toBe(404);
  });

  test('go with an application through the one site that was agreed to', async () => {
    const [seeker, job] = [await seekerWithResume(), await employer.postJob()];
    const onSite = await connect(seeker, true);
    expect(onSite.resume).toEqual({ id: seeker.resume.id, name: 'resume.pdf' });
    const application = { jobId: job.id, resumeFileId: seeker.resume.id };

    const elsewhere = await server.onSite(await employer.addSite(), { email: seeker.email });
    expect((await refusalOf(elsewhere.createApplication(application))).status).toBe(400);
    const otherFile = await upload(seeker);
    expect(
      (await refusalOf(onSite.createApplication({ ...application, resumeFileId: otherFile.id }))).status,
    ).toBe(400);

    await onSite.createApplication(application);
    expect((await employer.listApplicants({ jobId: job.id })).applicants).toMatchObject([
      { resume: { id: seeker.resume.id }, country: 'BR' },
    ]);
    expect((await employer.getUser({ id: seeker.id })).user.headline).toBe('A private headline');
  });

  test('are out of reach again once the consent is revoked', async () => {
    const [seeker, job] = [await seekerWithResume(), await employer.postJob()];
    const onSite = await connect(seeker, true);
    expect((await seeker.listConsents()).consents).toMatchObject([
      { siteId: site.id, origin: PARTNER, companyName: 'Tidewater Labs' },
    ]);
    await seeker.revokeConsent({ siteId: site.id });
    expect((await seeker.describeConnection({ siteKey: site.key, origin: PARTNER })).sharesProfile).toBe(
      false,
    );
    const refusal = await refusalOf(
      onSite.createApplication({ jobId: job.id, resumeFileId: seeker.resume.id }),
    );
    expect(refusal.status).toBe(400);
  });
});
