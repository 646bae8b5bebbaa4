import { describe, expect, test } from 'vitest';
import { clientFor, newAddress, PARTNER, refusalOf } from '../../support/clients.js';
import { useServer } from '../../support/server.js';
import { otherCode, PASSWORD, startRegistration } from '../../support/sign-in.js';

const server = useServer();

async function codeFor(email = newAddress(), details = {}) {
  await server.visitor().sendLoginCode({ email, ...details });
  return { email, code: await server.mailbox.code(email) };
}

const verify = (input) => server.visitor().verifyLoginCode(input);
const wrongGuesses = ({ email, code }, count) =>
  Promise.all(
    Array.from({ length: count }, (_, n) => refusalOf(verify({ email, code: otherCode(code, n + 1) }))),
  );

describe('a mailed code', () => {
  test('makes the account only once it is proved, whatever the case and spaces of the address', async () => {
    const { email, code } = await codeFor(newAddress(), { type: 'contractor' });
    expect(await server.visitor().checkEmailExistence({ email })).toEqual({ exists: false });

    const { user } = await verify({ email: ` ${email.toUpperCase()} `, code: code.replace(/^.../, '$& ') });
    expect(user).toMatchObject({ email, type: 'contractor' });
    expect(await server.visitor().checkEmailExistence({ email })).toEqual({ exists: true });
  });

  test('works at the fifth guess and not at the sixth', async () => {
    const [fifth, sixth] = [await codeFor(), await codeFor()];
    await wrongGuesses(fifth, 4);
    await wrongGuesses(sixth, 5);
    expect((await verify(fifth)).user.email).toBe(fifth.email);
    expect(await refusalOf(verify(sixth))).toMatchObject({ status: 400, code: 'wrong_code' });
  });

  test('of twelve guesses that arrive at once, five are looked at', async () => {
    const sent = await codeFor();
    const refusals = await wrongGuesses(sent, 12);
    expect(refusals.filter(({ message }) => message.includes('not the code'))).toHaveLength(5);
    expect((await refusalOf(verify(sent))).message).toContain('no longer works');
  });

  test('works once, also when it is sent several times at once', async () => {
    const sent = await codeFor();
    const outcomes = await Promise.allSettled([1, 2, 3, 4].map(() => verify(sent)));
    expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  });

  test('lasts ten minutes', async () => {
    const [early, late] = [await codeFor(), await codeFor()];
    await server.skip(9 * 60);
    await verify(early);
    await server.skip(60);
    expect((await refusalOf(verify(late))).code).toBe('wrong_code');
  });

  test('asking again does not buy endless guesses, even with rate limits off', async () => {
    const email = newAddress();
    for (let round = 0; round < 3; round++) await wrongGuesses(await codeFor(email), 5);
    expect((await refusalOf(verify(await codeFor(email)))).status).toBe(429);
    await server.skip(3600);
    expect((await verify(await codeFor(email))).user.email).toBe(email);
  });

  test('changes nothing in an account that exists', async () => {
    const { email } = await server.seeker();
    const { user } = await verify(await codeFor(email, { firstName: 'Other', type: 'employer' }));
    expect(user).toMatchObject({ firstName: 'Ada', type: 'jobseeker' });
  });
});

describe('a code sent for a site', () => {
  async function siteCode(email = newAddress()) {
    const site = await (await server.employer()).addSite();
    await server.visitor({ origin: PARTNER }).sendLoginCode({ email, siteKey: site.key, type: 'employer' });
    const mail = await server.mailbox.next(email, /sign-in code/);
    return { site, mail, sent: { email, code: /\d{6}/.exec(mail.subject)[0] } };
  }

  test("names the partner's host, gives no role, and gives a site session even without the key", async () => {
    const { mail, sent } = await siteCode();
    expect(mail.text).toContain('Never type it on any site but careers.example.com');

    const { accessToken, user } = await verify(sent);
    expect(Object.keys(user).sort()).toEqual(['email', 'firstName', 'id', 'lastName']);
    const onSite = clientFor(server.url, { token: accessToken, origin: PARTNER });
    expect((await refusalOf(onSite.listSessions())).status).toBe(403);
    expect((await verify(await codeFor(sent.email))).user.type).toBe('jobseeker');
  });

  test('does not bring a registration into effect', async () => {
    const { email, registrationKey } = await startRegistration(server);
    const { sent } = await siteCode(email);
    await verify({ ...sent, registrationKey, password: PASSWORD });
    expect((await refusalOf(server.visitor().logIn({ email, password: PASSWORD }))).status).toBe(400);
  });

  test('a code sent for our own pages is refused on a site', async () => {
    const { site } = await siteCode();
    const onSite = server.visitor({ origin: PARTNER });
    const refusal = await refusalOf(onSite.verifyLoginCode({ ...(await codeFor()), siteKey: site.key }));
    expect(refusal.code).toBe('wrong_code');
  });
});
