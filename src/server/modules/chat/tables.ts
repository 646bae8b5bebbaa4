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
    /** The job that it is about. A limited member reads it only if they manage that job. */
    jobId: string | null;
    isByMail: number;
    remark: string | null;
    bounce: string | null;
  };
  messageFiles: { messageId: string; seq: number; fileId: string };
}

export type ChatRow = ChatTables['chats'];
export type MessageRow = ChatTables['messages'];
