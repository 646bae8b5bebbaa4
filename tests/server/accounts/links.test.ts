import { describe, expect, test } from 'vitest';
import { newAddress, refusalOf } from '../../support/clients.js';
import { useServer } from '../../support/server.js';
import { isSignedIn, mailedLink, PASSWORD, withPassword } from '../../support/sign-in.js';

const server = useServer();
const NEW_PASSWORD = 'granite meadow forty';

async function magicLink(details = {}) {
  const email = details.email ?? newAddress();
  await server.visitor().sendMagicLink({ email, ...details });
  return { email, ...(await mailedLink(server, email, /sign-in link/)) };
}

async function resetLink(email) {
  await server.visitor().forgotPassword({ email });
  return (await mailedLink(server, email, /Reset/)).link;
}

describe('a magic link', () => {
  test('is not spent by being loaded or described, and then works once', async () => {
    const { email, url, link, code } = await magicLink({ type: 'contractor', redirect: '/connect?site=1' });
    const visitor = server.visitor();
    for (const method of ['HEAD', 'GET']) await visitor.fetch(url, { method });
    expect(await visitor.describeLink(link)).toMatchObject({
      email,
      isExpired: false,
      redirect: '/connect?site=1',
    });

    const outcomes = await Promise.allSettled([1, 2, 3, 4].map(() => visitor.verifyMagicLink(link)));
    expect(outcomes.flatMap(({ value }) => value?.user.type ?? [])).toEqual(['contractor']);
    expect((await refusalOf(visitor.verifyLoginCode({ email, code }))).code).toBe('wrong_code');
  });

  test('lasts thirty minutes, and can then be traded for a new one', async () => {
    const [early, late] = [await magicLink(), await magicLink({ firstName: 'Ines' })];
    const visitor = server.visitor();
    await server.skip(29 * 60);
    await visitor.verifyMagicLink(early.link);
    await server.skip(60);
    expect((await refusalOf(visitor.verifyMagicLink(late.link))).message).toContain('expired');

    expect((await refusalOf(visitor.resendLink({ token: late.link.token, email: early.email }))).status).toBe(
      400,
    );
    await visitor.resendLink({ token: late.link.token, email: late.email });
    const { link } = await mailedLink(server, late.email);
    expect((await visitor.verifyMagicLink(link)).user.firstName).toBe('Ines');
  });

  test('stores the advertisement that brought a new account', async () => {
    const { link } = await magicLink({ googleAdLead: 'click-17', facebookAdLead: false });
    const { user } = await server.visitor().verifyMagicLink(link);
    const row = await server.context.db
      .selectFrom('users')
      .selectAll()
      .where('id', '=', user.id)
      .executeTakeFirst();
    expect(row).toMatchObject({ googleAdLead: 'click-17', facebookAdLead: null });
  });

  test('leads to no other origin', async () => {
    const refusal = await refusalOf(magicLink({ redirect: '//elsewhere.example' }));
    expect(Object.keys(refusal.fields)).toEqual(['redirect']);
  });

  test('does not reset a password, nor does a reset link sign in', async () => {
    const { email } = await withPassword(server);
    const [{ link }, reset] = [await magicLink({ email }), await resetLink(email)];
    expect((await refusalOf(server.visitor().resetPassword({ ...link, password: NEW_PASSWORD }))).code).toBe(
      'invalid_token',
    );
    expect((await refusalOf(server.visitor().verifyMagicLink(reset))).code).toBe('invalid_token');
  });
});

describe('resetting a password', () => {
  test('ends every session and every other link, and tells the owner', async () => {
    const person = await withPassword(server);
    const { email } = person;
    const onSite = await server.onSite(await (await server.employer()).addSite(), { email });
    const [earlier, link] = [await resetLink(email), await resetLink(email)];
    const visitor = server.visitor();

    expect((await refusalOf(visitor.resetPassword({ ...link, password: 'password123' }))).code).toBe(
      'invalid_input',
    );
    const fresh = await visitor.resetPassword({ ...link, password: NEW_PASSWORD });

    expect(await Promise.all([person, onSite, fresh].map((one) => isSignedIn(server, one)))).toEqual([
      false,
      false,
      true,
    ]);
    for (const spent of [earlier, link]) {
      expect((await refusalOf(visitor.resetPassword({ ...spent, password: PASSWORD }))).code).toBe(
        'invalid_token',
      );
    }
    expect((await refusalOf(visitor.logIn({ email, password: PASSWORD }))).code).toBe('wrong_password');
    expect((await visitor.logIn({ email, password: NEW_PASSWORD })).user.id).toBe(person.id);
    await server.mailbox.next(email, /password was changed/);
  });

  test('answers for an unknown address as for a known one, and so does a wrong login', async () => {
    const [known, unknown] = [(await withPassword(server)).email, newAddress()];
    const visitor = server.visitor();
    const answers = async (email) => [
      await visitor.forgotPassword({ email }),
      await visitor.resendVerifyLink({ email }),
      (await refusalOf(visitor.logIn({ email, password: NEW_PASSWORD }))).message,
    ];
    expect(await answers(unknown)).toEqual(await answers(known));
    await server.drain();
    expect(server.mailbox.to(unknown)).toEqual([]);
  });
});
