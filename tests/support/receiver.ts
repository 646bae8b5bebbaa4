import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A company's own server, on loopback. It answers with `status`, or not at all where that is null. */
export async function startReceiver() {
  const receiver = { calls: [], status: 204 };
  const server = createServer(async (request, response) => {
    receiver.calls.push({ headers: request.headers, body: await text(request) });
    if (receiver.status) response.writeHead(receiver.status, { Location: '/moved' }).end();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return Object.assign(receiver, { url: `http://127.0.0.1:${server.address().port}/hook` });
}
