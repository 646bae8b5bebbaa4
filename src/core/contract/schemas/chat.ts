import { z } from 'zod';
import { MAX_MESSAGE_LENGTH, MAX_QUERY_LENGTH } from '../limits.js';
import type { CallSchemas } from '../route.js';
import { id, instant, line, nothing, page, paging, text } from './common.js';
import { attachmentIds, file } from './files.js';

const side = z.enum(['company', 'seeker']);
const seq = z.number().int().min(0).max(2_147_483_647);

const message = z.object({
  id,
  chatId: id,
  /** Counts from 1 within its chat, without gaps. */
  seq,
  side,
  /** Null once the writer's account is deleted. */
  userId: id.nullable(),
  senderName: z.string().nullable(),
  clientId: z.string().nullable(),
  text: z.string(),
  createdAt: instant,
  files: z.array(file),
  /** It came as a reply by mail. */
  isByMail: z.boolean(),
  /** What the server has to say of such a reply, such as that an attachment was left out. */
  remark: z.string().nullable(),
  /** Why its mail did not arrive. Only the company is told. */
  bounce: z.string().nullable(),
  /** It is about a job that the reader does not manage, so its text and files are empty. */
  isWithheld: z.literal(true).optional(),
});

const chat = z.object({
  id,
  /** The side that the caller is on. */
  side,
  company: z.object({ id, name: z.string(), logoUrl: z.string().nullable() }),
  /** The photo shows only to a company that may see the profile. */
  seeker: z.object({ id, name: z.string(), photoUrl: z.string().nullable() }),
  /** Its text is cut short. */
  lastMessage: message.pick({ seq: true, side: true, userId: true, text: true, createdAt: true }).nullable(),
  unreadCount: z.number().int(),
  /** The last message that the caller's side has read. */
  readSeq: seq,
  otherReadSeq: seq,
  hasBlocked: z.boolean(),
  isBlocked: z.boolean(),
  updatedAt: instant,
});

export type ChatSide = z.infer<typeof side>;
export type Message = z.infer<typeof message>;
export type Chat = z.infer<typeof chat>;

const ofChat = z.object({ chatId: id });
const oneChat = z.object({ chat });
const counted = z.object({ count: z.number().int() });

export const chatCalls = {
  createChat: {
    summary:
      'Open the chat with a seeker, or with a company named by its id or any member. A repeat returns the same chat.',
    input: z.object({
      userId: id.optional(),
      companyId: id.optional(),
      /** For someone who both hires and applies. Left out, the company's side is tried first. */
      side: side.optional(),
    }),
    reply: oneChat,
  },
  getChat: { summary: 'Read one chat', input: ofChat, reply: oneChat },
  listChats: {
    summary: "List the caller's chats, the latest active first. `query` matches the other side's name.",
    input: z.object({ query: text(MAX_QUERY_LENGTH).optional(), ...paging }),
    reply: z.object({ chats: z.array(chat), ...page }),
  },
  countChats: { summary: "Count the caller's chats", input: nothing, reply: counted },
  deleteChat: {
    summary: "Hide a chat from the caller's list, until someone writes in it again",
    input: ofChat,
    reply: oneChat,
  },
  blockChat: { summary: 'Block a chat, so that neither side can write in it', input: ofChat, reply: oneChat },
  unblockChat: { summary: "Unblock a chat that the caller's side blocked", input: ofChat, reply: oneChat },
  sendMessage: {
    summary:
      'Send a message, which an applicant also gets by mail. A repeated `clientId` returns the same one.',
    input: ofChat.extend({
      /** It may be empty where there are files. */
      text: text(MAX_MESSAGE_LENGTH),
      clientId: line(100).nullish(),
      fileIds: attachmentIds,
      /** Which of the person's applications it is about. By default, the one that the chat was last about. */
      applicationId: id.nullish(),
    }),
    reply: z.object({ message }),
  },
  listMessages: {
    summary:
      'Read a chat. Pages run back from the newest message, or forward from `afterSeq`; each lists its oldest first.',
    input: ofChat.extend({ afterSeq: seq.nullish(), ...paging }),
    reply: z.object({ messages: z.array(message), ...page }),
  },
  markMessagesRead: {
    summary: 'Mark a chat as read, up to `seq` or else to its end',
    input: ofChat.extend({ seq: seq.optional() }),
    reply: oneChat,
  },
  countUnreadMessages: {
    summary: 'Count unread messages, in one chat or in all',
    input: ofChat.partial(),
    reply: counted,
  },
  countSentMessages: {
    summary: 'Count the messages that the caller has sent',
    input: nothing,
    reply: z.object({ totalMessages: z.number().int() }),
  },
} satisfies Record<string, CallSchemas>;
