import { describe, expect, test } from 'vitest';
import { newAddress, PARTNER, refusalOf } from '../../support/clients.js';
import { useServer } from '../../support/server.js';
import {
  clientOf,
  isSignedIn,
  mailedLink,
  PASSWORD,
  proveAgain,
  withPassword,
} from '../../support/sign-in.js';

const server = useServer();
const newPassword = 'granite meadow forty';
const secondDevice = ({ email }) => server.seeker({ email });

describe('a fresh proof', () => {
  test('holds for one session, for fifteen minutes', async () => {
    const person = await server.seeker();
    const other = await secondDevice(person);
    const move = (who) => who.sendAddressCode({ email: newAddress() });
    expect((await refusalOf(move(person))).status).toBe(403);

    await person.sendProofCode({ userId: person.id });
    const proof = { userId: person.id, code: await server.mailbox.code(person.email) };
    expect((await refusalOf(other.verifyProofCode(proof))).code).toBe('wrong_code');
    expect(
      (await refusalOf(server.visitor().verifyLoginCode({ email: person.email, code: proof.code }))).code,
    ).toBe('wrong_code');
    await person.verifyProofCode(proof);
    await move(person);
    expect((await refusalOf(move(other))).status).toBe(403);

    await server.skip(15 * 60);
    const renewed = await person.refreshSession({ refreshToken: person.refreshToken });
    expect((await refusalOf(move(clientOf(server, { ...renewed, user: person.user })))).status).toBe(403);
  });
});

describe('changing the password', () => {
  test('takes the current one, and ends the other sessions', async () => {
    const person = await withPassword(server);
    const other = await secondDevice(person);
    const change = (currentPassword) =>
      person.updatePassword({ userId: person.id, currentPassword, newPassword });

    expect(await refusalOf(change('not my password'))).toMatchObject({
      status: 400,
      fields: { currentPassword: expect.any(String) },
    });
    expect((await refusalOf(change(undefined))).status).toBe(403);
    await change(PASSWORD);

    expect([await isSignedIn(server, person), await isSignedIn(server, other)]).toEqual([true, false]);
    expect((await server.visitor().logIn({ email: person.email, password: newPassword })).user.id).toBe(
      person.id,
    );
  });

  test('takes a fresh proof where there is none yet', async () => {
    const person = await server.seeker();
    const input = { userId: person.id, newPassword };
    expect((await refusalOf(person.updatePassword({ ...input, currentPassword: 'anything' }))).code).toBe(
      'wrong_password',
    );
    expect((await person.getSignInMethods()).hasPassword).toBe(false);
    await proveAgain(server, person);
    await person.updatePassword(input);
    expect((await person.getSignInMethods()).hasPassword).toBe(true);
  });
});

describe('changing the address', () => {
  test('moves the account once both mailboxes are proved, and leaves the former one no way in', async () => {
    const person = await withPassword(server);
    const [other, email] = [await secondDevice(person), newAddress()];
    await server.visitor().forgotPassword({ email: person.email });
    const { link } = await mailedLink(server, person.email, /Reset/);
    await proveAgain(server, person);
    await person.sendAddressCode({ email });
    const code = await server.mailbox.code(email);

    expect((await refusalOf(other.changeAddress({ email, code }))).code).toBe('wrong_code');
    expect((await person.changeAddress({ email, code })).user).toMatchObject({ id: person.id, email });
    expect((await server.mailbox.next(person.email, /new address/)).text).toContain(email);
    expect((await server.visitor().logIn({ email, password: PASSWORD })).user.id).toBe(person.id);
    expect(await isSignedIn(server, other)).toBe(false);
    expect((await refusalOf(server.visitor().describeLink(link))).code).toBe('invalid_token');
    expect((await secondDevice(person)).id).not.toBe(person.id);
  });

  test('to one that is taken answers as for a free one, and sends no code', async () => {
    const [person, holder] = [await server.seeker(), await server.seeker()];
    await proveAgain(server, person);
    expect(await person.sendAddressCode({ email: holder.email })).toEqual(
      await person.sendAddressCode({ email: newAddress() }),
    );
    expect((await server.mailbox.next(holder.email)).subject).toBe('This address already has an account');
  });
});

describe('devices and sites', () => {
  test('are listed to their owner, who can end one or all the others', async () => {
    const person = await server.seeker();
    const device = await secondDevice(person);
    const onSite = await server.onSite(await (await server.employer()).addSite(), { email: person.email });

    const { sessions } = await person.listSessions();
    expect(sessions.map(({ isCurrent, site }) => ({ isCurrent, site }))).toEqual([
      { isCurrent: false, site: { name: 'Careers', origin: PARTNER } },
      { isCurrent: false, site: null },
      { isCurrent: true, site: null },
    ]);
    await person.revokeSession({ id: sessions[0].id });
    expect([await isSignedIn(server, onSite), await isSignedIn(server, device)]).toEqual([false, true]);
    await person.revokeOtherSessions();
    expect([await isSignedIn(server, device), await isSignedIn(server, person)]).toEqual([false, true]);
  });
});

test("another's account and sessions answer 404", async () => {
  const [owner, stranger] = [await withPassword(server), await server.seeker()];
  const [{ id }] = (await owner.listSessions()).sessions;
  const refusals = await Promise.all(
    [
      stranger.revokeSession({ id }),
      stranger.sendProofCode({ userId: owner.id }),
      stranger.verifyProofCode({ userId: owner.id, code: '123456' }),
      stranger.updatePassword({ userId: owner.id, currentPassword: PASSWORD, newPassword }),
    ].map(refusalOf),
  );
  expect(refusals.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
  expect(await isSignedIn(server, owner)).toBe(true);
});
