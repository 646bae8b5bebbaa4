import { readdirSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { routes } from '../../../src/core/contract/route-table.js';
import { startChat } from '../../support/conversations.js';
import { install, IS_LONG, report, serve, watchMemory } from '../../support/deployment.js';
import { upload } from '../../support/files.js';
import { beginRequest, FILE_PART, postHead } from '../../support/raw-requests.js';
import { listenAs } from '../../support/sockets.js';
import { resumeBytes } from '../../support/traffic.js';

const onLinux = test.runIf(process.platform === 'linux');
const patience = { timeout: 900_000 };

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
    const memory = watchMemory(server);
    for (let sent = 0; sent < count; sent += 1) await employer.sendMessage({ chatId, text });
    await reader.received('message.created', count);
    for (const { socket } of deaf) socket.resume();
    expect(new Set(await Promise.all(deaf.map(({ closed }) => closed)))).toEqual(new Set([1006]));
    report('20 sockets that never read', { messages: count, ...memory.expectBounded() });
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
    const memory = watchMemory(server);

    const each = IS_LONG ? 200 : 30;
    const many = (text, options) =>
      Promise.all(Array.from({ length: each }, () => beginRequest(server, text, options)));
    const post = (path, type) => postHead(seeker, path, type, 900_000);
    const senders = [
      ...(await many('GET /api/health HTTP/1.1\r\nHost: a\r\nX-Slow: ')),
      ...(await many(`${post('/search/jobs', 'application/json')}{"query":"`)),
      ...(await many(`${post('/files', FILE_PART.type)}${FILE_PART.start}Ada Okafor`)),
    ];
    const dripping = setInterval(() => senders.forEach(({ socket }) => socket.write('a')), 1000);
    onTestFinished(() => clearInterval(dripping));
    const readers = await many(`GET ${link.pathname}${link.search} HTTP/1.1\r\nHost: a\r\n\r\n`, {
      reads: false,
    });

    await expect.poll(() => [openFilesIn(server, scratch), openFilesIn(server, files)]).toEqual([each, each]);
    const { employer, chatId } = await startChat(server);
    await employer.sendMessage({ chatId, text: 'Still here' });
    const megabytes = memory.expectBounded();

    // The server's own limits take minutes, so in the short form the clients give up first.
    const wait = { timeout: 720_000, interval: 500 };
    const startedAt = Date.now();
    if (IS_LONG)
      await expect
        .poll(() => senders.filter(({ answer }) => !answer.startsWith('HTTP/1.1 408')).length, wait)
        .toBe(0);
    else for (const { socket } of [...senders, ...readers]) socket.destroy();
    await expect
      .poll(() => [readdirSync(scratch), openFilesIn(server, scratch), openFilesIn(server, files)], wait)
      .toEqual([[], 0, 0]);
    expect(server.output.stderr).not.toContain('A request failed');
    report(`${each * 4} slow clients`, {
      ...megabytes,
      secondsUntilAllDropped: Math.round((Date.now() - startedAt) / 1000),
    });
  },
);

onLinux(
  'of large bodies that stop short the oldest get a 503, and a whole one passes',
  patience,
  async () => {
    const server = await serve(await install());
    const seeker = await server.seeker();
    const memory = watchMemory(server);
    const head = postHead(seeker, routes.uploadEncodedFile.path, 'application/json', 15 * 2 ** 20);
    const [count, fitting, most] = [IS_LONG ? 200 : 40, 7, Buffer.alloc(14 * 2 ** 20, ' ')];
    const senders = [];
    while (senders.length < count) {
      const sender = await beginRequest(server, head);
      senders.push(sender);
      await new Promise((resolve) => sender.socket.write(most, resolve));
    }
    await expect
      .poll(() => senders.map(({ answer }) => answer.slice(0, 12)))
      .toEqual([...Array(count - fitting).fill('HTTP/1.1 503'), ...Array(fitting).fill('')]);
    // They hold 100 MB, and what was turned away waits for the collector.
    const megabytes = memory.expectBounded(350);

    const bytes = resumeBytes(9000);
    const { file } = await seeker.uploadEncodedFile({
      fileContent: bytes.toString('base64'),
      fileName: 'a.txt',
    });
    expect(file.size).toBe(bytes.length);
    report(`${count} bodies of 14 MB that stop short`, megabytes);
  },
);
