import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { routes } from '../../../src/core/contract/route-table.js';
import { refusalOf } from '../../support/clients.js';
import { startChat } from '../../support/conversations.js';
import { pdfBytes, PNG_BYTES, upload } from '../../support/files.js';
import { draftOf, startFeed } from '../../support/imports.js';
import { beginRequest, FILE_PART, postHead } from '../../support/raw-requests.js';
import { useServer } from '../../support/server.js';
import { listenAs } from '../../support/sockets.js';

const server = useServer({ ALLOW_PRIVATE_URLS: 'on' });
const MB = 1024 * 1024;
let employer, seeker, chatId;

beforeAll(async () => {
  ({ employer, seeker, chatId } = await startChat(server));
});

const grown = (bytes, size) => Buffer.concat([bytes], size);
const ENCODED = { fileContent: pdfBytes().toString('base64'), fileName: 'resume.pdf' };

/** The input, with a field that no call reads, so that its JSON has this many bytes. */
function padded(input, size) {
  return { ...input, padding: ' '.repeat(size - JSON.stringify({ ...input, padding: '' }).length) };
}

test.each([
  ['a JSON body', MB, 413, '1 MB', (size) => seeker.searchJobs(padded({}, size))],
  ['a base64 upload', 15 * MB, 413, '15 MB', (size) => seeker.uploadEncodedFile(padded(ENCODED, size))],
  [
    'several base64 uploads',
    15 * MB,
    413,
    '15 MB',
    (size) => seeker.uploadEncodedFiles(padded({ files: [ENCODED] }, size)),
  ],
  [
    'the values in a large base64 upload',
    100_000,
    413,
    '100,000',
    (count) =>
      seeker.uploadEncodedFile({
        ...ENCODED,
        padding: Array(count - 1 - Object.keys(ENCODED).length).fill('ten letters'),
      }),
  ],
  [
    'a résumé as base64',
    10 * MB,
    413,
    '10 MB',
    (size) =>
      seeker.uploadEncodedFile({ ...ENCODED, fileContent: grown(pdfBytes(), size).toString('base64') }),
  ],
  ['a résumé', 10 * MB, 413, '10 MB', (size) => upload(seeker, grown(pdfBytes(), size))],
  ['an image', 5 * MB, 413, '5 MB', (size) => upload(seeker, grown(PNG_BYTES, size), 'me.png')],
  ['a description', 100_000, 400, '100,000', (size) => employer.postJob({ description: 'é'.repeat(size) })],
  ['a message', 10_000, 400, '10,000', (size) => seeker.sendMessage({ chatId, text: 'é'.repeat(size) })],
  ['a query for jobs', 200, 400, '200', (size) => seeker.searchBoard({ query: 'é'.repeat(size) })],
  ['a query for people', 200, 400, '200', (size) => employer.searchCandidates({ query: 'é'.repeat(size) })],
  ['a page', 100, 400, '100', (limit) => seeker.listApplications({ limit })],
])('%s may reach %d, and one more is refused by that limit', async (_what, limit, status, named, attempt) => {
  await attempt(limit);
  expect(await refusalOf(attempt(limit + 1))).toMatchObject({
    status,
    message: expect.stringContaining(named),
  });
});

test.each([
  ['100 MB', () => Buffer.alloc(100 * MB + 1, 'title\n')],
  ['200,000', () => `title,description\n${'Job,Work\n'.repeat(200_001)}`],
  ['10,000,000', () => '['.repeat(10_000_001)],
])('an import past %s is refused by that limit', async (named, content) => {
  expect(await refusalOf(draftOf(employer, content()))).toMatchObject({
    status: 413,
    message: expect.stringContaining(named),
  });
});

test('commas and brackets in a text are no values', async () => {
  const sent = seeker.uploadEncodedFile({ ...ENCODED, padding: '\\",[{'.repeat(MB) });
  await expect(sent).resolves.toMatchObject({ file: { name: ENCODED.fileName } });
});

test('a body within 1 MB may hold any number of values', async () => {
  expect((await seeker.searchJobs({ padding: Array(400_000).fill(0) })).correctedQuery).toBeNull();
});

test.each([
  ['says so', { 'Content-Length': 100 * MB + 1 }, () => 'title\n'],
  [
    'unpacks to that',
    { 'Content-Encoding': 'gzip' },
    () => gzipSync(Buffer.alloc(100 * MB + 1), { level: 1 }),
  ],
])('an import from an address is refused where it is past 100 MB and %s', async (_how, headers, content) => {
  const feed = await startFeed();
  feed.handle = (_request, response) => response.writeHead(200, headers).write(content());
  expect(await refusalOf(employer.fetchImport({ url: feed.url }))).toMatchObject({
    status: 413,
    message: expect.stringContaining('100 MB'),
  });
});

const JSON_TYPE = 'application/json';

test.each([
  ['a JSON body', '1 MB', '/search/jobs', JSON_TYPE, 0],
  ['a base64 upload', '15 MB', routes.uploadEncodedFile.path, JSON_TYPE, 0],
  ['a résumé', '10 MB', '/files', FILE_PART.type, 11],
  ['an image', '5 MB', '/files?purpose=image', FILE_PART.type, 6],
  ['a video', '100 MB', routes.uploadVideo.path, FILE_PART.type, 101],
  ['an import', '100 MB', routes.uploadImport.path, FILE_PART.type, 101],
])('%s is refused by its limit of %s before the rest has come', async (_what, named, path, type, sentMb) => {
  const request = await beginRequest(server, postHead(employer, path, type, 1000 * MB) + FILE_PART.start);
  request.socket.write(Buffer.alloc(sentMb * MB, 'a'));
  await expect.poll(() => request.answer).toMatch(new RegExp(`^HTTP/1.1 413.* ${named}`, 's'));
});

test('and so is a JSON body that states no length', async () => {
  const request = await beginRequest(server, `${postHead(seeker, '/search/jobs', JSON_TYPE)}100001\r\n`);
  request.socket.write(Buffer.alloc(MB + 1, ' '));
  await expect.poll(() => request.answer).toMatch(/^HTTP\/1.1 413.* 1 MB/s);
});

test('a socket frame may reach 64 kB, and one more byte closes the socket as too large', async () => {
  const listener = await listenAs(server, seeker);
  listener.send(padded({ action: 'ping' }, 64 * 1024));
  await listener.received('pong');
  listener.send(padded({ action: 'ping' }, 64 * 1024 + 1));
  expect(await listener.closed).toBe(1009);
});
