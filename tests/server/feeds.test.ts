import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { beforeAll, expect, test } from 'vitest';
import { URLS_PER_SITEMAP } from '../../src/server/modules/feeds/sitemap.js';
import { imported, jobsOf } from '../support/imports.js';
import { useServer } from '../support/server.js';

const server = useServer({ INDEED_EMAIL: 'feeds@example.com' });
const parser = new XMLParser({
  parseTagValue: false,
  isArray: (name) => ['item', 'job', 'url', 'sitemap'].includes(name),
});
const AWKWARD = 'R&D <lead> ]]> "x"';
let employer, awkward;

async function xmlAt(address) {
  const reply = await fetch(new URL(address, server.url));
  const text = await reply.text();
  expect([reply.status, reply.headers.get('content-type')]).toEqual([200, expect.stringContaining('xml')]);
  expect(XMLValidator.validate(text)).toBe(true);
  expect(text).not.toMatch(/[^\P{Cc}\t\n\r]|\uFFFF/u);
  return { text, ...parser.parse(text) };
}

beforeAll(async () => {
  employer = await server.employer({ companyName: 'Salt & Pepper' });
  await employer.deactivateJob({ jobId: (await employer.postJob({ title: 'Inactive' })).id });
  await employer.postJob({ title: 'Closed', closesOn: '2020-01-01' });
  await employer.postJob({ title: 'Cook', workplace: 'hybrid', location: 'León, Guanajuato, Mexico' });
  awkward = await employer.postJob({
    title: AWKWARD,
    description: '<p>Bell\u0007 &amp; \uFFFFwhistle ]]&gt;</p>',
    workplace: 'remote',
    employmentType: 'part-time',
    department: 'Food & Drink',
    location: 'Austin, TX',
    hiresFrom: ['US'],
    salary: { min: 22.125, max: 40, currency: 'USD', period: 'hour' },
  });
});

test('the RSS feed lists the open jobs, newest first, with any text in them', async () => {
  const { item } = (await xmlAt('/feeds/jobs.rss')).rss.channel;
  expect(item.map(({ title }) => title)).toEqual([AWKWARD, 'Cook']);
  expect(item[0]).toMatchObject({
    guid: awkward.id,
    link: `${server.url}/home/job/${awkward.slug}-${awkward.id}`,
    'dc:creator': 'Salt & Pepper',
    description: '<p>Bell &amp; whistle ]]&gt;</p>',
  });
});

test("the RSS feed takes the search's filters, and names a wrong one", async () => {
  for (const query of ['query=cook', 'workplace=hybrid&workplace=onsite'])
    expect((await xmlAt(`/feeds/jobs.rss?${query}`)).rss.channel.item).toMatchObject([{ title: 'Cook' }]);
  expect((await xmlAt('/feeds/jobs.rss?query=%26%07%5D%5D%3Ezzzz')).rss.channel.item).toBeUndefined();
  const refused = await fetch(`${server.url}/feeds/jobs.rss?workplace=moon`);
  expect([refused.status, (await refused.json()).message]).toEqual([
    400,
    expect.stringContaining('workplace'),
  ]);
});

test('an unchanged feed answers 304', async () => {
  const etag = (await fetch(`${server.url}/feeds/jobs.rss`)).headers.get('etag');
  expect((await fetch(`${server.url}/feeds/jobs.rss`, { headers: { 'If-None-Match': etag } })).status).toBe(
    304,
  );
});

test('the Indeed feed has every open job', async () => {
  expect((await xmlAt('/feeds/indeed.xml')).source.job).toMatchObject([
    {
      title: AWKWARD,
      referencenumber: awkward.id,
      date: awkward.postedAt,
      company: 'Salt & Pepper',
      sourcename: 'Salt & Pepper',
      email: 'feeds@example.com',
      city: 'Austin',
      state: 'TX',
      country: 'US',
      jobtype: 'parttime',
      remotetype: 'Fully remote',
    },
    { city: 'León', state: 'Guanajuato', country: 'MX', remotetype: 'Hybrid remote' },
  ]);
});

test.each([
  [{ location: 'Remote - US' }, [undefined, undefined, 'US']],
  [{ location: 'Remote (Europe)' }, [undefined, undefined, undefined]],
  [{ location: 'Essen, DE' }, ['Essen', undefined, 'DE']],
  [{ location: 'Richmond, CA' }, ['Richmond', undefined, undefined]],
  [{ location: 'Woodbridge, CA', hiresFrom: ['CA'] }, ['Woodbridge', undefined, 'CA']],
  [{ location: 'Essen, DE', hiresFrom: ['DE', 'AT'] }, ['Essen', undefined, 'DE']],
])('the Indeed feed puts each part of %j in its own element', async (fields, parts) => {
  const { id } = await employer.postJob(fields);
  const [{ city, state, country }] = (await xmlAt('/feeds/indeed.xml')).source.job;
  await employer.deactivateJob({ jobId: id });
  expect([city, state, country]).toEqual(parts);
});

