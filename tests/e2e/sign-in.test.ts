import { expect, test } from 'vitest';
import { expectAccessible, useBrowser } from '../support/browser.js';
import { newAddress } from '../support/clients.js';
import { GOOGLE_CLIENT_ID, useGoogle } from '../support/google.js';
import { screenshots } from '../support/screenshots.js';
import { useServer } from '../support/server.js';
import {
  arrivesAt,
  field,
  fill,
  heading,
  mailedLink,
  otherCode,
  PASSWORD,
  press,
  startRegistration,
  withPassword,
} from '../support/sign-in.js';

const google = useGoogle();
const server = useServer(google.settings);
// Should a request ever get past the stand-in, it finds no host.
const browser = useBrowser({
  args: ['--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
});
const GUARDED = '/jobseeker/setting/security?from=mail&a=1';

function standInForGoogleScript() {
  // As Google's script does, it adds a style element that has the script's nonce.
  const { nonce } = document.currentScript;
  document.head.append(
    Object.assign(document.createElement('style'), { nonce, textContent: 'html{--google:1}' }),
  );
  let options;
  const id = {
    initialize: (given) => (options = given),
    renderButton(parent) {
      const onclick = async () => options.callback({ credential: await window.tokenFor(options.client_id) });
      parent.append(
        Object.assign(document.createElement('button'), { textContent: 'Continue with Google', onclick }),
      );
    },
  };
  window.google = { accounts: { id } };
}

async function open(path, options?) {
  const page = await browser.newPage(options);
  const script = { contentType: 'text/javascript', body: `(${standInForGoogleScript})()` };
  await page.context().route('https://accounts.google.com/gsi/client', (route) => route.fulfill(script));
  await page.goto(new URL(path, server.url).href);
  return page;
}

async function staysSignedIn(page, path) {
  await arrivesAt(page, path);
  await page.reload();
  await arrivesAt(page, path);
}

async function look(page, name) {
  await expectAccessible(page);
  await screenshots(page, name);
}

test('by code: a new address says who it is, and comes back to where it was going', async () => {
  const [page, email] = [await open(GUARDED), newAddress()];
  await field(page, 'Email').waitFor();
  expect(new URL(page.url()).searchParams.get('redirect')).toBe(GUARDED);
  expect(await page.title()).toBe('Access Farhire');
  await look(page, 'entry');
  await field(page, 'Email').fill(email);
  await page.keyboard.press('Enter');
  await fill(page, { 'First name': 'Ines', 'Last name': 'Duarte' });
  await look(page, 'entry-new');
  await press(page, 'Email me a code');

  const code = await server.mailbox.code(email);
  await heading(page, 'Enter your code');
  await page.reload();
  await field(page, 'Code').fill(otherCode(code));
  await press(page, 'Sign in');
  await page.getByText('That is not the code we sent').waitFor();
  await look(page, 'code');
  await field(page, 'Code').fill(code);
  await press(page, 'Sign in');
  await staysSignedIn(page, GUARDED);
  await page.getByText('Ines Duarte').waitFor();
  expect(await page.evaluate(() => localStorage.redirectTo)).toBeUndefined();
});

test('by link: loading it spends nothing, and a click in another tab brings both tabs back', async () => {
  const [page, { email }] = [await open(GUARDED), await server.seeker()];
  await field(page, 'Email').fill(email);
  await press(page, 'Email me a link');
  const { url } = await mailedLink(server, email);

  const scanner = await open(url);
  await scanner.getByText('This link signs you in').waitFor();
  await look(scanner, 'link');
  const tab = await page.context().newPage();
  await tab.goto(url);
  await press(tab, 'Sign in');
  await arrivesAt(page, GUARDED);
  await staysSignedIn(tab, GUARDED);
  await press(scanner, 'Sign in');
  await heading(scanner, 'This link no longer works');

  await press(tab, 'Log out');
  await tab.waitForURL(`${server.url}/auth`);
  await heading(page, 'Sign in to Farhire');
});

test('by password: an employer registers, and stays only as long as the browser unless remembered', async () => {
  const [page, email] = [await open('/auth/employer/register?gclid=click-9'), newAddress()];
  await fill(page, { 'Company name': 'Kite', 'First name': 'Noor', Email: email, Password: 'password123' });
  await press(page, 'Create account');
  await page.getByText('too easy to guess').waitFor();
  await look(page, 'register-employer');
  await field(page, 'Password').fill(PASSWORD);
  await press(page, 'Create account');
  await heading(page, 'Confirm your address');
  await page.goto((await mailedLink(server, email)).url);
  await press(page, 'Confirm');
  await arrivesAt(page, '/employer');
  const account = await server.context.db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', email)
    .executeTakeFirst();
  expect(account.googleAdLead).toBe('click-9');

  for (const isRemembered of [false, true]) {
    await page.evaluate(() => localStorage.clear());
    await page.goto(`${server.url}/auth`);
    await page.getByRole('link', { name: 'Sign in with a password' }).click();
    await heading(page, 'Sign in with a password');
    await fill(page, { Email: email, Password: PASSWORD });
    await field(page, 'Remember me').setChecked(isRemembered);
    if (isRemembered) await look(page, 'login');
    await press(page, 'Sign in');
    await staysSignedIn(page, '/employer');

    const { cookies, origins } = await page.context().storageState();
    const storageState = { origins, cookies: cookies.filter(({ expires }) => expires > 0) };
    const restarted = await open('/employer', { storageState });
    await (isRemembered ? arrivesAt(restarted, '/employer') : heading(restarted, 'Sign in to Farhire'));
    await restarted.close();
  }
});

test('by Google: a first sign-in is asked for its mailbox and its role', async () => {
  const [page, email] = [await open(GUARDED), newAddress()];
  await page.exposeFunction('tokenFor', (aud) => {
    expect(aud).toBe(GOOGLE_CLIENT_ID);
    return google.token({ email, hd: undefined });
  });
  await page.getByRole('button', { name: 'Continue with Google' }).click();
  expect(await page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--google'))).toBe('1');
  await field(page, 'Code').fill(await server.mailbox.code(email));
  await press(page, 'Continue');
  await field(page, 'Find contract work').check();
  await look(page, 'google-role');
  await press(page, 'Continue');
  await staysSignedIn(page, GUARDED);
  expect(await page.evaluate(() => JSON.parse(localStorage.user).type)).toBe('contractor');
});

test('a registration opened in another browser asks for its password, after an expired link was replaced', async () => {
  const { email, url } = await startRegistration(server, { type: 'employer', companyName: 'Kite' });
  await server.skip(30 * 60);
  const page = await open(url);
  await press(page, 'Send a new link');
  await page.goto((await mailedLink(server, email)).url);
  await field(page, 'Password').fill(PASSWORD);
  await page.emulateMedia({ colorScheme: 'dark' });
  await look(page, 'verify-elsewhere');
  await press(page, 'Confirm');
  await arrivesAt(page, '/employer');
});

test('a login before the address is proved goes on to the code, and keeps the registration', async () => {
  const { email } = await startRegistration(server, { type: 'employer', companyName: 'Kite' });
  const page = await open('/auth/login');
  await fill(page, { Email: email, Password: PASSWORD });
  await press(page, 'Sign in');
  await field(page, 'Code').fill(await server.mailbox.code(email));
  await press(page, 'Confirm');
  await arrivesAt(page, '/employer');
});

test('a form keeps what a password manager puts in the moment that its fields appear', async () => {
  const { email } = await withPassword(server, { type: 'employer', companyName: 'Kite' });
  const page = await browser.newPage();
  await page.addInitScript(
    (stored) => {
      const observer = new MutationObserver(() => {
        const form = document.querySelector('[name=password]')?.form;
        if (!form) return;
        observer.disconnect();
        for (const [name, value] of Object.entries(stored)) {
          Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(form[name], value);
          form[name].dispatchEvent(new Event('input', { bubbles: true }));
        }
        queueMicrotask(() => form.requestSubmit());
      });
      observer.observe(document, { childList: true, subtree: true });
    },
    { email, password: PASSWORD },
  );
  await page.goto(`${server.url}/auth/login`);
  await arrivesAt(page, '/employer');
});

test('a forgotten password is reset in another browser, which goes where the first was going', async () => {
  const { email } = await withPassword(server);
  const page = await open(`/auth/login?redirect=${encodeURIComponent(GUARDED)}`);
  await field(page, 'Email').fill(email);
  await page.getByRole('link', { name: 'Forgot password?' }).click();
  await press(page, 'Email me a link');
  await heading(page, 'Check your email');
  await look(page, 'forgot-sent');

  const phone = await open((await mailedLink(server, email, /Reset/)).url);
  await field(phone, 'New password').fill('granite meadow forty');
  await look(phone, 'reset');
  await press(phone, 'Save and sign in');
  await arrivesAt(phone, GUARDED);
});

test('the close button asks only once sign-up has begun, and is hidden for seekers and contractors', async () => {
  const page = await open('/auth/register');
  const close = page.getByRole('banner').getByRole('button', { name: 'Close button' });
  await close.click();
  await page.waitForURL(`${server.url}/`);

  await page.goBack();
  await field(page, 'First name').fill('Ada');
  await look(page, 'register');
  await close.click();
  await page
    .getByText('If you exit sign up at this stage, you will have to restart. Are you sure you want to exit?')
    .waitFor();
  await press(page, 'No');
  expect(await field(page, 'First name').inputValue()).toBe('Ada');
  await close.click();
  await press(page, 'Yes');
  await page.waitForURL(`${server.url}/`);

  await page.goto(`${server.url}/auth/employee/register`);
  await field(page, 'Find contract work').check();
  expect(await close.count()).toBe(0);
  await fill(page, { 'First name': 'Ada', Email: newAddress(), Password: PASSWORD });
  await press(page, 'Create account');
  await heading(page, 'Confirm your address');
  expect(await close.count()).toBe(0);
});

test("a job page's header leads to signing in by code, and back to the job", async () => {
  const path = `/home/job/${(await (await server.employer()).postJob()).id}`;
  const [page, { email }] = [await open(path), await server.seeker()];
  await page.getByRole('link', { name: 'Sign in' }).click();
  await field(page, 'Email').fill(email);
  await press(page, 'Email me a code');
  await heading(page, 'Enter your code');
  expect(new URL(page.url()).searchParams.get('redirect')).toContain(path.slice(-36));
});

test('"Get alerts" ends in an alert, for a newcomer whose address cannot be checked and who registered elsewhere', async () => {
  await (await server.employer()).postJob({ salary: { min: 70, currency: 'USD', period: 'hour' } });
  const { email } = await startRegistration(server);
  const page = await open('/');
  await page.route('**/check-email-existence', (route) =>
    route.fulfill({ status: 429, json: { code: 'rate_limited', message: 'Too many address checks.' } }),
  );
  await page.locator('#static-page').waitFor({ state: 'detached' });
  for (const [typed, pay] of [
    ['90k', '90000'],
    ['62.50', '62.5'],
  ]) {
    await field(page, 'Pay of at least').fill(typed);
    await page.waitForURL((url) => url.searchParams.get('pay') === pay);
    expect(await field(page, 'Pay of at least').inputValue()).toBe(typed);
  }

  await press(page, 'Get alerts');
  await page.getByRole('link', { name: 'Sign in to save this search instead' }).click();
  await heading(page, 'Sign in to Farhire');
  await field(page, 'Email').fill(email);
  await press(page, 'Email me a code');
  await field(page, 'First name').fill('Ines');
  await look(page, 'entry-unchecked');
  await press(page, 'Email me a code');
  await field(page, 'Code').fill(await server.mailbox.code(email));
  await press(page, 'Sign in');
  await page.getByText('registration were not kept').waitFor();
  await page.getByLabel('Weekly email').check();
  await page.getByRole('dialog').getByLabel('Name').fill('Good pay');
  await screenshots(page, 'alerts-after-sign-up');
  await press(page, 'Save');
  await page.waitForURL((url) => !url.searchParams.has('alerts'));

  await press(page, 'Save search');
  await press(page, 'Save');
  await page.getByText('It is saved as “Good pay”, with weekly alerts.').waitFor();
  await screenshots(page, 'saved-again');
  await press(page, 'Keep it as it is');
  const seeker = await server.seeker({ email });
  expect(seeker.user.firstName).toBe('Ines');
  expect((await seeker.listSavedSearches()).searches).toMatchObject([
    { name: 'Good pay', alerts: 'weekly', filters: { salary: { min: 62.5 } } },
  ]);
});
