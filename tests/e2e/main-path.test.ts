import { expect, onTestFinished, test } from 'vitest';
import { expectAccessible, useBrowser } from '../support/browser.js';
import { newAddress, peopleOf } from '../support/clients.js';
import { farhire, farhireServe } from '../support/command-line.js';
import { button, fillApplication, RESUME, sendWithCode, startExample } from '../support/embed.js';
import { createInstallation } from '../support/installation.js';
import { screenshots } from '../support/screenshots.js';

const browser = useBrowser();

test('imported jobs show on a plain page, a stranger applies, and the employer opens the résumé after a restart', async () => {
  const { settings, mailbox, remove } = await createInstallation({ LOG_LEVEL: 'error' });
  onTestFinished(remove);
  const employerAddress = newAddress('employer');
  for (const file of ['greenhouse', 'lever']) {
    const args = ['import', `tests/fixtures/${file}.json`, '--employer', employerAddress, '--apply', 'here'];
    expect(await farhire(args, settings)).toMatchObject({ status: 0 });
  }
  const server = await farhireServe(settings);
  const employer = await peopleOf({ url: server.url, mailbox }).employer({ email: employerAddress });
  const partner = await startExample('examples/career-site');
  const site = await employer.addSite({ origins: [partner.origin] });
  Object.assign(partner.values, { url: server.url, key: site.key });

  const page = await browser.newPage({ timezoneId: 'America/Toronto' });
  await page.goto(partner.origin);
  await expect.poll(() => page.locator('[part=job]').count()).toBe(4);
  await screenshots(page, 'career-site');
  await page.getByRole('link', { name: 'Senior Backend Engineer' }).click();
  const description = await page.locator('[part=description]').innerText();
  expect(description).toMatch(
    /^About Lanternfish[^]*Keep p99 latency < 200 ms[^]*We answer every application\.$/,
  );
  await screenshots(page, 'career-site-job');

  const address = newAddress('ada');
  await button(page, 'Apply').click();
  await fillApplication(page, address);
  await expectAccessible(page);
  await screenshots(page, 'career-site-form');
  await sendWithCode(page, mailbox, address);
  await screenshots(page, 'career-site-sent');
  const jobId = new URL(page.url()).searchParams.get('farhire-job');

  await server.stop();
  await farhireServe({ ...settings, PORT: new URL(server.url).port });

  const { applicants } = await employer.listApplicants({ jobId });
  expect(applicants).toMatchObject([{ email: address, country: 'CA', timeZone: 'America/Toronto' }]);
  expect(Buffer.from(await (await fetch(applicants[0].resume.url)).arrayBuffer())).toEqual(RESUME.buffer);
});
