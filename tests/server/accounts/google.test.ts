import { randomUUID } from 'node:crypto';
import { decodeJwt, decodeProtectedHeader, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { describe, expect, test } from 'vitest';
import { newAddress, PARTNER, refusalOf } from '../../support/clients.js';
import { GOOGLE_CLIENT_ID, useGoogle } from '../../support/google.js';
import { useServer } from '../../support/server.js';
import { clientOf, PASSWORD, proveAgain, startRegistration } from '../../support/sign-in.js';

const google = useGoogle();
const server = useServer(google.settings);
const signIn = async (token, details = {}) =>
  server.visitor().signInWithGoogle({ token: await token, type: 'jobseeker', ...details });

test('a first sign-in makes the account, and later ones find it by subject whatever the address', async () => {
  const sub = randomUUID();
  const { user } = await signIn(google.token({ sub }), { googleAdLead: true, facebookAdLead: 'click-4' });
  expect(user).toMatchObject({ firstName: 'Mei', lastName: 'Tanaka', type: 'jobseeker' });
  const row = await server.context.db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', user.id)
    .executeTakeFirst();
  expect(row).toMatchObject({ googleAdLead: 'true', facebookAdLead: 'click-4' });

  expect((await signIn(google.token({ sub }), { type: 'employer' })).user).toEqual(user);
  expect(await server.visitor().getSignInOptions()).toEqual({ googleClientId: GOOGLE_CLIENT_ID });
});

test('a first sign-in without a role makes nothing until it is finished', async () => {
  const email = newAddress();
  const token = await google.token({ email });
  expect(await refusalOf(signIn(token, { type: undefined }))).toMatchObject({
    status: 409,
    code: 'role_required',
  });
  expect((await server.visitor().checkEmailExistence({ email })).exists).toBe(false);
  const { user } = await server
    .visitor()
    .finishGoogleSignUp({ token, type: 'employer', companyName: 'Kite' });
  expect(user).toMatchObject({ email, type: 'employer', company: { name: 'Kite' } });
});

async function signedByAnother() {
  const real = await google.token();
  const { privateKey } = await generateKeyPair('RS256');
  return new SignJWT(decodeJwt(real)).setProtectedHeader(decodeProtectedHeader(real)).sign(privateKey);
}

test.each([
  ['for another audience', () => google.token({ aud: 'another-app' })],
  ['from another issuer', () => google.token({ iss: 'https://issuer.example' })],
  ['that has expired', () => google.token({ exp: Math.floor(Date.now() / 1000) - 120 })],
  ['that never expires', () => google.token({ exp: undefined })],
  ['for an unverified address', () => google.token({ email_verified: false })],
  ['signed with another key', signedByAnother],
  ['with no signature', async () => new UnsecuredJWT(decodeJwt(await google.token())).encode()],
  ['that is no token', () => 'not.a.token'],
])('a token %s is refused', async (_kind, token) => {
  expect(await refusalOf(signIn(token()))).toMatchObject({ status: 400, code: 'invalid_token' });
});

test('the issuer may be written without its scheme', async () => {
  expect((await signIn(google.token({ iss: new URL(google.issuer.url).host }))).user.firstName).toBe('Mei');
});

test('a key that the issuer added since its keys were fetched is picked up', async () => {
  await signIn(google.token());
  const token = await google.token({}, await google.addKey());
  await expect.poll(async () => (await signIn(token)).user.firstName, { interval: 250 }).toBe('Mei');
});

test('a mailbox that the issuer runs joins its account, and discards a waiting registration', async () => {
  const { email, id } = await server.seeker();
  expect((await signIn(google.token({ email }), { type: undefined })).user.id).toBe(id);

  const waiting = await startRegistration(server, { type: 'employer' });
  expect((await signIn(google.token({ email: waiting.email }))).user.type).toBe('jobseeker');
  expect((await refusalOf(server.visitor().logIn({ email: waiting.email, password: PASSWORD }))).code).toBe(
    'wrong_password',
  );
});

test('any other mailbox is proved once by our code, and not by one that a site has seen', async () => {
  const { email, id } = await server.seeker();
  const token = await google.token({ email, hd: undefined });
  const site = await (await server.employer()).addSite();
  await server.visitor({ origin: PARTNER }).sendLoginCode({ email, siteKey: site.key });
  expect((await refusalOf(signIn(token, { code: await server.mailbox.code(email) }))).code).toBe(
    'wrong_code',
  );

  expect((await refusalOf(signIn(token))).code).toBe('unproved_address');
  expect((await signIn(token, { code: await server.mailbox.code(email) })).user.id).toBe(id);
  expect((await signIn(token)).user.id).toBe(id);
});

test('changing the address disconnects Google', async () => {
  const [token, email] = [await google.token(), newAddress()];
  const person = clientOf(server, await signIn(token));
  expect((await person.getSignInMethods()).hasGoogle).toBe(true);
  await proveAgain(server, person);
  await person.sendAddressCode({ email });
  await person.changeAddress({ email, code: await server.mailbox.code(email) });
  expect((await signIn(token)).user.id).not.toBe(person.id);
});

describe('where the issuer gives no keys', () => {
  const cutOff = useServer(() => ({ GOOGLE_CLIENT_ID, GOOGLE_ISSUER_URL: `${google.issuer.url}/gone` }));

  test('the answer is 503, and with no client id Google is off', async () => {
    const input = { token: await google.token(), type: 'jobseeker' };
    expect((await refusalOf(cutOff.visitor().signInWithGoogle(input))).status).toBe(503);

    await cutOff.restart({ GOOGLE_CLIENT_ID: '' });
    await expect.poll(() => cutOff.visitor().getSignInOptions()).toEqual({ googleClientId: null });
    expect((await refusalOf(cutOff.visitor().signInWithGoogle(input))).message).toContain('not set up');
  });
});