test.each(['/feeds/jobs.rss', '/feeds/indeed.xml'])('%s is read back by the importer', async (path) => {
  const reader = await server.employer();
  await imported(reader, (await xmlAt(path)).text);
  const jobs = await jobsOf(reader);
  for (const { id } of jobs) await reader.deactivateJob({ jobId: id });
  expect(jobs).toMatchObject([
    { title: 'Cook', workplace: 'hybrid' },
    {
      title: AWKWARD,
      workplace: 'remote',
      employmentType: 'part-time',
      department: 'Food & Drink',
      salary: awkward.salary,
      description: '<p>Bell &amp; whistle ]]&gt;</p>',
    },
  ]);
});

test("a site's feeds hold what it lists at its own addresses, which the marketplace's sitemap leaves to it", async () => {
  const acme = await server.employer({ companyName: 'Acme & Co' });
  const [listed, unlisted, closed] = [
    await acme.postJob({ title: AWKWARD, department: 'Design' }),
    await acme.postJob({ department: 'Sales' }),
    await acme.postJob({ department: 'Design', closesOn: '2020-01-01' }),
  ];
  const origins = ['https://acme.example'];
  const jobUrl = 'https://acme.example/careers?lang=en&job={id}';
  const { key } = await acme.addSite({ origins, jobUrl, filter: { department: ['Design'] } });
  const address = jobUrl.replace('{id}', listed.id);

  const { urlset } = await xmlAt(`/feeds/sites/${key}/sitemap.xml`);
  expect(urlset.url).toEqual([{ loc: address, lastmod: listed.updatedAt }]);
  const { channel } = (await xmlAt(`/feeds/sites/${key}/jobs.rss`)).rss;
  expect(channel).toMatchObject({ title: 'Jobs at Acme & Co', link: 'https://acme.example/careers?lang=en' });
  expect(channel.item.map(({ title, link }) => [title, link])).toEqual([[AWKWARD, address]]);
  expect((await xmlAt(`/feeds/sites/${key}/jobs.rss?department=Sales`)).rss.channel.item).toBeUndefined();

  const statusOf = async (path) => (await fetch(`${server.url}/feeds/sites/${path}`)).status;
  expect(await statusOf('pk_wrong/jobs.rss')).toBe(404);
  expect(await statusOf(`${(await acme.addSite()).key}/sitemap.xml`)).toBe(404);

  const { text } = await xmlAt('/sitemap.xml');
  expect([listed, unlisted, closed].map(({ id }) => text.includes(id))).toEqual([false, true, false]);
  for (const { id } of [listed, unlisted]) await acme.deactivateJob({ jobId: id });
});

test('the sitemap lists the open jobs, and splits when large without losing one', async () => {
  const locations = async (address) => (await xmlAt(address)).urlset.url.map(({ loc }) => loc);
  const few = await locations('/sitemap.xml');
  const isJob = (url) => url.includes('/home/job/');
  expect(few.filter(isJob)).toHaveLength(2);
  expect(few).toEqual(expect.arrayContaining([`${server.url}/`, expect.stringContaining(awkward.id)]));

  await imported(
    employer,
    `Title,Description\n${Array.from({ length: URLS_PER_SITEMAP }, (_, index) => `Job ${index},Work`).join('\n')}`,
  );
  const parts = (await xmlAt('/sitemap.xml')).sitemapindex.sitemap;
  const all = (await Promise.all(parts.map(({ loc }) => locations(loc)))).flat();
  expect(parts).toHaveLength(16);
  expect([all.filter(isJob).length, new Set(all).size]).toEqual([URLS_PER_SITEMAP + 2, all.length]);
  expect(all).toEqual(expect.arrayContaining(few));
});

test('the Indeed feed is compressed, and its ETag lasts until a job changes or closes by the clock', async () => {
  const get = (headers) => fetch(`${server.url}/feeds/indeed.xml`, { headers });
  const closesOn = server.context.now().toISOString().slice(0, 10);
  const before = await get();
  await employer.postJob({ title: 'Lamplighter', closesOn, timeZone: 'UTC' });
  const first = await get({ 'If-None-Match': before.headers.get('ETag') });
  const text = await first.text();
  expect([first.headers.get('Content-Encoding'), text]).toEqual([
    'gzip',
    expect.stringContaining('Lamplighter'),
  ]);
  const plain = await get({ 'Accept-Encoding': 'identity' });
  expect([plain.headers.get('Content-Encoding'), await plain.text()]).toEqual([null, text]);

  await rm(join(server.settings.DATA_DIR, 'scratch'), { recursive: true });
  expect(await (await get()).text()).toBe(text);

  const held = { 'If-None-Match': first.headers.get('ETag') };
  expect((await get(held)).status).toBe(304);
  await server.skip(24 * 3600);
  expect(await (await get(held)).text()).toBe(await before.text());
});
