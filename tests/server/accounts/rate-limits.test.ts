import { beforeEach, expect, test } from 'vitest';
import { newAddress } from '../../support/clients.js';
import { useServer } from '../../support/server.js';
import { PASSWORD, proveAgain, withPassword } from '../../support/sign-in.js';

const server = useServer({ RATE_LIMITS: 'on' });
beforeEach(() => server.skip(3600));

function post(path, body) {
  const init = {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  };
  return server.visitor().fetch(`/api/user/${path}`, init);
}

/** Makes the calls at once, and counts those that were not limited. */
async function admitted(count, call) {
  const responses = await Promise.all(Array.from({ length: count }, (_, n) => call(n)));
  const limited = responses.filter(({ status }) => status === 429);
  for (const { headers } of limited) expect(Number(headers.get('Retry-After'))).toBeGreaterThan(0);
  return count - limited.length;
}

test('ten mails an hour go to one address, by whichever call, and its owner can still prove it', async () => {
  const person = await server.seeker();
  const paths = ['send-login-code', 'send-magic-link', 'forgot-password'];
  expect(await admitted(12, (n) => post(paths[n % 3], { email: person.email }))).toBe(9);
  for (let n = 0; n < 9; n++) await server.mailbox.next(person.email);
  await proveAgain(server, person);
});

test('one client asks for sixty mails an hour', async () => {
  expect(await admitted(62, () => post('forgot-password', { email: newAddress() }))).toBe(60);
});

test('one client checks twenty addresses an hour', async () => {
  expect(await admitted(22, () => post('check-email-existence', { email: newAddress() }))).toBe(20);
});

test('ten wrong passwords stop logins for a quarter of an hour, and right ones do not count', async () => {
  const { email } = await withPassword(server);
  const logIn = (password) => post('login', { email, password });
  expect(await admitted(3, () => logIn(PASSWORD))).toBe(3);
  expect(await admitted(12, (n) => logIn(`wrong password ${n}`))).toBe(10);
  expect((await logIn(PASSWORD)).status).toBe(429);
  await server.skip(15 * 60);
  expect((await logIn(PASSWORD)).status).toBe(200);
});
