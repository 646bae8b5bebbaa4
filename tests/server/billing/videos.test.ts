import { expect, test } from 'vitest';
import { MAX_VIDEO_BYTES } from '../../../src/core/contract/limits.js';
import { refusalOf } from '../../support/clients.js';
import { PNG_BYTES, upload } from '../../support/files.js';
import { newOperator } from '../../support/operator.js';
import { useServer } from '../../support/server.js';
import { useStripe } from '../../support/stripe.js';
import { joinedColleague } from '../../support/teams.js';
import { mp4Bytes, uploadVideo } from '../../support/videos.js';

const stripe = useStripe();
const server = useServer(stripe.settings);

const shownOf = async ({ user }) => (await server.visitor().getCompanyVideo({ id: user.company.id })).video;
const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());

async function payer() {
  const owner = await server.employer();
  await stripe.subscribe(server, owner);
  return owner;
}

async function isStored({ url }) {
  await server.drain();
  return server.context.files.read(url.split('/').at(-1)).then(
    (content) => Boolean(content.destroy()),
    () => false,
  );
}

const { deleteAccountOf } = server;

test('Free can store no video, by any call', async () => {
  const owner = await server.employer();
  expect((await refusalOf(uploadVideo(owner, mp4Bytes(3_000_000)))).status).toBe(402);
  expect((await refusalOf(owner.linkVideo({ url: 'https://vimeo.com/1' }))).status).toBe(402);
  for (const input of [{}, { purpose: 'video' }])
    expect((await refusalOf(upload(owner, mp4Bytes(), 'a.mp4', input))).status).toBe(400);
});

test('a video is served whole and by ranges', async () => {
  const bytes = mp4Bytes(5000);
  const { url, name } = await uploadVideo(await payer(), bytes, 'Secret plans.html');
  const whole = await fetch(url);
  expect(name).toBe('Secret plans.html.mp4');
  expect(Object.fromEntries(whole.headers)).toMatchObject({
    'content-type': 'video/mp4',
    'accept-ranges': 'bytes',
    'content-disposition': 'inline; filename="video.mp4"',
  });
  expect(await bytesOf(whole)).toEqual(bytes);

  for (const [range, start, end] of [
    ['0-0', 0, 0],
    ['100-199', 100, 199],
    ['4000-', 4000, 4999],
    ['-10', 4990, 4999],
    ['4990-9999', 4990, 4999],
    ['-9999', 0, 4999],
  ]) {
    const part = await fetch(url, {
      headers: { Range: `bytes=${range}`, 'If-Range': whole.headers.get('ETag') },
    });
    expect([part.status, part.headers.get('Content-Range')]).toEqual([206, `bytes ${start}-${end}/5000`]);
    expect(await bytesOf(part)).toEqual(bytes.subarray(start, end + 1));
  }
  for (const [headers, status, length] of [
    [{ Range: 'bytes=5000-' }, 416, 0],
    [{ Range: 'bytes=-0' }, 416, 0],
    [{ Range: 'bytes=9-1' }, 200, 5000],
    [{ Range: 'bytes=0-1,5-6' }, 200, 5000],
    [{ Range: 'bytes=0-1', 'If-Range': '"another"' }, 200, 5000],
  ]) {
    const response = await fetch(url, { headers });
    expect([response.status, (await bytesOf(response)).length]).toEqual([status, length]);
  }
});

test('it shows only while the plan is paid, and is kept meanwhile', async () => {
  const owner = await payer();
  const [video, job] = [await uploadVideo(owner), await owner.postJob()];
  const jobPage = async () => (await fetch(`${server.url}/home/job/${job.id}`)).text();
  expect(await shownOf(owner)).toEqual({ kind: 'file', url: video.url });
  expect(await jobPage()).toContain(`src="${video.url}"`);

  await stripe.end(server, owner);
  expect([await shownOf(owner), (await fetch(video.url)).status]).toEqual([null, 404]);
  expect(await jobPage()).not.toContain(video.url);
  expect(await owner.getOwnVideo()).toEqual({ video });
  await stripe.subscribe(server, owner);
  expect(await shownOf(owner)).not.toBeNull();
});

test("it is hidden while the company's jobs are held", async () => {
  const [owner, operator] = [await payer(), await newOperator(server)];
  const { url } = await uploadVideo(owner);
  const seen = async () => [await shownOf(owner), (await fetch(url, { method: 'HEAD' })).status];
  await operator.suspendAccount({ id: owner.id, reason: 'A scam.' });
  expect(await seen()).toEqual([null, 404]);
  await operator.restoreAccount({ id: owner.id });
  expect(await seen()).toEqual([{ kind: 'file', url }, 200]);
});

test('100 MB is taken; more, another type or a link that is no web address leaves the video as it was', async () => {
  const owner = await payer();
  const bytes = Buffer.concat([mp4Bytes()], MAX_VIDEO_BYTES + 1);
  const video = await uploadVideo(owner, bytes.subarray(0, MAX_VIDEO_BYTES));
  expect(await refusalOf(uploadVideo(owner, bytes))).toMatchObject({
    status: 413,
    message: 'A video may be at most 100 MB.',
  });
  for (const other of [PNG_BYTES, 'Plain text', '<script>alert(1)</script>'])
    expect((await refusalOf(uploadVideo(owner, other))).message).toBe('A video must be an MP4 or WebM file.');
  expect((await refusalOf(owner.linkVideo({ url: 'javascript:alert(1)' }))).fields).toHaveProperty('url');
  expect(await owner.getOwnVideo()).toEqual({ video });
});

test("the video's address serves no other file", async () => {
  const { id } = await upload(await payer());
  expect((await fetch(`${server.url}/api/public/videos/${id}`)).status).toBe(404);
});

test('it outlives its uploader, and is erased when it is replaced, removed or its company closes', async () => {
  const owner = await payer();
  const colleague = await joinedColleague(server, owner);
  const first = await uploadVideo(colleague);
  await deleteAccountOf(colleague);
  expect(await isStored(first)).toBe(true);

  await owner.linkVideo({ url: 'vimeo.com/76979871' });
  expect([await isStored(first), await shownOf(owner)]).toEqual([
    false,
    { kind: 'link', url: 'https://vimeo.com/76979871' },
  ]);
  for (const end of [() => owner.removeVideo(), () => deleteAccountOf(owner)]) {
    const video = await uploadVideo(owner);
    await end();
    expect([await isStored(video), await shownOf(owner)]).toEqual([false, null]);
  }
});
