import type { chatCalls } from '../../../core/contract/schemas/chat.js';
import type { Handlers } from '../../http/handler.js';
import { setBlocked } from './blocking.js';
import { markRead } from './mark-read.js';
import { hideChat, openChat } from './open-chat.js';
import { countChats, countUnreadMessages, listChats, readChat } from './read-chats.js';
import { countSentMessages, listMessages } from './read-messages.js';
import { sendMessage } from './send-message.js';

function block(isBlocked: boolean): Handlers['blockChat'] {
  return async ({ context, input, caller }) => {
    await setBlocked(context, caller, input.chatId, isBlocked);
    return { chat: await readChat(context, caller, input.chatId) };
  };
}

export const chatHandlers: Handlers<keyof typeof chatCalls> = {
  createChat: async ({ context, input, caller }) => ({
    chat: await readChat(context, caller, await openChat(context, caller, input)),
  }),
  getChat: async ({ context, input, caller }) => ({ chat: await readChat(context, caller, input.chatId) }),
  listChats: ({ context, input, caller }) => listChats(context, caller, input),
  countChats: ({ context, caller }) => countChats(context, caller),
  async deleteChat({ context, input, caller }) {
    await hideChat(context, caller, input.chatId);
    return { chat: await readChat(context, caller, input.chatId) };
  },
  blockChat: block(true),
  unblockChat: block(false),
  sendMessage: async ({ context, input, caller }) => ({ message: await sendMessage(context, caller, input) }),
  listMessages: ({ context, input, caller }) => listMessages(context, caller, input),
  markMessagesRead: async ({ context, input, caller }) => ({ chat: await markRead(context, caller, input) }),
  countUnreadMessages: async ({ context, input, caller }) => ({
    count: input.chatId
      ? (await readChat(context, caller, input.chatId)).unreadCount
      : await countUnreadMessages(context, caller),
  }),
  countSentMessages: async ({ context, caller }) => ({
    totalMessages: await countSentMessages(context, caller.userId),
  }),
};
