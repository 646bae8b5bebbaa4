import { describe, expect, test } from 'vitest';
import { wantsMail } from '../../src/server/modules/profiles/mail-preferences.js';
import { refusalOf } from '../support/clients.js';
import { pdfBytes, PNG_BYTES, upload } from '../support/files.js';
import { useServer } from '../support/server.js';

const server = useServer();

const FULL = {
  firstName: 'Inês',
  lastName: '<b>da Costa</b>',
  phone: '+351 912 345 678',
  headline: 'Backend engineer',
  summary: 'Ledgers.\nAnd more ledgers.',
  country: 'PT',
  timeZone: 'Europe/Lisbon',
  workingHours: { start: '22:00', end: '06:00' },
  skills: ['Go', 'C++'],
  work: [
    { title: 'Engineer', company: 'Larch', startDate: '2021-03', endDate: null, description: 'Payments' },
  ],
  education: [
    { school: 'University of Porto', degree: 'MSc', field: null, startDate: '2012', endDate: '2017-07-01' },
  ],
  languages: [{ name: 'English', level: 'C1' }],
  links: [{ label: null, url: 'https://example.com/ines' }],
  expectedPay: { min: 62.5, max: null, currency: 'EUR', period: 'hour' },
  availability: { hoursPerWeek: 20, from: '2030-01-15' },
  visibility: 'employers',
  hiddenFrom: ['Larch, Inc.'],
};

describe('changing a profile', () => {
  test('a new one is private, works nine to five and states nothing else', async () => {
    const seeker = await server.seeker();
    expect((await seeker.getUser({ id: seeker.id })).user).toMatchObject({
      visibility: 'private',
      workingHours: { start: '09:00', end: '17:00' },
      country: null,
      skills: [],
      resume: null,
    });
  });

  test('every field is kept, an update is partial, and null or an empty text clears', async () => {
    const seeker = await server.seeker();
    await seeker.updateUser({ userId: seeker.id, ...FULL });
    expect((await seeker.getUser({ id: seeker.id })).user).toMatchObject(FULL);

    const { user } = await seeker.updateOwnUser({
      headline: ' ',
      expectedPay: null,
      skills: ['Go', 'go', 'Rust'],
    });
    expect(user).toMatchObject({ ...FULL, headline: null, expectedPay: null, skills: ['Go', 'Rust'] });
    expect((await seeker.updateOwnUser(user)).user).toEqual(user);
  });

  test("type, plan, company and address cannot be set, nor another's profile", async () => {
    const [seeker, { user: employer }] = [await server.seeker(), await server.employer()];
    const { user } = await seeker.updateOwnUser({
      id: employer.id,
      type: 'employer',
      plan: 'pro',
      company: employer.company,
      companyId: employer.company.id,
      email: 'other@example.com',
    });
    expect(user).toEqual(seeker.user);
    expect((await refusalOf(seeker.updateUser({ userId: employer.id, headline: 'Mine' }))).status).toBe(404);
  });

  test('each wrong field is named, and nothing is saved', async () => {
    const seeker = await server.seeker();
    const { fields } = await refusalOf(
      seeker.updateOwnUser({
        headline: 'Fine',
        firstName: ' ',
        phone: 'call me',
        country: 'XX',
        timeZone: 'Mars/Olympus',
        workingHours: { start: '09:00', end: '09:00' },
        expectedPay: { min: 9, max: 1, currency: 'EUR', period: 'hour' },
        links: [{ url: 'javascript:alert(1)' }],
        work: [
          { title: 'A', startDate: '2020-19' },
          { title: 'B', startDate: '2020-05', endDate: '2019' },
          { title: 'C', startDate: '2020-05', endDate: '2020' },
        ],
      }),
    );
    expect(Object.keys(fields).sort()).toEqual([
      'country',
      'expectedPay.min',
      'firstName',
      'links.0.url',
      'phone',
      'timeZone',
      'work.0.startDate',
      'work.1.endDate',
      'workingHours.end',
    ]);
    expect((await seeker.getUser({ id: seeker.id })).user.headline).toBeNull();
  });

  test("only one's own file, of the right kind, can be a photo or a résumé", async () => {
    const [seeker, other] = [await server.seeker(), await server.seeker()];
    const wrongFields = async (fields) =>
      Object.keys((await refusalOf(seeker.updateOwnUser({ firstName: 'Changed', ...fields }))).fields);
    const [ownResume, theirResume, theirImage] = [
      await upload(seeker),
      await upload(other),
      await upload(other, PNG_BYTES),
    ];

    expect(await wrongFields({ resumeFileId: theirResume.id })).toEqual(['resumeFileId']);
    expect(await wrongFields({ photoFileId: ownResume.id })).toEqual(['photoFileId']);
    expect(await wrongFields({ newProjects: [{ title: 'A', imageFileIds: [theirImage.id] }] })).toEqual([
      'newProjects.0.imageFileIds',
    ]);
    expect((await seeker.getUser({ id: seeker.id })).user).toEqual(seeker.user);
  });

  test('changes to different fields at once all hold', async () => {
    const seeker = await server.seeker();
    const changes = [
      { headline: 'A' },
      { country: 'BR' },
      { mailPreferences: { invites: false } },
      { mailPreferences: { messages: false } },
    ];
    await Promise.all(changes.map((change) => seeker.updateOwnUser(change)));

    expect((await seeker.getUser({ id: seeker.id })).user).toMatchObject({
      headline: 'A',
      country: 'BR',
      mailPreferences: { invites: false, messages: false, applicants: true, reminders: true },
    });
    expect(await wantsMail(server.context, seeker.id, 'invites')).toBe(false);
    await seeker.updateOwnUser({ mailPreferences: { invites: true } });
    expect(await wantsMail(server.context, seeker.id, 'invites')).toBe(true);
  });
});

