import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';

/** Gives each connection to the next port in turn, whether or not anything listens there. */
export async function startBalancer(ports) {
  const sockets = new Set();
  let turn = 0;
  const server = createServer((client) => {
    sockets.add(client);
    pipeline(client, connect(ports[turn++ % ports.length], '127.0.0.1'), client, () =>
      sockets.delete(client),
    );
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const hangUp = () => sockets.forEach((socket) => socket.destroy());
  onTestFinished(() => {
    server.close();
    hangUp();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, hangUp };
}
