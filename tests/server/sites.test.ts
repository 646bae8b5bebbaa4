import { expect, test } from 'vitest';
import { PARTNER, refusalOf } from '../support/clients.js';
import { useServer } from '../support/server.js';

const server = useServer();
const board = (site, origin = PARTNER) => server.visitor({ origin }).searchBoard({ key: site.key });

test('pasted addresses become origins, and a wrong one is named', async () => {
  const employer = await server.employer();
  const site = await employer.addSite({
    origins: ['Example.com/careers', 'https://example.com', 'localhost:5173', '*.preview.dev'],
  });
  expect(site.origins).toEqual(['https://example.com', 'http://localhost:5173', 'https://*.preview.dev']);

  const { fields } = await refusalOf(employer.addSite({ origins: [PARTNER, '*'] }));
  expect(Object.keys(fields)).toEqual(['origins.1']);
  expect((await employer.listSites()).count).toBe(1);
});

test("a site lists its company's jobs or the marketplace, and only on its origins", async () => {
  const [employer, other] = [await server.employer(), await server.employer()];
  const [own, foreign] = [await employer.postJob(), await other.postJob()];
  const site = await employer.addSite();

  expect((await board(site)).jobs.map(({ id }) => id)).toEqual([own.id]);
  expect((await refusalOf(server.visitor().getBoardJob({ key: site.key, id: foreign.id }))).status).toBe(404);
  expect(await refusalOf(board(site, 'https://elsewhere.example'))).toMatchObject({
    status: 403,
    code: 'origin_not_allowed',
  });
  expect(await refusalOf(board({ key: 'pk_nope' }))).toMatchObject({ status: 404, code: 'unknown_site_key' });

  await employer.updateSite({ ...site, lists: 'marketplace' });
  expect((await board(site)).jobs.map(({ id }) => id)).toEqual(expect.arrayContaining([own.id, foreign.id]));
});

test("the board's search can be revalidated, and its errors can be read across origins", async () => {
  const employer = await server.employer();
  const [site, page] = [await employer.addSite(), server.visitor({ origin: PARTNER })];
  const path = `/api/public/jobs?key=${site.key}`;
  const { headers } = await page.fetch(path);
  expect(Object.fromEntries(headers)).toMatchObject({
    'cache-control': 'no-cache',
    vary: expect.stringContaining('Origin'),
  });

  const again = () => page.fetch(path, { headers: { 'If-None-Match': headers.get('etag') } });
  expect((await again()).status).toBe(304);
  await employer.postJob();
  expect((await again()).status).toBe(200);
  expect((await page.fetch('/api/public/jobs?key=wrong')).headers.get('access-control-allow-origin')).toBe(
    PARTNER,
  );
});

test("a site's owner sees counts by source, and nothing else, of applications to others' jobs", async () => {
  const [owner, hirer] = [await server.employer(), await server.employer()];
  const [site, job] = [await owner.addSite({ lists: 'marketplace' }), await hirer.postJob()];
  for (const utmSource of ['newsletter', 'newsletter', null]) {
    await (await server.onSite(site)).createApplication({ jobId: job.id, utmSource });
  }
  expect(await owner.getSite({ id: site.id })).toMatchObject({
    site: { applicationCount: 3 },
    sources: [
      { utmSource: 'newsletter', count: 2 },
      { utmSource: null, count: 1 },
    ],
  });
  expect((await refusalOf(owner.listApplicants({ jobId: job.id }))).status).toBe(404);
});

test('deleting a site ends its sessions and keeps its applications; another company can touch nothing', async () => {
  const [employer, rival] = [await server.employer(), await server.employer()];
  const [site, job] = [await employer.addSite(), await employer.postJob()];
  const candidate = await server.onSite(site);
  await candidate.createApplication({ jobId: job.id });
  for (const call of ['getSite', 'updateSite', 'rotateSiteKey', 'deleteSite']) {
    expect(
      (await refusalOf(rival[call]({ id: site.id, name: 'Mine', origins: [PARTNER], lists: 'company' })))
        .status,
      call,
    ).toBe(404);
  }
  expect((await employer.getSite({ id: site.id })).site).toMatchObject({ name: site.name, key: site.key });

  await employer.deleteSite({ id: site.id });
  expect((await refusalOf(candidate.listApplications())).status).toBe(401);
  expect((await employer.listApplicants({ jobId: job.id })).count).toBe(1);
});

test('after a rotation the old key works for the overlap, and no longer', async () => {
  const employer = await server.employer();
  const before = await employer.addSite();
  const { site: after } = await employer.rotateSiteKey({ id: before.id, overlapHours: 1 });
  expect(after.key).not.toBe(before.key);
  await Promise.all([board(before), board(after)]);

  await server.skip(3601);
  expect((await refusalOf(board(before))).code).toBe('unknown_site_key');
  expect((await board(after)).count).toBe(0);
});
