import { atom, type ReadableAtom } from 'nanostores';
import type { Api } from '../api/api-client.js';
import { type ApiError, asApiError } from '../api/api-error.js';
import { MAX_PAGE_SIZE } from '../contract/limits.js';
import { blockChat, getChat, listMessages, markMessagesRead, unblockChat } from '../contract/routes/chat.js';
import type { Chat, Message } from '../contract/schemas/chat.js';
import type { Realtime } from '../realtime/realtime.js';
import type { LoadingStatus } from './loading-status.js';

const PAGE_SIZE = 50;

export interface ConversationState {
  status: LoadingStatus;
  olderStatus: LoadingStatus;
  error: ApiError | null;
  chat: Chat | null;
  /** In order. */
  messages: Message[];
  /** The first message that was unread when the chat was opened. */
  firstUnreadSeq: number | null;
}

export interface Conversation {
  $state: ReadableAtom<ConversationState>;
  /** Loads the latest messages or, after that, all that have been missed. It never throws. */
  sync: () => Promise<void>;
  loadOlder: () => Promise<void>;
  receive: (message: Message) => void;
  /** Marks what is held as read, and nothing that has not arrived here yet. */
  markRead: () => Promise<void>;
  setBlocked: (isBlocked: boolean) => Promise<void>;
  /** Loads, and keeps up with the socket. Returns how to stop. */
  follow: (realtime: Pick<Realtime, 'on'>) => () => void;
}

/** The end of the first unbroken run. Anything after it came ahead of messages that were missed. */
function lastInOrder(messages: Message[]): number {
  return messages.find(({ seq }, index) => messages[index + 1]?.seq !== seq + 1)?.seq ?? 0;
}

export function createConversation(api: Api, chatId: string): Conversation {
  const $state = atom<ConversationState>({
    ...{ status: 'idle', olderStatus: 'idle', error: null },
    ...{ chat: null, messages: [], firstUnreadSeq: null },
  });
  const update = (changes: Partial<ConversationState>): void => $state.set({ ...$state.get(), ...changes });
  let syncing = Promise.resolve();

  function hold(arrived: Message[]): void {
    const bySeq = new Map([...$state.get().messages, ...arrived].map((message) => [message.seq, message]));
    update({ messages: [...bySeq.values()].sort((a, b) => a.seq - b.seq) });
  }

  /** Replies and events overtake each other, and read marks only move forward. */
  function holdChat(changes: Partial<Chat>): void {
    const held = $state.get().chat;
    if (!held) return;
    const readSeq = Math.max(held.readSeq, changes.readSeq ?? 0);
    const otherReadSeq = Math.max(held.otherReadSeq, changes.otherReadSeq ?? 0);
    update({ chat: { ...held, ...changes, readSeq, otherReadSeq } });
  }

  async function loadLatest(): Promise<void> {
    update({ status: 'pending', error: null });
    const [{ chat }, { messages }] = await Promise.all([
      api.call(getChat, { chatId }),
      api.call(listMessages, { chatId, limit: PAGE_SIZE }),
    ]);
    const firstUnread = messages.find(({ seq, side }) => seq > chat.readSeq && side !== chat.side);
    update({ status: 'succeeded', chat, messages, firstUnreadSeq: firstUnread?.seq ?? null });
  }

  async function catchUp(): Promise<void> {
    for (let hasMore = true; hasMore;) {
      const afterSeq = lastInOrder($state.get().messages);
      const { messages, lastKey } = await api.call(listMessages, { chatId, afterSeq, limit: MAX_PAGE_SIZE });
      hold(messages);
      hasMore = lastKey !== null;
    }
    holdChat((await api.call(getChat, { chatId })).chat);
  }

  /** A message that is held can still change, when its mail bounces, and a chat can be erased. */
  async function reread(): Promise<void> {
    await sync();
    try {
      hold((await api.call(listMessages, { chatId, limit: PAGE_SIZE })).messages);
    } catch (caught) {
      const error = asApiError(caught);
      if (error.status === 404) update({ status: 'failed', error, chat: null, messages: [] });
    }
  }

  function sync(): Promise<void> {
    syncing = syncing.then(() =>
      $state.get().chat
        ? catchUp().catch(() => undefined)
        : loadLatest().catch((error: unknown) => update({ status: 'failed', error: asApiError(error) })),
    );
    return syncing;
  }

  function receive(message: Message): void {
    if (message.chatId !== chatId) return;
    const { chat, messages } = $state.get();
    const isNext = message.seq <= lastInOrder(messages) + 1;
    if (chat && (isNext || messages.length > 0)) hold([message]);
    if (!chat || !isNext) void sync();
  }

  return {
    $state,
    sync,
    receive,
    async loadOlder() {
      const { messages, olderStatus } = $state.get();
      if (!messages[0] || olderStatus === 'pending') return;
      update({ olderStatus: 'pending' });
      const older = await api
        .call(listMessages, { chatId, limit: PAGE_SIZE, lastKey: String(messages[0].seq) })
        .catch(() => null);
      hold(older?.messages ?? []);
      update({ olderStatus: older ? 'succeeded' : 'failed' });
    },
    async markRead() {
      const { chat, messages } = $state.get();
      const seq = lastInOrder(messages);
      const isUnread = (message: Message): boolean =>
        message.side !== chat?.side && message.seq > (chat?.readSeq ?? 0);
      if (!messages.some(isUnread)) return;
      const marked = await api.call(markMessagesRead, { chatId, seq }).catch(() => null);
      if (marked) holdChat({ readSeq: marked.chat.readSeq });
    },
    setBlocked: async (isBlocked) =>
      holdChat(
        (await (isBlocked ? api.call(blockChat, { chatId }) : api.call(unblockChat, { chatId }))).chat,
      ),
    follow(realtime) {
      const subscriptions = [
        realtime.on('ready', () => void sync()),
        realtime.on('message.created', receive),
        realtime.on('chat.updated', (data) => data.chatId === chatId && void reread()),
        realtime.on('message.read', ({ chatId: readIn, side, seq }) => {
          const { chat } = $state.get();
          if (readIn !== chatId) return;
          if (chat) holdChat(side === chat.side ? { readSeq: seq } : { otherReadSeq: seq });
          else void sync();
        }),
      ];
      void sync();
      return () => subscriptions.forEach((unsubscribe) => unsubscribe());
    },
  };
}
