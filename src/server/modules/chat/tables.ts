import type { ChatSide } from '../../../core/contract/schemas/chat.js';

export interface ChatTables {
  chats: {
    id: string;
    companyId: string;
    seekerId: string;
    lastSeq: number;
    createdAt: string;
    /** When the last message was sent. */
    updatedAt: string;
  };
  /** Two rows a chat. Colleagues share the company's. */
  chatSides: {
    chatId: string;
    side: ChatSide;
    readSeq: number;
    /** A chat without messages is listed only for a side that has opened it. */
    openedAt: string | null;
    /** When this side blocked the other. */
    blockedAt: string | null;
    /** Both of these return to null once everything is read. */
    unreadSince: string | null;
    mailedAt: string | null;
  };
  hiddenChats: { chatId: string; userId: string };
  messages: {
    id: string;
    chatId: string;
    seq: number;
    side: ChatSide;
    userId: string | null;
    clientId: string | null;
    createdAt: string;
    text: string;
  };
}

export type ChatRow = ChatTables['chats'];
