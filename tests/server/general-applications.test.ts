import { expect, test } from 'vitest';
import { PARTNER, refusalOf } from '../support/clients.js';
import { DAY } from '../support/hiring.js';
import { useServer } from '../support/server.js';

const server = useServer({ ERASE_APPLICATIONS_AFTER_DAYS: '30' });

const GENERAL = { title: 'General application', isGeneral: true };

test('a company’s own sites offer its one general post, whatever they lock, while it is active', async () => {
  const [employer, rival] = [await server.employer(), await server.employer()];
  const site = await employer.addSite({ filter: { department: ['Sales'] } });
  const others = [await employer.addSite({ lists: 'marketplace' }), await rival.addSite()];
  const visitor = server.visitor({ origin: PARTNER });
  const offeredOn = async ({ key }) => (await visitor.searchBoard({ key })).generalJobId;
  expect(await offeredOn(site)).toBeUndefined();

  const tries = await Promise.allSettled([employer.postJob(GENERAL), employer.postJob(GENERAL)]);
  expect(tries.flatMap(({ reason }) => reason?.status ?? [])).toEqual([409]);
  const job = tries.find(({ value }) => value).value;
  const edited = await employer.updateJob({ userId: employer.id, id: job.id, title: 'Open application' });
  expect(edited.job.isGeneral).toBe(true);
  expect(await Promise.all([site, ...others].map(offeredOn))).toEqual([job.id, undefined, undefined]);
  expect((await refusalOf(visitor.getBoardJob({ id: job.id, key: others[1].key }))).status).toBe(404);

  const applicant = await server.onSite(site);
  await applicant.createApplication({ jobId: job.id });
  expect(await employer.listCompanyJobs({ userId: employer.id })).toMatchObject({
    generalJobId: job.id,
    items: [{ id: job.id, newApplicantCount: 1 }],
  });

  await employer.deactivateJob({ jobId: job.id });
  expect(await offeredOn(site)).toBeUndefined();
});

test('one that is open by link only is offered on no board, and not on the company’s page', async () => {
  const employer = await server.employer();
  const [{ key }, job] = [await employer.addSite(), await employer.postJob(GENERAL)];
  await employer.postJob();
  const offers = async () => [
    (await server.visitor({ origin: PARTNER }).searchBoard({ key })).generalJobId === job.id,
    (await (await fetch(`${server.url}/home/company/${job.company.id}`)).text()).includes(job.id),
  ];
  expect(await offers()).toEqual([true, true]);
  await employer.updateJob({ userId: employer.id, id: job.id, isUnlisted: true });
  expect(await offers()).toEqual([false, false]);
});

test('it is no vacancy: not in search, feeds or markup, and not counted by the plan', async () => {
  const employer = await server.employer();
  const [general, vacancy] = [await employer.postJob(GENERAL), await employer.postJob()];
  const companyId = employer.user.company.id;
  const { jobs } = await server.visitor().searchJobs({ company: [companyId] });
  expect(jobs.map(({ id }) => id)).toEqual([vacancy.id]);
  for (const path of ['/sitemap.xml', '/feeds/jobs.rss', '/feeds/indeed.xml']) {
    const text = await (await fetch(server.url + path)).text();
    expect([path, text.includes(vacancy.id), text.includes(general.id)]).toEqual([path, true, false]);
  }
  expect((await server.visitor().getBoardJob({ id: general.id, markup: 'json-ld' })).jsonLd).toBeNull();
  expect(await server.context.ask.countActiveJobs(server.context, companyId)).toBe(1);
});

test('an answered general application is erased although its post stays open, unless consent holds', async () => {
  const employer = await server.employer();
  const { id: jobId } = await employer.postJob({ ...GENERAL, futureRoles: { months: 12 } });
  const ids = [];
  for (const futureRolesConsent of [false, true, false])
    ids.push((await (await server.seeker()).createApplication({ jobId, futureRolesConsent })).application.id);
  const [answered, consenting, waiting] = ids;
  for (const id of [answered, consenting]) await employer.rejectApplicant({ id });
  const stored = async () =>
    (await server.context.db.selectFrom('applications').select('id').where('jobId', '=', jobId).execute())
      .map(({ id }) => id)
      .sort();

  await server.skip(29 * DAY);
  expect(await stored()).toEqual(ids.toSorted());
  await server.skip(2 * DAY);
  expect(await stored()).toEqual([consenting, waiting].sort());
});
