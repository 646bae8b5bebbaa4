import { once } from 'node:events';
import { readdirSync, readlinkSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startChat } from '../../support/conversations.js';
import { install, IS_LONG, report, residentMegabytes, serve } from '../../support/deployment.js';
import { upload } from '../../support/files.js';
import { listenAs } from '../../support/sockets.js';
import { resumeBytes } from '../../support/traffic.js';

const onLinux = test.runIf(process.platform === 'linux');
const patience = { timeout: 900_000 };
/** Well under what any of these tests would take if the server held what it is sent, or has to send. */
const MAX_GROWTH_MB = 150;

async function begin(server, text) {
  const socket = connect(new URL(server.url).port, '127.0.0.1');
  socket.on('error', () => undefined);
  onTestFinished(() => socket.destroy());
  await once(socket, 'connect');
  socket.write(text);
  return socket;
}

function openFilesIn({ pid }, folder) {
  const targetOf = (fd) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`);
    } catch {
      return '';
    }
  };
  return readdirSync(`/proc/${pid}/fd`).filter((fd) => targetOf(fd).startsWith(folder)).length;
}

onLinux(
  'sockets that never read are dropped, while one that reads gets every message',
  patience,
  async () => {
    const server = await serve(await install());
    const { employer, seeker, chatId } = await startChat(server);
    const deaf = await Promise.all(Array.from({ length: 20 }, () => listenAs(server, seeker)));
    const reader = await listenAs(server, seeker);
    for (const { socket } of deaf) socket.pause();

    // Three bytes a character, so each socket is sent 15 MB or more: past what the system's own buffers take.
    const [count, text] = [IS_LONG ? 3000 : 500, '€'.repeat(10_000)];
    const before = residentMegabytes(server);
    let most = before;
    for (let sent = 0; sent < count; sent += 1) {
      await employer.sendMessage({ chatId, text });
      most = Math.max(most, residentMegabytes(server));
    }
    await reader.received('message.created', count);
    for (const { socket } of deaf) socket.resume();
    expect(new Set(await Promise.all(deaf.map(({ closed }) => closed)))).toEqual(new Set([1006]));
    expect(most - before).toBeLessThan(MAX_GROWTH_MB);
    report('20 sockets that never read', { messages: count, megabytesBefore: before, megabytesAtMost: most });
  },
);

onLinux(
  'clients that send slowly or never read hold up nobody, and leave nothing behind',
  patience,
  async () => {
    const installation = await install();
    const server = await serve(installation);
    const seeker = await server.seeker();
    const link = new URL((await upload(seeker, resumeBytes(9000), 'resume.txt')).url);
    const [scratch, files] = ['scratch', 'files'].map((name) => join(installation.folder, name));
    const before = residentMegabytes(server);

    const each = IS_LONG ? 200 : 30;
    const many = (text) => Promise.all(Array.from({ length: each }, () => begin(server, text)));
    const post = (path, type) =>
      `POST /api${path} HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer ${seeker.accessToken}\r\nContent-Type: ${type}\r\nContent-Length: 900000\r\n\r\n`;
    const senders = [
      ...(await many('GET /api/health HTTP/1.1\r\nHost: a\r\nX-Slow: ')),
      ...(await many(`${post('/search/jobs', 'application/json')}{"query":"`)),
      ...(await many(
        `${post('/files', 'multipart/form-data; boundary=b')}--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\nAda Okafor`,
      )),
    ];
    const answers = senders.map(() => '');
    senders.forEach((socket, index) => socket.on('data', (bytes) => (answers[index] += bytes)));
    const dripping = setInterval(() => senders.forEach((socket) => socket.write('a')), 1000);
    onTestFinished(() => clearInterval(dripping));
    const readers = await many(`GET ${link.pathname}${link.search} HTTP/1.1\r\nHost: a\r\n\r\n`);

    await expect.poll(() => [openFilesIn(server, scratch), openFilesIn(server, files)]).toEqual([each, each]);
    const { employer, chatId } = await startChat(server);
    await employer.sendMessage({ chatId, text: 'Still here' });
    const during = residentMegabytes(server);
    expect(during - before).toBeLessThan(MAX_GROWTH_MB);

    // The server's own limits take minutes, so in the short form the clients give up first.
    const wait = { timeout: 720_000, interval: 500 };
    const startedAt = Date.now();
    if (IS_LONG)
      await expect
        .poll(() => answers.filter((answer) => !answer.startsWith('HTTP/1.1 408')).length, wait)
        .toBe(0);
    else for (const socket of [...senders, ...readers]) socket.destroy();
    await expect
      .poll(() => [readdirSync(scratch), openFilesIn(server, scratch), openFilesIn(server, files)], wait)
      .toEqual([[], 0, 0]);
    expect(server.output.stderr).not.toContain('A request failed');
    report(`${each * 4} slow clients`, {
      megabytesBefore: before,
      megabytesDuring: during,
      secondsUntilAllDropped: Math.round((Date.now() - startedAt) / 1000),
    });
  },
);
