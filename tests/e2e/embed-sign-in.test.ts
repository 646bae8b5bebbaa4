import { expect, test } from 'vitest';
import { UNDO_SECONDS } from '../../src/core/contract/limits.js';
import { expectAccessible, openSignedIn, useBrowser } from '../support/browser.js';
import { newAddress } from '../support/clients.js';
import { useScene } from '../support/embed-scene.js';
import { button, RESUME } from '../support/embed.js';
import { upload } from '../support/files.js';
import { screenshots } from '../support/screenshots.js';
import { useServer } from '../support/server.js';

const server = useServer();
// A later --disable-features takes the place of Playwright's, which turns storage partitioning off.
const browser = useBrowser({
  args: ['--disable-quic', '--disable-features=Translate', '--test-third-party-cookie-phaseout'],
});
const scene = useScene(server, browser);

const LOGIN = '<farhire-login></farhire-login>';

async function openWindow(page) {
  const [popup] = await Promise.all([
    page.context().waitForEvent('page'),
    button(page, 'Sign in another way').click(),
  ]);
  return popup;
}

test('a mailed code signs in on the spot, and the session outlives a reload', async () => {
  const seeker = await server.seeker();
  const { page, partner } = await scene.open(LOGIN);
  await button(page, 'Sign in').click();
  await page.getByLabel('Email', { exact: true }).fill(seeker.email);
  await expectAccessible(page);
  await screenshots(page, 'sign-in');
  await button(page, 'Email me a code').click();
  const mail = await server.mailbox.next(seeker.email, /\d{6}/);
  expect(mail.text).toContain(new URL(partner.origin).host);
  await page.getByLabel('Code', { exact: true }).fill(/\d{6}/.exec(mail.subject)[0]);
  await page.keyboard.press('Enter');
  await page.locator('[part=button]:focus', { hasText: 'Ada Okafor' }).waitFor();
  await page.reload();
  await button(page, 'Ada Okafor').click();
  await page.getByText('No applications yet').waitFor();
  expect(await page.context().cookies()).toEqual([]);
});

test('the window signs in, asks, and lets the stored résumé go with an application', async () => {
  const seeker = await server.seeker();
  const resume = await upload(seeker, undefined, 'stored.pdf');
  await seeker.updateOwnUser({ resumeFileId: resume.id });
  const { page, partner } = await scene.open(
    `<farhire-apply-button job-id="${scene.jobs.backend.id}"></farhire-apply-button>`,
  );
  await button(page, 'Apply').click();
  const popup = await openWindow(page);
  await popup.getByLabel('Email', { exact: true }).fill(seeker.email);
  await button(popup, 'Email me a code').click();
  await popup.getByLabel('Code', { exact: true }).fill(await server.mailbox.code(seeker.email));
  await button(popup, 'Sign in').click();
  await popup.getByRole('heading', { name: `Sign in to ${new URL(partner.origin).host}` }).waitFor();
  await expectAccessible(popup);
  await screenshots(popup, 'consent');
  await popup.getByLabel('Also let it use my profile and résumé').check();
  await Promise.all([popup.waitForEvent('close'), button(popup, 'Allow').click()]);

  await page.getByText('stored.pdf').waitFor();
  const newer = await upload(seeker, undefined, 'newer.pdf');
  await seeker.updateOwnUser({ resumeFileId: newer.id });
  await button(page, 'Send application').click();
  await page.getByText('Your stored résumé has changed.').waitFor();
  await page.getByText('newer.pdf').waitFor();
  await page.locator('[name=resume]:focus').waitFor();
  await screenshots(page, 'resume-replaced');
  await button(page, 'Send application').click();
  await page.getByText('Application sent').waitFor();
  expect(await scene.applicantsOf(scene.jobs.backend, seeker.email)).toMatchObject([
    { firstName: 'Ada', resume: { id: newer.id } },
  ]);

  await page.goto(`${server.url}/jobseeker/setting/sharing`);
  await button(page, 'Stop sharing with Tidewater Labs').waitFor();
  await screenshots(page, 'sharing');
  await button(page, 'Stop sharing with Tidewater Labs').click();
  await page.getByText('No site may use your profile').waitFor();
});

test('where the window is blocked, a redirect comes back to the same form', async () => {
  const seeker = await server.seeker();
  const { page, partner } = await scene.open(
    '<farhire-job-board></farhire-job-board><script>open = () => null</script>',
    {
      path: '/jobs?from=menu#list',
      prepare: (opened) => openSignedIn(opened, server, seeker, '/api/health'),
    },
  );
  await page.getByRole('link', { name: 'Product Designer' }).click();
  await button(page, 'Apply').click();
  await page.getByLabel('Cover letter').fill('Typed before the redirect.');
  await button(page, 'Sign in another way').click();
  await button(page, 'Allow').click();
  await page.getByText(`Applying as ${seeker.email}`).waitFor();
  expect(await page.getByLabel('Cover letter').inputValue()).toBe('Typed before the redirect.');
  expect(page.url()).toBe(`${partner.origin}/jobs?from=menu#list`);
});

