import { beforeAll, describe, expect, test } from 'vitest';
import { refusalOf } from '../support/clients.js';
import { applicantsTo, colleagueOf } from '../support/hiring.js';
import { useServer } from '../support/server.js';

describe('posting', () => {
  const server = useServer();
  let employer;
  beforeAll(async () => {
    employer = await server.employer();
  });
  const update = async (job, changes, by = employer) =>
    (await by.updateJob({ userId: by.id, id: job.id, ...changes })).job;
  const read = async ({ id }) => (await server.visitor().getPublicJob({ id })).job;

  test('every field comes back as it was sent, and what was left out is null', async () => {
    const fields = {
      title: 'Data Engineer',
      description: '<p>Move <strong>data</strong>.</p>',
      employmentType: 'contract',
      workplace: 'hybrid',
      location: 'São Paulo',
      hiresFrom: ['BR', 'PT'],
      hours: { timeZone: 'America/Sao_Paulo', start: '22:00', end: '06:00', minOverlap: 3.5 },
      salary: { min: 40.5, max: null, currency: 'BRL', period: 'hour' },
      skills: ['C++', 'SQL'],
      questions: [
        { id: 'level', kind: 'one-of', label: 'Level', required: true, options: ['Mid', 'Senior'] },
      ],
      closesOn: '2099-12-12',
      timeZone: 'America/Sao_Paulo',
      replyWithinDays: 5,
      applyUrl: 'https://example.com/apply',
    };
    expect(await read(await employer.postJob(fields))).toMatchObject({
      ...fields,
      status: 'active',
      version: 1,
    });
    expect(await read(await employer.postJob())).toMatchObject({
      hiresFrom: null,
      hours: null,
      salary: null,
      replyRate: null,
    });
  });

  test('script in a title stays text, and leaves a description', async () => {
    const title = '<script>alert("x")</script>';
    const job = await employer.postJob({ title, description: `<p>&lt;script&gt;</p>${title}` });
    expect(job).toMatchObject({
      title,
      slug: 'script-alert-x-script',
      descriptionNodes: [{ tag: 'p', children: ['<script>'] }],
    });
    expect((await update(job, { description: '<p onclick="x()">New</p>' })).description).toBe('<p>New</p>');
  });

  test.each([
    ['title', { title: '  ' }],
    ['title', { title: 'a\0b' }],
    ['description', { description: '<script>x</script>' }],
    ['description', { description: 'x'.repeat(100_001) }],
    ['salary.min', { salary: { min: 9, max: 8, currency: 'USD', period: 'year' } }],
    ['salary.currency', { salary: { min: 9, currency: 'ZZZ', period: 'year' } }],
    ['hours.timeZone', { hours: { timeZone: 'Mars/Olympus', start: '09:00', end: '17:00' } }],
    ['hiresFrom', { hiresFrom: 'Europe' }],
    ['questions.0.options', { questions: [{ kind: 'one-of', label: 'Level' }] }],
    ['closesOn', { closesOn: '2099-02-30' }],
    ['replyWithinDays', { replyWithinDays: 0 }],
    ['applyUrl', { applyUrl: 'javascript:alert(1)' }],
  ])('a wrong %s is named, and nothing is written', async (field, wrong) => {
    const job = await employer.postJob();
    const { count } = await employer.listCompanyJobs({ userId: employer.id });
    for (const write of [() => employer.postJob(wrong), () => update(job, { location: 'Lagos', ...wrong })]) {
      const { status, fields } = await refusalOf(write());
      expect([status, Object.keys(fields)]).toEqual([400, [field]]);
    }
    expect(await read(job)).toEqual(job);
    expect((await employer.listCompanyJobs({ userId: employer.id })).count).toBe(count);
  });

  test("an update keeps what it leaves out and the questions' ids, and null clears", async () => {
    const job = await employer.postJob({
      location: 'Lagos',
      skills: ['Go'],
      questions: [{ kind: 'text', label: 'Why?' }],
    });
    expect(await update(job, { location: null })).toMatchObject({
      location: null,
      skills: ['Go'],
      questions: job.questions,
      version: 2,
    });
  });

  test('of two colleagues who save the same version, one is told that it is stale', async () => {
    const [job, colleague] = [await employer.postJob(), await colleagueOf(server, employer)];
    const outcomes = await Promise.allSettled([
      update(job, { title: 'Mine', version: 1 }),
      update(job, { title: 'Theirs', version: 1 }, colleague),
    ]);
    expect(outcomes.flatMap(({ reason }) => reason ?? [])).toMatchObject([
      { status: 409, code: 'stale_version' },
    ]);
    expect(await read(job)).toEqual(outcomes.find(({ value }) => value).value);
  });

  test('another company gets 404 and changes nothing', async () => {
    const [job, rival] = [await employer.postJob(), await server.employer()];
    const input = { id: job.id, jobId: job.id, title: 'Taken', description: 'Taken' };
    for (const call of ['updateJob', 'activateJob', 'deactivateJob'])
      expect((await refusalOf(rival[call]({ ...input, userId: rival.id }))).status, call).toBe(404);
    for (const call of ['createJob', 'updateJob', 'listCompanyJobs'])
      expect((await refusalOf(rival[call]({ ...input, userId: employer.id }))).status, call).toBe(404);
    expect(await read(job)).toEqual(job);
  });

  test("the company's list counts, pages and finds by title", async () => {
    const own = await server.employer();
    const jobs = [];
    for (const title of ['100% remote', 'Designer', 'Writer']) jobs.push(await own.postJob({ title }));
    await applicantsTo(server, jobs[2], ['Ada']);
    await own.deactivateJob({ jobId: jobs[1].id });
    const list = (query) => own.listCompanyJobs({ userId: own.id, ...query });

    const first = await list({ status: 'active', limit: 1 });
    expect(first).toMatchObject({
      count: 2,
      activeCount: 2,
      inactiveCount: 1,
      items: [{ title: 'Writer', newApplicantCount: 1, undecidedCount: 1 }],
    });
    expect(await list({ status: 'active', lastKey: first.lastKey })).toMatchObject({
      items: [{ title: '100% remote' }],
      lastKey: null,
    });
    expect((await list({ title: '%' })).items).toMatchObject([{ title: '100% remote' }]);
    expect((await list({ title: 'SIGN' })).items).toMatchObject([{ title: 'Designer' }]);
  });

  test("a job is read with the caller's own application, and nobody else's", async () => {
    const job = await employer.postJob();
    const [ada] = await applicantsTo(server, job, ['Ada']);
    expect(await ada.getJobWithApplication({ id: job.id })).toEqual({ job, application: ada.application });
    expect((await employer.getJobWithApplication({ id: job.id })).application).toBeNull();
  });
});

