import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { openSignedIn, useBrowser } from '../support/browser.js';
import { clientFor } from '../support/clients.js';
import { launch } from '../support/command-line.js';
import { expectFinished } from '../support/finished-screen.js';
import { draftOf } from '../support/imports.js';
import { createInstallation } from '../support/installation.js';
import { SCREENS } from '../support/screens.js';
import { clientOf } from '../support/sign-in.js';

// tests/dashboard/specified-screens.test.tsx fails when a route has no row in SCREENS.

const FAILURES = /could not be loaded|Application Error|no page here|cannot sign you in|is not available/i;

const browser = useBrowser();
const server = { url: '' };
let installation, demo, names;

async function signIn(role) {
  const email = `${role}@example.com`;
  const visitor = clientFor(server.url);
  const codes = async () =>
    (await (await visitor.fetch('/demo/mail')).text()).match(/(?<=<h2>[^<]*)\b\d{6}\b/g) ?? [];
  const before = await codes();
  await visitor.sendLoginCode({ email });
  await vi.waitFor(async () => expect(await codes()).not.toEqual(before), { timeout: 20_000 });
  return clientOf(server, await visitor.verifyLoginCode({ email, code: (await codes())[0] }));
}

beforeAll(async () => {
  installation = await createInstallation();
  demo = launch(['serve', '--demo'], installation.settings);
  await vi.waitFor(() => expect(demo.output.stdout, demo.output.stderr).toMatch(/http:/), {
    timeout: 60_000,
  });
  [server.url] = /http:\/\/[^\s/]+/.exec(demo.output.stdout);

  const employer = await signIn('employer');
  await employer.updateOwnUser({ visibility: 'public' });
  const { items } = await employer.listCompanyJobs({ userId: employer.id });
  const job = items.find(({ title }) => title === 'Senior Backend Engineer');
  const [site] = (await employer.listSites()).sites;
  const draft = await draftOf(employer, 'Title,Description\nHydrologist,Model the tides of an estuary.\n');
  names = {
    job: job.id,
    company: job.company.id,
    employer: employer.id,
    seeker: (await signIn('seeker')).id,
    site: site.id,
    application: (await employer.searchApplicants({ query: 'marta' })).applicants[0].id,
    import: draft.id,
    connection: new URLSearchParams({ key: site.key, challenge: 'a'.repeat(43), return: site.origins[0] }),
  };
});

afterAll(async () => {
  await demo?.stop('SIGKILL');
  await installation?.remove();
});

describe.each(Object.entries(SCREENS))('as the %s', (role, addresses) => {
  let person;
  beforeAll(async () => {
    if (role !== 'visitor') person = await signIn(role);
  });

  test.each(addresses)('%s is finished', async (address) => {
    const page = await browser.newPage();
    const path = address.replace(/\{(\w+)\}/, (_braces, name) => names[name]);
    await (person ? openSignedIn(page, server, person, path) : page.goto(server.url + path));
    await page.locator('#app').getByRole('heading').first().waitFor();
    // The demo has no billing, and so no pricing page. Its billing test opens that.
    const isMissing = address.endsWith('/nothing') || address === '/pricing';
    await page.waitForLoadState('networkidle');
    const loading = page.getByRole('status', { name: /^Loading/ }).or(page.getByText(/^Loading.*\.{3}$/));
    await expect.poll(() => loading.count()).toBe(0);

    // An error page passes axe too, and so does the sign-in page that the guard sends strangers to.
    expect(new URL(page.url()).pathname.split(/[/?]/)[1]).toBe(address.split(/[/?]/)[1]);
    expect(FAILURES.test(await page.locator('body').innerText())).toBe(isMissing);
    await expectFinished(page, `${role}${address.replace(/\W+/g, '-').replace(/-$/, '')}`);
  });
});