describe('projects', () => {
  test('are added, changed in part and deleted, by their owner alone', async () => {
    const [seeker, other] = [await server.seeker(), await server.seeker()];
    const images = [await upload(seeker, PNG_BYTES), await upload(seeker, PNG_BYTES)];
    const added = await seeker.addProject({
      title: 'Ledger',
      link: 'example.com/ledger',
      startDate: '2022-04',
      imageFileIds: images.map(({ id }) => id),
    });
    const [{ id }] = added.user.projects;

    const [edited] = (await seeker.editProject({ id, description: 'Double entry' })).user.projects;
    expect(edited).toMatchObject({
      title: 'Ledger',
      link: 'https://example.com/ledger',
      description: 'Double entry',
      images: images.map(({ id }) => ({ id })),
    });
    expect((await refusalOf(seeker.editProject({ id, endDate: '2021' }))).fields).toHaveProperty('endDate');
    expect((await refusalOf(other.editProject({ id, title: 'Mine' }))).status).toBe(404);
    expect((await refusalOf(other.deleteProject({ id }))).status).toBe(404);
    expect((await seeker.editProject({ id, imageFileIds: [] })).user.projects).toEqual([
      { ...edited, images: [] },
    ]);
    expect((await seeker.deleteProject({ id })).user.projects).toEqual([]);
  });

  test('stop at thirty, also when they arrive at once', async () => {
    const seeker = await server.seeker();
    const outcomes = await Promise.allSettled(
      Array.from({ length: 33 }, () => seeker.addProject({ title: 'One more' })),
    );
    expect(outcomes.flatMap(({ reason }) => reason?.status ?? [])).toEqual([409, 409, 409]);
  });
});

describe("another's profile", () => {
  const PRIVATE_FIELDS = ['visibility', 'hiddenFrom', 'mailPreferences'];

  async function seenBy(viewer, { id }) {
    const { user, status } = await viewer.getUser({ id }).catch((error) => error);
    if (!user) return status;
    expect(PRIVATE_FIELDS.filter((field) => field in user)).toEqual([]);
    return ['email', 'phone', 'resume'].some((field) => field in user) ? 'contact' : 'profile';
  }

  test.each([
    ['private', [404, 404, 404, 404, 'contact']],
    ['employers', [404, 404, 'profile', 404, 'contact']],
    ['public', ['profile', 'profile', 'profile', 'profile', 'contact']],
  ])(
    '%s: to a visitor, a seeker, an employer, one hidden from, and one applied to',
    async (visibility, expected) => {
      const [seeker, appliedTo] = [await server.seeker(), await server.employer()];
      await seeker.updateOwnUser({ ...FULL, visibility });
      await seeker.createApplication({ jobId: (await appliedTo.postJob()).id });
      const viewers = [
        server.visitor(),
        await server.seeker(),
        await server.employer(),
        await server.employer({ companyName: 'Larch' }),
        appliedTo,
      ];

      expect(await Promise.all(viewers.map((viewer) => seenBy(viewer, seeker)))).toEqual(expected);
      const card = await server
        .visitor()
        .getCandidateCard({ id: seeker.id })
        .catch((error) => error);
      expect(card.status ?? card.candidate.headline).toBe(visibility === 'public' ? FULL.headline : 404);
    },
  );

  test('a company applied to gets the résumé, until the application is withdrawn', async () => {
    const [seeker, employer] = [await server.seeker(), await server.employer()];
    await seeker.updateOwnUser({
      phone: FULL.phone,
      resumeFileId: (await upload(seeker, pdfBytes('Stored'))).id,
    });
    const { application } = await seeker.createApplication({ jobId: (await employer.postJob()).id });

    const { user } = await employer.getUser({ id: seeker.id });
    expect(user).toMatchObject({ email: seeker.email, phone: FULL.phone });
    expect(await (await fetch(user.resume.url)).text()).toContain('Stored');
    await seeker.withdrawApplication({ id: application.id });
    expect(await seenBy(employer, seeker)).toBe(404);
  });

  test("an application on a partner's site opens no profile, to the company or to the site", async () => {
    const [seeker, employer] = [await server.seeker(), await server.employer()];
    const onSite = await server.onSite(await employer.addSite(), { email: seeker.email });
    await onSite.createApplication({ jobId: (await employer.postJob()).id });

    expect([await seenBy(employer, seeker), await seenBy(onSite, seeker)]).toEqual([404, 404]);
  });

  test('hiding holds however the name is written, for a company that joins later, and through a change of name', async () => {
    const seeker = await server.seeker();
    const [early, renamed] = [
      await server.employer({ companyName: 'CAFE NOIR GmbH' }),
      await server.employer(),
    ];
    await seeker.updateOwnUser({
      visibility: 'employers',
      hiddenFrom: ['Café Noir, Inc.'],
      skills: ['Roasting'],
    });
    const [late, unrelated] = [
      await server.employer({ companyName: 'CafeNoir' }),
      await server.employer({ companyName: 'Café Noir Films' }),
    ];
    await early.updateCompany({ name: 'Somebody Else' });
    await renamed.updateCompany({ name: 'Cafe Noir' });
    await seeker.updateOwnUser({ hiddenFrom: ['Café Noir, Inc.', 'Another'] });

    for (const employer of [early, late, renamed]) {
      expect(await seenBy(employer, seeker)).toBe(404);
      expect((await employer.searchCandidates({ query: 'roasting' })).count).toBe(0);
    }
    expect((await unrelated.searchCandidates({ query: 'roasting' })).count).toBe(1);
    await seeker.updateOwnUser({ hiddenFrom: [] });
    expect(await seenBy(early, seeker)).toBe('profile');
  });
});
