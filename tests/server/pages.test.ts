import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { imported, jobsOf } from '../support/imports.js';
import { useServer } from '../support/server.js';

const server = useServer();

async function open(path) {
  const response = await fetch(server.url + path, { redirect: 'manual' });
  const html = await response.text();
  const json = /<script type="application\/ld\+json">(.*?)<\/script>/s.exec(html)?.[1];
  return { status: response.status, headers: response.headers, html, posting: json && JSON.parse(json) };
}

async function postingOf(fields) {
  const job = await (await server.employer()).postJob(fields);
  return (await open(`/home/job/${job.id}`)).posting;
}

describe('a job page', () => {
  it('arrives with its content, tags and markup, by id and by any slug', async () => {
    const job = await (
      await server.employer()
    ).postJob({
      workplace: 'remote',
      employmentType: 'contract',
      hiresFrom: ['BR', 'PT'],
      salary: { min: 60, max: 80.5, currency: 'EUR', period: 'hour' },
      closesOn: '2099-12-12',
      timeZone: 'America/Los_Angeles',
    });
    const url = `${server.url}/home/job/backend-engineer-${job.id}`;

    for (const path of [job.id, `an-older-title-${job.id}?utm_source=x`]) {
      const { status, html, posting } = await open(`/home/job/${path}`);
      expect(status).toBe(200);
      for (const part of [
        '<title>Backend Engineer at Tidewater Labs · Farhire</title>',
        `<link rel="canonical" href="${url}">`,
        '<meta property="og:title" content="Backend Engineer at Tidewater Labs">',
        '<meta name="description" content="Tidewater Labs · Remote · Contract · €60 – €80.50 an hour. Build the API.">',
        '<p>Build the API.</p>',
        'Brazil and Portugal',
        'December 12, 2099',
      ])
        expect(html).toContain(part);
      expect(posting).toEqual({
        '@context': 'https://schema.org',
        '@type': 'JobPosting',
        title: 'Backend Engineer',
        description: '<p>Build the API.</p>',
        url,
        identifier: { '@type': 'PropertyValue', name: 'Tidewater Labs', value: job.id },
        datePosted: job.postedAt,
        validThrough: '2099-12-13T07:59:59.000Z',
        hiringOrganization: { '@type': 'Organization', name: 'Tidewater Labs' },
        employmentType: 'CONTRACTOR',
        jobLocationType: 'TELECOMMUTE',
        applicantLocationRequirements: [
          { '@type': 'Country', name: 'Brazil' },
          { '@type': 'Country', name: 'Portugal' },
        ],
        baseSalary: {
          '@type': 'MonetaryAmount',
          currency: 'EUR',
          value: { '@type': 'QuantitativeValue', minValue: 60, maxValue: 80.5, unitText: 'HOUR' },
        },
        directApply: true,
      });
    }
  });

  it.each([
    [{ location: 'Berlin, Germany' }, { addressLocality: 'Berlin', addressCountry: 'DE' }],
    [
      { location: 'Austin, TX, USA' },
      { addressLocality: 'Austin', addressRegion: 'TX', addressCountry: 'US' },
    ],
    [
      { location: 'Oakland, CA', hiresFrom: ['US'] },
      { addressLocality: 'Oakland', addressRegion: 'CA', addressCountry: 'US' },
    ],
    [{ location: 'Istanbul, Turkey' }, { addressLocality: 'Istanbul', addressCountry: 'TR' }],
    [{ location: 'Atlanta, Georgia' }, { addressLocality: 'Atlanta', addressRegion: 'Georgia' }],
  ])('gives a hybrid job at %j an address', async (fields, address) => {
    const posting = await postingOf({ workplace: 'hybrid', ...fields });
    expect(posting.jobLocation.address).toEqual({ '@type': 'PostalAddress', ...address });
    expect(posting).not.toHaveProperty('jobLocationType');
  });

  it('leaves out the markup of a job with no description, and lets its page be indexed', async () => {
    const employer = await server.employer();
    await imported(employer, 'Title,Description,Apply URL\nCook,,https://example.com/1\nBaker,Baker,');
    const jobs = await jobsOf(employer);
    expect(jobs.map(({ isOpen }) => isOpen)).toEqual([true, true]);
    for (const job of jobs) {
      expect((await open(`/home/job/${job.id}`)).html).not.toMatch(/ld\+json|noindex/);
    }
  });

  it('names every country for "anywhere", and none where none is stated', async () => {
    const anywhere = await postingOf({ workplace: 'remote', hiresFrom: 'anywhere' });
    expect(anywhere.applicantLocationRequirements).toHaveLength(250);
    expect(await postingOf({ workplace: 'remote' })).not.toHaveProperty('applicantLocationRequirements');
  });

  it("keeps an employer's text as text", async () => {
    const title = `</script><img src=x> "$&" $' <!--`;
    const job = await (await server.employer()).postJob({ title, location: '<img src=y>' });
    const { html, posting } = await open(`/home/job/${job.id}`);
    expect(posting.title).toBe(title);
    expect(html).not.toMatch(/<img|<!--/);
    expect(html.match(/<div id="app">/g)).toHaveLength(1);
  });

  it('says that a closed job is closed, with no markup', async () => {
    const employer = await server.employer();
    const job = await employer.postJob();
    await employer.deactivateJob({ jobId: job.id });
    const { status, html } = await open(`/home/job/${job.id}`);
    expect(status).toBe(200);
    expect(html).toContain('This job is closed and takes no more applications.');
    expect(html).toContain('<meta name="robots" content="noindex">');
    expect(html).not.toMatch(/JobPosting|\?apply/);
  });

  it.each([randomUUID(), 'no-id', '-'.repeat(36)])('answers 404 with a page for %s', async (id) => {
    const { status, html } = await open(`/home/job/${id}`);
    expect([status, html]).toEqual([404, expect.stringContaining('There is no such job')]);
  });
});

describe('other pages', () => {
  it("serves the operator's own text at once, cleaned", async () => {
    expect((await open('/terms-of-service')).html).toContain('If you look for work');
    const folder = join(server.context.config.DATA_DIR, 'pages');
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, 'terms.html'), '<p onclick="x()">Our own terms</p><script>x()</script>');

    expect((await open('/terms-of-service')).html).toContain('dir="auto"><p>Our own terms</p></div>');
    expect(await server.visitor().getLegalPage({ name: 'terms' })).toEqual({
      nodes: [{ tag: 'p', children: ['Our own terms'] }],
    });
  });

  it('leads the right spelling to the accessibility statement', async () => {
    const { status, headers } = await open('/accessibility-statement');
    expect([status, headers.get('location')]).toEqual([301, '/accessbility-statement']);
  });

  it('gives any screen the title and description, and a missing file or call a 404', async () => {
    for (const path of ['/auth', '/auth/login?email=a@b.example']) {
      const { html } = await open(path);
      expect(html).toContain('<title>Access Farhire</title>');
      expect(html).toMatch(/name="description"\s+content="Log in or register/);
      expect(html).not.toContain('analytics-id');
    }
    for (const path of ['/api/nothing', '/assets/gone.js', '/x.png'])
      expect((await open(path)).status).toBe(404);
  });

  it('points crawlers to the sitemap and away from private screens', async () => {
    const { html, headers } = await open('/robots.txt');
    expect(headers.get('content-type')).toContain('text/plain');
    expect(html.split('\n')).toEqual(
      expect.arrayContaining(['Disallow: /jobseeker', `Sitemap: ${server.url}/sitemap.xml`]),
    );
  });
});
