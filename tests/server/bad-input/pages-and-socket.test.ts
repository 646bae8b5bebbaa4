import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { CLOSE_CODES } from '../../../src/core/contract/socket.js';
import { useServer } from '../../support/server.js';
import { listenAs, openSocket } from '../../support/sockets.js';
import { fieldsOf } from './spoil.js';
import { EACH_KIND, FUZZ, FUZZ_TIMEOUT_MS, inHeader, inUrl, oddJson, oddText } from './values.js';

const server = useServer();
const RUNS = { ...FUZZ, numRuns: FUZZ.numRuns * 3, endOnFailure: true };

beforeAll(async () => void (await (await server.employer()).postJob()));

const FEED_FILTERS = fieldsOf('searchJobs').map(({ path }) => path.filter((key) => key !== 0).join('.'));
const HEADERS = [
  'Range',
  'If-Range',
  'If-None-Match',
  'If-Match',
  'If-Modified-Since',
  'Accept-Encoding',
  'Origin',
];
const VALUES = ['bytes=99999999-', 'bytes=5-1', 'bytes=0-0,-1', '"other"', '*'];

const anyRequest = fc.record({
  method: fc.constantFrom('GET', 'GET', 'GET', 'HEAD', 'POST', 'PUT', 'DELETE', 'OPTIONS'),
  text: oddText,
  filter: fc.constantFrom(...FEED_FILTERS),
  header: fc.constantFrom(...HEADERS),
  value: fc.oneof(oddText.map(inHeader), fc.constantFrom(...VALUES)),
  body: oddJson,
});

test.each([
  '/?@=@',
  '/any-screen/@',
  '/home/job/@',
  '/terms-of-service?@',
  '/robots.txt?@',
  '/sitemap.xml?@',
  '/sitemap-@.xml',
  '/feeds/jobs.rss?FILTER=@',
  '/feeds/jobs.rss?@=@',
  '/feeds/indeed.xml?@',
  '/alerts/@/unsubscribe?token=@',
  '/embed/v1.js?@',
  '/embed/@',
  '/assets/@',
  '/api/@',
  '/api/realtime?userID=@',
])(
  '%s never fails, with odd text in place of @',
  async (pattern) => {
    const property = fc.asyncProperty(anyRequest, async ({ method, text, filter, header, value, body }) => {
      const path = pattern.replace('FILTER', filter).replaceAll('@', () => inUrl(text));
      const response = await fetch(server.url + path, {
        method,
        headers: { 'Content-Type': 'application/json', [header]: value },
        body: method === 'POST' || method === 'PUT' ? body : undefined,
        redirect: 'manual',
      });
      expect(response.status, await response.text()).toBeLessThan(500);
    });
    await fc.assert(property, RUNS);
  },
  FUZZ_TIMEOUT_MS,
);

const anyFrame = fc.oneof(
  oddJson,
  oddText,
  fc.uint8Array(),
  oddJson.map((json) => `{"action":${json}}`),
  fc
    .tuple(fc.constantFrom('auth', 'ping', 'disconnect'), fc.constantFrom('token', 'userID'), oddJson)
    .map(([action, field, json]) => `{"action":"${action}","${field}":${json}}`),
);
/** Nested less deeply than a body, or the frame would only be too large. */
const usualFrames = [...EACH_KIND, '['.repeat(30_000) + ']'.repeat(30_000)].flatMap((json) => [
  json,
  `{"action":${json}}`,
  `{"action":"auth","token":${json}}`,
]);
const withExamples = (examples) => ({ ...RUNS, examples, numRuns: RUNS.numRuns + examples.length });
const TOO_LARGE = 1009;

test(
  'an odd first frame closes its socket with a reason, and is told nothing',
  async () => {
    const { asked, badFrame, unauthenticated } = CLOSE_CODES;
    const property = fc.asyncProperty(oddText, anyFrame, async (userId, frame) => {
      const { socket, closed, frames } = await openSocket(server, inUrl(userId));
      socket.send(frame);
      expect([asked, badFrame, unauthenticated, TOO_LARGE]).toContain(await closed);
      expect(frames).toEqual([]);
    });
    await fc.assert(
      property,
      withExamples([...usualFrames, '{"action":"auth"}'].map((frame) => ['', frame])),
    );
  },
  FUZZ_TIMEOUT_MS,
);

test(
  "odd frames after signing in never fail, and leave the person's other socket open",
  async () => {
    const person = await server.seeker();
    const bystander = await listenAs(server, person);
    const property = fc.asyncProperty(fc.array(anyFrame, { maxLength: 5 }), async (frames) => {
      const { socket, closed, send } = await listenAs(server, person);
      for (const frame of frames) socket.send(frame);
      send({ action: 'disconnect' });
      expect([CLOSE_CODES.asked, TOO_LARGE]).toContain(await closed);
    });
    await fc.assert(property, withExamples(usualFrames.map((frame) => [[frame]])));
    bystander.send({ action: 'ping' });
    await bystander.received('pong');
  },
  FUZZ_TIMEOUT_MS,
);