test('a window that is cut off from its opener still signs it in', async () => {
  const seeker = await server.seeker();
  const { page } = await scene.open(LOGIN, {
    headers: { 'Cross-Origin-Opener-Policy': 'same-origin' },
    prepare: (opened) => openSignedIn(opened, server, seeker, '/api/health'),
  });
  await button(page, 'Sign in').click();
  const popup = await openWindow(page);
  await button(popup, 'Allow').waitFor();
  expect(await popup.evaluate(() => window.opener)).toBeNull();
  await button(popup, 'Allow').click();
  await button(page, 'Ada Okafor').waitFor();
});

test('the window offers nothing to a page that the site does not list', async () => {
  const { key } = await scene.employer.addSite();
  const query = new URLSearchParams({ key, challenge: 'a'.repeat(43), return: 'https://other.example.com/' });
  const page = await browser.newPage();
  await openSignedIn(page, server, await server.seeker(), `/connect?${query}`);
  await page.getByText('This site cannot sign you in').waitFor();
});

test('on a German board the code, the receipt, the decision and the sign-in window are in German', async () => {
  const { page } = await scene.open(
    '<farhire-job-board lang="de"></farhire-job-board><farhire-login lang="de"></farhire-login>',
  );
  const email = newAddress();
  const press = (scope, text) => scope.getByRole('button', { name: text }).last().click();
  await page.getByRole('link', { name: 'Backend Engineer' }).click();
  await press(page, 'Bewerben');
  await page.getByLabel('Vorname').fill('Jana');
  await page.getByLabel('Nachname').fill('Krüger');
  await page.getByLabel('E-Mail', { exact: true }).fill(email);
  await page.getByLabel('Lebenslauf').setInputFiles(RESUME);
  await press(page, 'Weiter');
  const { subject } = await server.mailbox.next(email, /ist Ihr Anmeldecode/);
  await page.getByLabel('Code', { exact: true }).fill(subject.slice(0, 6));
  await press(page, 'Bewerbung senden');
  const receipt = await server.mailbox.next(email, /^Ihre Bewerbung/);
  const [{ id }] = await scene.applicantsOf(scene.jobs.backend, email);
  await scene.employer.decideApplicants({ ids: [id], status: 'shortlisted' });
  await server.skip(UNDO_SECONDS);
  await server.mailbox.next(email, /engeren Auswahl/);
  await press(page, 'Fertig');
  await press(page, 'Abmelden');

  await press(page, 'Anmelden');
  const [popup] = await Promise.all([page.context().waitForEvent('page'), press(page, 'Anders anmelden')]);
  await popup.getByRole('link', { name: 'Mit Passwort anmelden' }).click();
  // The step that is leaving has a field of the same name.
  await popup.getByRole('heading', { name: 'Mit Passwort anmelden' }).waitFor();
  await popup.getByLabel('E-Mail', { exact: true }).fill(email);
  await popup.getByLabel('Passwort', { exact: true }).fill('not the password');
  await popup.keyboard.press('Enter');
  await popup.getByText('Adresse oder Passwort ist falsch.').waitFor();
  await screenshots(popup, 'window-de');
  await popup.getByRole('link', { name: 'Code oder Link anfordern' }).click();
  await press(popup, 'Link per E-Mail senden');
  await popup.goto(/http\S+/.exec((await server.mailbox.next(email, /Anmeldelink/)).text)[0]);
  await popup.getByText('Dieser Link meldet Sie').waitFor();
  await press(popup, 'Anmelden');
  await popup.getByText('Ihren Namen und Ihre E-Mail-Adresse sehen').waitFor();
  expect(await popup.locator('html').getAttribute('lang')).toBe('de');
  await screenshots(popup, 'consent-de');

  // Changing the account keeps the site's request, and its language.
  await press(popup, 'Anderes Konto verwenden');
  await popup.getByRole('heading', { name: 'Bei Farhire anmelden' }).waitFor();
  await screenshots(popup, 'entry-de');
  expect(new URL(popup.url()).searchParams.get('redirect')).toMatch(/challenge=/);

  if (!process.env.SCREENSHOTS) return;
  const reader = await browser.newPage();
  await reader.setContent(receipt.html);
  await screenshots(reader, 'receipt-de');
});
