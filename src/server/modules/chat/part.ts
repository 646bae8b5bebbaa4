import type { ModulePart } from '../../module-part.js';
import { adoptChat } from './adopt-chat.js';
import { mailMessageTask } from './applicant-mail.js';
import { attachmentsSentTo, conversationsOf, conversationsWith, eraseChatsWith } from './personal-data.js';
import { mayReadAttachment } from './read-messages.js';
import { mailUnreadTask } from './unread-mail.js';

export const chatPart: ModulePart = {
  tasks: [mailUnreadTask, mailMessageTask],
  fileColumns: [['messageFiles', 'fileId']],
  letsRead: mayReadAttachment,
  filesSentTo: attachmentsSentTo,
  candidateExports: { messages: conversationsWith },
  onCandidateErasing: eraseChatsWith,
  onContactAdopted: adoptChat,
  exports: { messages: { tables: ['chats', 'messages'], read: conversationsOf } },
  notExported: { hiddenChats: 'It only hides a chat from a list. Hidden chats are exported too.' },
};
