import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CLOSE_CODES } from '../../src/core/contract/socket.js';
import { onChange } from '../../src/core/realtime/on-change.js';
import { createRealtime } from '../../src/core/realtime/realtime.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Silence and long waits are played by hand here. realtime.api.test.ts has the real socket. */
function scripted(refresh = async () => 'token') {
  const sockets = [];
  const realtime = createRealtime({
    base: 'https://jobs.example.com/api',
    tokens: { accessToken: () => 'token', refresh },
    createSocket(url) {
      const socket = {
        url,
        readyState: 1,
        sent: [],
        send: (text) => socket.sent.push(JSON.parse(text)),
        close: () => (socket.readyState = 3),
        say: (event) => socket.onmessage({ data: JSON.stringify({ event, data: {} }) }),
      };
      sockets.push(socket);
      return socket;
    },
  });
  realtime.open('ada');
  return { realtime, sockets };
}

async function waitAfterLoss(sockets) {
  const lostAt = Date.now();
  sockets.at(-1).onclose({ code: 1006 });
  await vi.advanceTimersToNextTimerAsync();
  return Date.now() - lostAt;
}

test('the token goes in the first frame and never in the address, and closing says goodbye', () => {
  const { realtime, sockets } = scripted();
  sockets[0].onopen();
  realtime.open('ada');
  realtime.close();
  expect(sockets.map(({ url }) => url)).toEqual(['wss://jobs.example.com/api/realtime?userID=ada']);
  expect(sockets[0].sent).toEqual([
    { action: 'auth', token: 'token' },
    { action: 'disconnect', userID: 'ada' },
  ]);
  expect(vi.getTimerCount()).toBe(0);
});

test('the wait doubles up to half a minute, and starts over once connected', async () => {
  const { sockets } = scripted();
  for (const longest of [500, 1000, 2000, 4000, 8000, 16_000, 30_000, 30_000]) {
    const waited = await waitAfterLoss(sockets);
    expect(waited).toBeGreaterThanOrEqual(longest / 2);
    expect(waited).toBeLessThanOrEqual(longest);
  }
  sockets.at(-1).say('ready');
  expect(await waitAfterLoss(sockets)).toBeLessThanOrEqual(500);
});

test('a quiet socket is pinged, and replaced where no answer comes', async () => {
  const { realtime, sockets } = scripted();
  sockets[0].say('ready');
  await vi.advanceTimersByTimeAsync(25_000);
  sockets[0].say('pong');
  await vi.advanceTimersByTimeAsync(34_000);
  expect([realtime.$status.get(), sockets[0].sent]).toEqual([
    'open',
    [{ action: 'ping' }, { action: 'ping' }],
  ]);

  await vi.advanceTimersByTimeAsync(1500);
  expect([realtime.$status.get(), ...sockets.map(({ readyState }) => readyState)]).toEqual([
    'reconnecting',
    3,
    1,
  ]);
});

test('waking skips the wait, and opens one socket however often it is called', async () => {
  const { realtime, sockets } = scripted();
  sockets[0].onclose({ code: 1006 });
  realtime.wake();
  realtime.wake();
  expect(sockets).toHaveLength(2);
  await vi.advanceTimersByTimeAsync(1000);
  expect(sockets).toHaveLength(2);
});

test('a refresh that fails on the network is tried again, and closing during one opens nothing', async () => {
  let finishRefresh;
  const refresh = vi
    .fn()
    .mockRejectedValueOnce(new Error('Offline'))
    .mockReturnValueOnce(new Promise((resolve) => (finishRefresh = resolve)));
  const { realtime, sockets } = scripted(refresh);
  sockets[0].onclose({ code: CLOSE_CODES.unauthenticated });
  await vi.advanceTimersByTimeAsync(1500);
  expect(refresh).toHaveBeenCalledTimes(2);

  realtime.close();
  finishRefresh('token');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(sockets).toHaveLength(1);
});

test('a burst of events leads to one refresh, and so does a connect', async () => {
  const { realtime, sockets } = scripted();
  const refresh = vi.fn();
  onChange(realtime, ['invite.created'], refresh);
  for (const events of [['ready'], ['message.read'], Array(50).fill('invite.created')]) {
    for (const event of events) sockets[0].say(event);
    await vi.advanceTimersByTimeAsync(1000);
  }
  expect(refresh).toHaveBeenCalledTimes(2);
});