describe('a job that closes on 12 December in Los Angeles', () => {
  const server = useServer();
  const skipTo = (instant) => server.skip((Date.parse(instant) - server.context.now()) / 1000);

  test('takes applications until that day ends there, also after three saves from Tokyo', async () => {
    const year = new Date().getUTCFullYear() + 1;
    await skipTo(`${year}-12-12T23:50:00-08:00`);
    const employer = await server.employer();
    let job = await employer.postJob({ closesOn: `${year}-12-12`, timeZone: 'America/Los_Angeles' });
    await employer.updateUser({ userId: employer.id, timeZone: 'Asia/Tokyo' });
    for (let save = 0; save < 3; save++) ({ job } = await employer.updateJob(job));
    expect(job).toMatchObject({ closesOn: `${year}-12-12`, timeZone: 'America/Los_Angeles', version: 4 });

    const [early, late] = [await server.seeker(), await server.seeker()];
    await skipTo(`${year}-12-12T23:59:00-08:00`);
    expect((await early.createApplication({ jobId: job.id })).application.replyBy).toBe(`${year}-12-26`);
    await skipTo(`${year}-12-13T00:00:01-08:00`);
    expect((await refusalOf(late.createApplication({ jobId: job.id }))).message).toBe(
      `This job closed on 12 December ${year}.`,
    );
  });
});
