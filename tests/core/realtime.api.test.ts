import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { createRealtime } from '../../src/core/realtime/realtime.js';
import { createSessionStore } from '../../src/core/session/session-store.js';
import { dashboardVault } from '../../src/core/session/session-vault.js';
import { memoryStorage } from '../../src/core/session/storage.js';
import { createConversation } from '../../src/core/stores/conversation.js';
import { createMessageQueue } from '../../src/core/stores/message-queue.js';
import { startChat } from '../support/conversations.js';
import { useServer } from '../support/server.js';

const server = useServer();
const textsOf = ({ messages }) => messages.map(({ text }) => text);

/** What a tab holds. `send` stands between it and the network. */
function tabOf(person, { storage = memoryStorage(), send = fetch } = {}) {
  const base = `${server.url}/api`;
  const session = createSessionStore({ base, fetch: send, vault: dashboardVault(storage) });
  session.begin(person);
  const tokens = { accessToken: () => session.vault.read()?.accessToken ?? null, refresh: session.refresh };
  const realtime = createRealtime({ base, tokens, createSocket: (url) => new WebSocket(url) });
  const queue = createMessageQueue({ api: session.api, storage, userId: () => person.id });
  onTestFinished(() => {
    realtime.close();
    queue.clear();
  });
  return { session, realtime, queue };
}

async function connected(tab, person) {
  tab.realtime.open(person.id);
  await expect.poll(() => tab.realtime.$status.get()).toBe('open');
  return tab;
}

describe('the socket', () => {
  test('it comes back after a restart, with a token that has expired since', async () => {
    const seeker = await server.seeker();
    const { realtime, session } = await connected(tabOf(seeker), seeker);
    const isBack = new Promise((resolve) => realtime.on('ready', resolve));
    await server.skip(16 * 60);
    await server.restart();
    expect(await isBack).toEqual({ userId: seeker.id });
    expect(session.vault.read().accessToken).not.toBe(seeker.accessToken);
  });

  test('a session that is ended elsewhere signs an idle tab out', async () => {
    const seeker = await server.seeker();
    const { realtime, session } = await connected(tabOf(seeker), seeker);
    await seeker.logOut();
    await expect.poll(() => realtime.$status.get()).toBe('closed');
    expect(session.vault.read()).toBeNull();
  });
});

describe('an open chat', () => {
  test('it catches up on more than a page of messages, a read mark and a block', async () => {
    const { employer, seeker, chatId } = await startChat(server);
    await seeker.sendMessage({ chatId, text: 'Hello' });
    const tab = await connected(tabOf(seeker), seeker);
    const conversation = createConversation(tab.session.api, chatId);
    onTestFinished(conversation.follow(tab.realtime));
    await conversation.sync();

    tab.realtime.close();
    const missed = Array.from({ length: 105 }, (_, index) => `Missed ${index}`);
    for (const text of missed) await employer.sendMessage({ chatId, text });
    await employer.markMessagesRead({ chatId });
    await employer.blockChat({ chatId });
    tab.realtime.open(seeker.id);

    await expect
      .poll(() => conversation.$state.get().chat)
      .toMatchObject({ isBlocked: true, otherReadSeq: 106 });
    expect(textsOf(conversation.$state.get())).toEqual(['Hello', ...missed]);
  });

  test('a message that skips ahead fetches those before it, and only what is held is marked read', async () => {
    const { employer, seeker, chatId } = await startChat(server);
    await employer.sendMessage({ chatId, text: 'a' });
    const conversation = createConversation(tabOf(seeker).session.api, chatId);
    await conversation.sync();
    await employer.sendMessage({ chatId, text: 'b' });
    conversation.receive((await employer.sendMessage({ chatId, text: 'c' })).message);
    await expect.poll(() => textsOf(conversation.$state.get())).toEqual(['a', 'b', 'c']);

    await employer.sendMessage({ chatId, text: 'd' });
    await conversation.markRead();
    expect(await seeker.countUnreadMessages()).toEqual({ count: 1 });
  });
});

describe('the queue of unsent messages', () => {
  test('with the first reply to each message lost, and two tabs sending, each goes out once and in order', async () => {
    const { seeker, chatId } = await startChat(server);
    const [storage, answered] = [memoryStorage(), new Set()];
    async function send(url, init) {
      const response = await fetch(url, init);
      if (answered.has(init.body)) return response;
      answered.add(init.body);
      throw new TypeError('The connection was lost');
    }
    const [one, other] = [tabOf(seeker, { storage, send }), tabOf(seeker, { storage, send })];
    one.queue.send(chatId, 'a');
    other.queue.send(chatId, 'b');
    one.queue.send(chatId, 'b');
    other.queue.send(chatId, 'c');

    await expect.poll(() => storage.getItem('unsentMessages')).toBeNull();
    expect(textsOf(await seeker.listMessages({ chatId }))).toEqual(['a', 'b', 'b', 'c']);
  });

  test('a refused message keeps its text, holds up no other chat, and can be sent again', async () => {
    const { employer, seeker, job, chatId } = await startChat(server);
    const other = await server.seeker();
    await other.createApplication({ jobId: job.id });
    const { chat } = await employer.createChat({ userId: other.id });
    await seeker.blockChat({ chatId });

    const { queue } = tabOf(employer);
    queue.send(chatId, 'Refused');
    queue.send(chat.id, 'Passes');
    await queue.flush();
    expect(queue.$unsent.get()).toMatchObject([
      { text: 'Refused', refusal: expect.stringContaining('blocked') },
    ]);
    expect(textsOf(await other.listMessages({ chatId: chat.id }))).toEqual(['Passes']);

    await seeker.unblockChat({ chatId });
    queue.retry(queue.$unsent.get()[0].clientId);
    await queue.flush();
    expect(textsOf(await seeker.listMessages({ chatId }))).toEqual(['Refused']);
  });

  test("what one person left unsent never goes out as the next one's", async () => {
    const { employer, seeker, chatId } = await startChat(server);
    const storage = memoryStorage();
    const offline = tabOf(seeker, { storage, send: () => Promise.reject(new TypeError('Offline')) });
    offline.queue.send(chatId, 'Mine');
    const { queue } = tabOf(employer, { storage });
    await queue.flush();
    expect([queue.$unsent.get(), (await employer.listMessages({ chatId })).messages]).toEqual([[], []]);
  });
});
