import { describe, expect, test, vi } from 'vitest';
import { listSessions, sendAddressCode } from '../../src/core/contract/routes/accounts.js';
import { createDashboardSession } from '../../src/core/session/dashboard-session.js';
import { memoryStorage } from '../../src/core/session/storage.js';
import { newAddress, refusalOf } from '../support/clients.js';
import { useServer } from '../support/server.js';
import { isSignedIn } from '../support/sign-in.js';

const server = useServer();
const REFRESH = '/user/refresh/token';
const expireAccessTokens = () => server.skip(15 * 60);

/** Tabs share the storage and the session cookie. `line.answer` may answer in the server's place. */
function openBrowser(storage = memoryStorage()) {
  let hasCookie = false;
  function openTab() {
    const sent = [];
    const line = { answer: (_path, pass) => pass() };
    const tab = createDashboardSession({
      base: `${server.url}/api`,
      storage,
      browserMark: { isSet: () => hasCookie, set: () => (hasCookie = true) },
      async fetch(url, init) {
        const path = new URL(url).pathname.replace('/api', '');
        sent.push(path);
        return line.answer(path, () => fetch(url, init));
      },
    });
    return { ...tab, sent, line };
  }
  return { storage, openTab };
}

async function signedIn(isRemembered = true) {
  const browser = openBrowser();
  const [tab, person] = [browser.openTab(), await server.seeker()];
  const { accessToken, refreshToken, user } = person;
  tab.begin({ accessToken, refreshToken, user }, isRemembered);
  return { ...browser, tab, person };
}

describe('with an expired access token', () => {
  test('fifty requests at once from three tabs all succeed, with at most one refresh a tab', async () => {
    const { tab, openTab } = await signedIn();
    const tabs = [tab, openTab(), openTab()];
    await Promise.all(tabs.map(({ restore }) => restore()));
    await expireAccessTokens();

    const replies = await Promise.all(
      Array.from({ length: 50 }, (_, n) => tabs[n % 3].api.call(listSessions, {})),
    );
    expect(replies.map(({ count }) => count)).toEqual(Array(50).fill(1));
    for (const { sent, $user } of tabs) {
      expect(sent.filter((path) => path === REFRESH).length).toBeLessThanOrEqual(1);
      expect($user.get()).not.toBeNull();
    }
    expect(await isSignedIn(server, tab.vault.read())).toBe(true);
  });

  test('a request is not repeated for someone else who signed in meanwhile', async () => {
    const { tab } = await signedIn();
    await expireAccessTokens();
    const { accessToken, refreshToken, user } = await server.seeker();
    tab.line.answer = (_path, pass) => {
      tab.line.answer = (_later, passLater) => passLater();
      return pass().finally(() => tab.begin({ accessToken, refreshToken, user }, true));
    };
    expect((await refusalOf(tab.api.call(listSessions, {}))).status).toBe(401);
  });

  test.each([
    ['fails on the network', () => Promise.reject(new TypeError('Failed to fetch'))],
    ['gets a 502', () => new Response('Bad gateway', { status: 502 })],
    [
      'reaches the server and loses its answer',
      (pass) => pass().then(() => Promise.reject(new TypeError('Reset'))),
    ],
  ])('a refresh that %s keeps the session', async (_how, fail) => {
    const { tab } = await signedIn();
    await expireAccessTokens();
    tab.line.answer = (path, pass) => (path === REFRESH ? fail(pass) : pass());
    await refusalOf(tab.api.call(listSessions, {}));
    expect(tab.$user.get()).not.toBeNull();

    tab.line.answer = (_path, pass) => pass();
    expect((await tab.api.call(listSessions, {})).count).toBe(1);
  });

  test('a refused refresh ends the session', async () => {
    const { tab, storage, person } = await signedIn();
    await person.logOut();
    expect((await refusalOf(tab.api.call(listSessions, {}))).status).toBe(401);
    expect([tab.$user.get(), storage.getItem('token'), storage.getItem('refreshToken')]).toEqual([
      null,
      null,
      null,
    ]);
  });

  test('having no refresh token ends it too', async () => {
    const { tab, storage } = await signedIn();
    storage.removeItem('refreshToken');
    await expireAccessTokens();
    expect((await refusalOf(tab.api.call(listSessions, {}))).message).toBe('No refresh token available');
    expect(storage.getItem('user')).toBeNull();
  });
});

