import { expect, test } from 'vitest';
import { PARTNER } from '../support/clients.js';
import { applicantsTo, DAY, signedInAgain } from '../support/hiring.js';
import { useServer } from '../support/server.js';

const server = useServer();

/** As a page sends it: no body and no header that would need a preflight. */
async function view(job, browser, site, origin = site && PARTNER) {
  const path = `/api/public${site ? `/sites/${site.key}` : ''}/jobs/${job.id}/views`;
  return (
    await server.visitor({ origin }).fetch(path, { method: 'POST', headers: { 'User-Agent': browser } })
  ).status;
}

test('views, applications and decisions are counted by day, job and site', async () => {
  const employer = await server.employer();
  const [job, site] = [await employer.postJob(), await employer.addSite()];
  await Promise.all(['One', 'One', 'Two', 'Three', 'Examplebot/2.1'].map((browser) => view(job, browser)));
  await view(job, 'One', site);
  const [ada] = await applicantsTo(server, job, ['Ada', 'Bo']);
  await (await server.onSite(site)).createApplication({ jobId: job.id, utmSource: 'newsletter' });
  await employer.rejectApplicant({ id: ada.application.id });

  const total = { views: 4, applications: 3, decisions: 1 };
  const insights = await employer.getInsights({ days: 7 });
  expect(insights).toMatchObject({
    total,
    jobs: [{ id: job.id, title: job.title, ...total }],
    sites: [
      { id: null, views: 3, applications: 2, decisions: 1 },
      { id: site.id, name: 'Careers', views: 1, applications: 1, decisions: 0 },
    ],
    sources: [{ utmSource: 'newsletter', applications: 1 }],
    waiting: [{ jobId: job.id, count: 2, overdue: 0 }],
  });
  expect(insights.days).toHaveLength(7);
  expect(insights.days.find(({ day }) => ada.application.createdAt.startsWith(day))).toMatchObject(total);

  await server.skip(7 * DAY);
  expect((await (await signedInAgain(server, employer)).getInsights({ days: 7 })).total).toEqual({
    views: 0,
    applications: 0,
    decisions: 0,
  });
});

test("a site's owner sees only how many applied to other companies' jobs", async () => {
  const [owner, hirer] = [await server.employer(), await server.employer()];
  const [site, job] = [await owner.addSite({ lists: 'marketplace' }), await hirer.postJob()];
  await view(job, 'One', site);
  await (await server.onSite(site)).createApplication({ jobId: job.id, utmSource: 'ad' });
  expect(await owner.getInsights()).toMatchObject({
    forOthers: [{ id: site.id, applications: 1 }],
    jobs: [],
    sites: [],
    sources: [],
    waiting: [],
  });
});

test('a view from an origin or of a job that the site does not list is refused', async () => {
  const [owner, other] = [await server.employer(), await server.employer()];
  const site = await owner.addSite();
  expect(await view(await owner.postJob(), 'One', site, 'https://elsewhere.example.com')).toBe(403);
  expect(await view(await other.postJob(), 'One', site)).toBe(404);
  expect((await owner.getInsights()).total.views).toBe(0);
});
