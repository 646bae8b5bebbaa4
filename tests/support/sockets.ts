import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';

/** A raw socket that keeps the frames that it is sent. */
export async function openSocket(server, userId, options) {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/api/realtime?userID=${userId}`, options);
  const frames = [];
  socket.on('message', (data) => frames.push(JSON.parse(data.toString())));
  socket.on('error', () => undefined);
  const closed = new Promise((resolve) => socket.once('close', resolve));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');

  const all = (event) => frames.filter((frame) => frame.event === event).map(({ data }) => data);
  return {
    socket,
    frames,
    all,
    /** Resolves with the close code. */
    closed,
    send: (frame) => socket.send(JSON.stringify(frame)),
    /** Waits until that many frames of an event have come, and returns their data. */
    async received(event, count = 1) {
      await vi.waitFor(() => expect(all(event)).toHaveLength(count), { interval: 10, timeout: 20_000 });
      return all(event);
    },
  };
}

export async function listenAs(server, person, options) {
  const listener = await openSocket(server, person.id, options);
  listener.send({ action: 'auth', token: person.accessToken });
  await listener.received('ready');
  return listener;
}