test('a 403 is repeated once after a refresh, and signs nobody out', async () => {
  const { tab } = await signedIn();
  expect((await refusalOf(tab.api.call(sendAddressCode, { email: newAddress() }))).status).toBe(403);
  expect(tab.sent).toEqual(['/user/send-address-code', REFRESH, '/user/send-address-code']);
  expect(tab.$user.get()).not.toBeNull();
});

describe('auto-login', () => {
  test('refreshes after a 400 from the check, and stores the new token', async () => {
    const { openTab, storage, person } = await signedIn();
    await expireAccessTokens();
    const tab = openTab();
    expect(await tab.restore()).toBe(true);
    expect(tab.sent).toEqual(['/user/access/token/verify', REFRESH, `/user/${person.id}`]);
    const token = storage.getItem('token');
    expect(token).not.toBe(person.accessToken);
    expect(JSON.parse(storage.getItem('user'))).toEqual({ id: person.id, token, type: 'jobseeker' });
  });

  test('after any other failure is not signed in, keeps the tokens and can try again', async () => {
    const tab = (await signedIn()).openTab();
    tab.line.answer = () => new Response('', { status: 503 });
    expect([await tab.restore(), tab.$isUnreachable.get(), tab.sent.length]).toEqual([false, true, 1]);
    tab.line.answer = (_path, pass) => pass();
    expect([await tab.restore(), tab.$isUnreachable.get()]).toEqual([true, false]);
  });

  test('a session without rememberMe reaches new tabs, and ends with the browser, on the server too', async () => {
    const [brief, lasting] = [await signedIn(false), await signedIn(true)];
    expect(await brief.openTab().restore()).toBe(true);

    expect(await openBrowser(lasting.storage).openTab().restore()).toBe(true);
    expect(await openBrowser(brief.storage).openTab().restore()).toBe(false);
    await expect.poll(() => isSignedIn(server, brief.person)).toBe(false);
  });
});

describe('logging out', () => {
  test('clears the stores and the draft in every tab, and ends the session on the server', async () => {
    const { tab, openTab, storage, person } = await signedIn();
    const [other, cleared] = [openTab(), vi.fn()];
    await other.restore();
    for (const { onEnd } of [tab, other]) onEnd(cleared);
    storage.setItem('createJobPost', '{}');

    await tab.logOut();
    other.followStorage();
    expect(cleared).toHaveBeenCalledTimes(2);
    expect([tab.$user.get(), other.$user.get()]).toEqual([null, null]);
    const keys = ['user', 'token', 'jwt_access_token', 'refreshToken', 'createJobPost'];
    expect(keys.filter((key) => storage.getItem(key) !== null)).toEqual([]);
    expect(await isSignedIn(server, person)).toBe(false);
  });

  test('does not wait for a server that is silent', async () => {
    const { tab } = await signedIn();
    tab.line.answer = () => new Promise(() => undefined);
    void tab.logOut();
    expect([tab.$user.get(), tab.vault.read()]).toEqual([null, null]);
  });
});

test('when someone else signs in, the other tabs drop what they hold and follow', async () => {
  const { tab, openTab, person } = await signedIn();
  const [other, cleared] = [openTab(), vi.fn()];
  await other.restore();
  other.onEnd(cleared);

  const { accessToken, refreshToken, user } = await server.employer();
  tab.begin({ accessToken, refreshToken, user });
  other.followStorage();
  expect(cleared).toHaveBeenCalledOnce();
  await expect.poll(() => other.$user.get()?.id).toBe(user.id);
  await expect.poll(() => isSignedIn(server, person)).toBe(false);
});

test('a job draft outlasts a session that ran out, for the same person only', async () => {
  const { tab, storage, person } = await signedIn();
  storage.setItem('createJobPost', '{}');
  await person.logOut();
  await refusalOf(tab.api.call(listSessions, {}));

  const draftFor = ({ accessToken, refreshToken, user }) => {
    tab.begin({ accessToken, refreshToken, user });
    return storage.getItem('createJobPost');
  };
  expect(draftFor(await server.seeker({ email: person.email }))).toBe('{}');
  expect(draftFor(await server.seeker())).toBeNull();
});
