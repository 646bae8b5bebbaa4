import { beforeEach, describe, expect, test } from 'vitest';
import { newAddress } from '../../support/clients.js';
import { useServer } from '../../support/server.js';
import { PASSWORD, withPassword } from '../../support/sign-in.js';

const server = useServer({ RATE_LIMITS: 'on', TRUST_PROXY: '1' });
const [HOME, CAFE] = ['192.0.2.1', '192.0.2.2'];
const stranger = (n) => `198.51.100.${n}`;

beforeEach(() => server.skip(3600));

async function post(network, path, body) {
  const headers = { 'Content-Type': 'application/json', 'X-Forwarded-For': network };
  const init = { method: 'POST', headers, body: JSON.stringify(body) };
  return (await server.visitor().fetch(`/api/user/${path}`, init)).status;
}

/** Goes on until it is refused, and some more. Returns how many were let in. */
async function useUp(attempt, network) {
  const statuses = [];
  for (let n = 0; n < 18; n++) statuses.push(await attempt(network));
  expect(statuses.at(-1)).toBe(429);
  return statuses.filter((status) => status !== 429).length;
}

async function signInByCode(network, email) {
  await server.drain();
  const earlier = server.mailbox.to(email).length;
  const status = await post(network, 'send-login-code', { email });
  if (status !== 200) return status;
  await server.drain();
  const [code] = /\d{6}/.exec(server.mailbox.to(email)[earlier].subject);
  return post(network, 'verify-login-magic-code', { email, code });
}

const signInByPassword = (network, email) => post(network, 'login', { email, password: PASSWORD });

describe.each([
  ['asking for mail', 'forgot-password', {}, 10, signInByCode],
  ['guessing codes', 'verify-login-magic-code', { code: '000000' }, 15, signInByCode],
  ['guessing passwords', 'login', { password: 'not the password' }, 10, signInByPassword],
])('%s', (_what, path, fields, share, signIn) => {
  test("a stranger uses up only their own network's share", async () => {
    const { email } = await withPassword(server);
    expect(await useUp((network) => post(network, path, { email, ...fields }), stranger(1))).toBe(share);
    expect(await signIn(CAFE, email)).toBe(200);
  });

  test('many networks get thirty between them, and the owner still gets in where they have been before', async () => {
    const { email } = await withPassword(server);
    expect(await signIn(HOME, email)).toBe(200);
    await server.skip(3600);
    let admitted = 0;
    for (let n = 1; n <= 4; n++)
      admitted += await useUp((network) => post(network, path, { email, ...fields }), stranger(n));
    expect(admitted).toBe(30);
    expect([await signIn(CAFE, email), await signIn(HOME, email)]).toEqual([429, 200]);
  });
});

test("one network cannot use up a day's wrong codes", async () => {
  const email = newAddress();
  const guess = (network) => post(network, 'verify-login-magic-code', { email, code: '000000' });
  let admitted = 0;
  for (let hour = 0; hour < 4; hour++) {
    admitted += await useUp(guess, stranger(1));
    await server.skip(3600);
  }
  expect(admitted).toBe(20);
  expect(await signInByCode(CAFE, email)).toBe(200);
});

test('the addresses of one IPv6 subnet are one network', async () => {
  const email = newAddress();
  let host = 0;
  const ask = () => post(`2001:db8:0:1::${++host}`, 'check-email-existence', { email });
  const statuses = await Promise.all(Array.from({ length: 21 }, ask));
  expect(statuses.filter((status) => status === 429)).toHaveLength(1);
  expect(await post('2001:db8:0:2::1', 'check-email-existence', { email })).toBe(200);
});
