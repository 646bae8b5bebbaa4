import { once } from 'node:events';
import { connect } from 'node:net';
import { onTestFinished } from 'vitest';

/** The type of a multipart body, and all of it that comes before the file's bytes. */
export const FILE_PART = {
  type: 'multipart/form-data; boundary=b',
  start: '--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n',
};

/** Without a length, the body is to come in chunks. */
export function postHead({ accessToken }, path, type, length) {
  const framing = length ? `Content-Length: ${length}` : 'Transfer-Encoding: chunked';
  return `POST /api${path} HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer ${accessToken}\r\nContent-Type: ${type}\r\n${framing}\r\n\r\n`;
}

/** Sends the start of a request, and leaves the connection open. `answer` is what has come back so far. */
export async function beginRequest(server, text, { reads = true } = {}) {
  const socket = connect(new URL(server.url).port, '127.0.0.1');
  const request = { socket, answer: '' };
  socket.on('error', () => undefined);
  if (reads) socket.on('data', (bytes) => (request.answer += bytes));
  onTestFinished(() => socket.destroy());
  await once(socket, 'connect');
  socket.write(text);
  return request;
}
