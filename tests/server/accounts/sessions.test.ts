import { describe, expect, test } from 'vitest';
import { clientFor, PARTNER, refusalOf } from '../../support/clients.js';
import { useServer } from '../../support/server.js';
import { isSignedIn, PASSWORD, startRegistration, withPassword } from '../../support/sign-in.js';

const server = useServer();
const refresh = ({ refreshToken }, origin?) => server.visitor({ origin }).refreshSession({ refreshToken });
const HOUR = 3600;

describe('refresh tokens', () => {
  test('the previous one gets the same successor, however many ask at once', async () => {
    const first = await server.seeker();
    const pairs = await Promise.all(Array.from({ length: 10 }, () => refresh(first)));
    expect(new Set(pairs.map(({ refreshToken }) => refreshToken)).size).toBe(1);
    expect(pairs[0].refreshToken).not.toBe(first.refreshToken);
    expect(await isSignedIn(server, pairs[0])).toBe(true);
  });

  test('one that is two rotations old ends its whole family, and no other session', async () => {
    const first = await server.seeker();
    const elsewhere = await server.seeker({ email: first.email });
    const third = await refresh(await refresh(first));

    expect((await refusalOf(refresh(first))).status).toBe(401);
    expect(await isSignedIn(server, third)).toBe(false);
    expect(await isSignedIn(server, elsewhere)).toBe(true);
  });
});

describe('a session', () => {
  test('has an access token for fifteen minutes', async () => {
    const seeker = await server.seeker();
    await server.skip(14 * 60);
    await seeker.listSessions();
    await server.skip(60);
    expect((await refusalOf(seeker.listSessions())).status).toBe(401);
    expect((await refusalOf(seeker.verifyAccessToken({ token: seeker.accessToken }))).status).toBe(400);
  });

  test('ends after 12 idle hours without rememberMe, and after 30 idle days with it', async () => {
    const { email } = await withPassword(server);
    let brief = await server.visitor().logIn({ email, password: PASSWORD, rememberMe: false });
    let lasting = await server.visitor().logIn({ email, password: PASSWORD, rememberMe: true });
    for (const hours of [11, 11]) {
      await server.skip(hours * HOUR);
      brief = await refresh(brief);
    }
    await server.skip(12 * HOUR);
    expect((await refusalOf(refresh(brief))).status).toBe(401);

    await server.skip(28 * 24 * HOUR);
    lasting = await refresh(lasting);
    await server.skip(30 * 24 * HOUR);
    expect((await refusalOf(refresh(lasting))).status).toBe(401);
  });

  test('ends at once on log-out', async () => {
    const seeker = await server.seeker();
    await seeker.logOut();
    expect(await isSignedIn(server, seeker)).toBe(false);
  });

  test('made on a site works and refreshes from that origin only, and stays a site session', async () => {
    const other = 'https://jobs.example.org';
    const site = await (await server.employer()).addSite({ origins: [PARTNER, other] });
    const person = await server.onSite(site);

    for (const origin of [other, undefined]) {
      const client = clientFor(server.url, { token: person.accessToken, origin });
      expect((await refusalOf(client.logOut())).code).toBe('origin_not_allowed');
      expect((await refusalOf(refresh(person, origin))).code).toBe('origin_not_allowed');
    }
    const renewed = clientFor(server.url, {
      token: (await refresh(person, PARTNER)).accessToken,
      origin: PARTNER,
    });
    expect((await refusalOf(renewed.sendProofCode({ userId: person.id }))).code).toBe('forbidden');
    await renewed.logOut();
  });
});

test('neither the log nor the database holds a password, a code or a token', async () => {
  const { email, code, url, link, registrationKey } = await startRegistration(server);
  await server.visitor().fetch(url);
  await server.drain();
  const { db } = server.context;
  const dump = (tables) => Promise.all(tables.map((table) => db.selectFrom(table).selectAll().execute()));
  const waiting = await dump(['registrations', 'mailedCodes', 'mailedLinks', 'outbox']);
  const first = await server.visitor().verifyLoginCode({ email, code, registrationKey });
  const second = await refresh(first);

  const written =
    server.logs.join('') + JSON.stringify([waiting, await dump(['sessions', 'refreshTokens', 'passwords'])]);
  expect(written).toContain('/auth/verify');
  for (const secret of [
    PASSWORD,
    link.token,
    registrationKey,
    first.accessToken,
    first.refreshToken,
    second.refreshToken,
  ]) {
    expect(written).not.toContain(secret);
  }
  expect(written).not.toMatch(new RegExp(`(?<![\\w.])${code}(?!\\w)`));
});
