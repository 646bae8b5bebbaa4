import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, it } from 'vitest';
import { expectAccessible, useBrowser } from '../support/browser.js';
import { newAddress } from '../support/clients.js';
import { pdfBytes } from '../support/files.js';
import { screenshots } from '../support/screenshots.js';
import { useServer } from '../support/server.js';

const browser = useBrowser();

describe('a visitor', () => {
  const server = useServer();
  let employer;
  let job;

  beforeAll(async () => {
    employer = await server.employer();
    await employer.postJob({ title: 'Product Designer', workplace: 'remote', hiresFrom: 'anywhere' });
    job = await employer.postJob({
      description:
        '<p>Build the API that ports plan their tides with.</p><h3>You will</h3><ul><li>Own a service</li><li>Review code</li></ul>',
      workplace: 'remote',
      employmentType: 'full-time',
      skills: ['Go', 'PostgreSQL'],
      hiresFrom: ['KE', 'PT'],
      hours: { timeZone: 'Europe/Lisbon', start: '09:00', end: '17:00', minOverlap: 4 },
      salary: { min: 70_000, max: 90_000, currency: 'EUR', period: 'year' },
    });
  });

  it('searches on the landing page, and applies with no account', async () => {
    const page = await browser.newPage({ timezoneId: 'Africa/Nairobi' });
    await page.goto(server.url);
    await page.getByText('Hires from Kenya').waitFor();
    expect(await page.title()).toBe('Remote jobs you can actually take · Farhire');
    await screenshots(page, 'landing');
    await expectAccessible(page);
    await page.getByRole('searchbox').fill('backend');
    await page.getByText('1 job', { exact: true }).waitFor();
    await page.getByRole('link', { name: 'Backend Engineer' }).click();
    await page.getByRole('button', { name: 'Apply button' }).waitFor();
    await screenshots(page, 'public-job');
    await expectAccessible(page);

    await page.goto(`${server.url}/home/job/${job.id}?utm_source=newsletter`);
    await page.getByRole('button', { name: 'Apply button' }).click();
    const email = newAddress();
    await page.getByLabel('First name').fill('Wanjiru');
    await page.getByLabel('Email').fill(email);
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer: pdfBytes() });
    await page.getByRole('button', { name: 'Continue' }).click();
    await page.getByRole('textbox', { name: 'Code' }).fill(await server.mailbox.code(email));
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Done' }).click();
    await page.getByRole('link', { name: 'Your dashboard' }).waitFor();
    expect((await employer.listApplicants({ jobId: job.id })).applicants).toMatchObject([
      { email, country: 'KE', timeZone: 'Africa/Nairobi', utmSource: 'newsletter' },
    ]);

    const markup = page.locator('script[type="application/ld+json"]');
    expect(await markup.count()).toBe(1);
    await page.getByRole('link', { name: 'Privacy policy' }).click();
    await page.getByRole('heading', { name: 'What we keep' }).waitFor();
    expect(await markup.count()).toBe(0);
    await screenshots(page, 'privacy');
    await expectAccessible(page);
  });

  it('reads a styled job page without JavaScript', async () => {
    const page = await browser.newPage({ javaScriptEnabled: false, viewport: { width: 360, height: 740 } });
    await page.goto(`${server.url}/home/job/${job.id}`);
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('Backend Engineer');
    expect(await page.getByText('Own a service').isVisible()).toBe(true);
    expect((await page.getByRole('link', { name: 'Apply' }).boundingBox()).height).toBeGreaterThan(40);
    await screenshots(page, 'no-script');
  });

  it("keeps the server's page where the app cannot load its screen", async () => {
    const page = await browser.newPage({ colorScheme: 'dark' });
    await page.route('**/assets/job-pages-*', (route) => route.abort());
    await page.goto(`${server.url}/home/job/${job.id}`);
    await page.locator('#app h1').waitFor({ state: 'attached' });
    expect(await page.getByText('Own a service').isVisible()).toBe(true);
    await expectAccessible(page);
  });

  it('is led to the open jobs from an unknown one', async () => {
    const page = await browser.newPage();
    await page.goto(`${server.url}/jobseeker/jobs/${randomUUID()}`);
    await page.getByText('There is no such job').waitFor();
    expect(page.url()).toContain('/home/job/');
    await page.getByRole('link', { name: 'See the open jobs' }).click();
    await page.getByText('2 jobs', { exact: true }).waitFor();
  });
});

describe('analytics', () => {
  const server = useServer({ ANALYTICS_ID: 'G-TEST1' });

  it('starts after three seconds, and is given paths only', async () => {
    const page = await browser.newPage();
    const [requested, outside] = [[], []];
    page.on('request', (request) => requested.push(request.url()));
    await page.context().route(
      (url) => url.origin !== server.url,
      (route) => {
        outside.push(route.request().url());
        return route.fulfill({ contentType: 'text/javascript', body: '' });
      },
    );
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.goto(`${server.url}/?query=secret`);
    await page.clock.runFor(2999);
    // A request that the timer had started would be on record by the end of this one.
    await page.evaluate(() => fetch('/api/health').then(({ ok }) => ok));
    expect(requested.filter((url) => url.includes('analytics'))).toEqual([]);
    await page.clock.resume();
    await expect
      .poll(() => outside, { timeout: 20_000 })
      .toEqual(['https://www.googletagmanager.com/gtag/js?id=G-TEST1']);

    await page.getByRole('searchbox').fill('secret plans');
    await page.waitForURL(/plans/);
    await page.getByRole('link', { name: 'Terms of service' }).click();
    await page.getByRole('heading', { name: 'Your account' }).waitFor();
    const commands = await page.evaluate(() => window.dataLayer.map((command) => [...command]));
    expect(commands.flatMap(([, fields]) => fields.page_location ?? [])).toEqual([
      `${server.url}/`,
      `${server.url}/terms-of-service`,
    ]);
    expect(commands.filter(([, name]) => name === 'page_view')).toHaveLength(2);
    expect(JSON.stringify(commands)).not.toContain('secret');
  });
});
