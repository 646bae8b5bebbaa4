import { announce, type Context } from '../../context.js';
import type { ApplicationRow } from '../applications/index.js';
import { markRead } from './mark-read.js';
import { ensureChat } from './open-chat.js';
import { ownChat } from './participants.js';
import { appendMessage, assertTakesMessages, type NewMessage } from './send-message.js';
import { noteUnread } from './unread-mail.js';

/** Files an applicant's reply in their chat, which it opens if need be. A blocked chat refuses it. */
export async function fileMailedReply(
  tx: Context,
  { companyId, userId, jobId }: ApplicationRow,
  reply: Pick<NewMessage, 'text' | 'remark'>,
  fileIds: string[],
): Promise<void> {
  const seeker = { userId, companyId: null, isAdmin: false };
  const chat = await ownChat(tx, seeker, await ensureChat(tx, seeker, { companyId, seekerId: userId }));
  await assertTakesMessages(tx, chat);
  await appendMessage(tx, chat, { ...reply, userId, jobId, isByMail: 1 }, fileIds);
  await noteUnread(tx, chat, 'company');
  // Who answers a mail has read it.
  await markRead(tx, seeker, { chatId: chat.id });
}

/** Does nothing where the bounced mail carried no message of this application's chat. */
export async function markBounced(
  tx: Context,
  { companyId, userId }: ApplicationRow,
  messageId: string,
  bounce: string,
): Promise<void> {
  const chat = tx.db
    .selectFrom('chats')
    .select('id')
    .where('companyId', '=', companyId)
    .where('seekerId', '=', userId);
  const marked = await tx.db
    .updateTable('messages')
    .set({ bounce })
    .where('id', '=', messageId)
    .where('chatId', 'in', chat)
    .returning('chatId')
    .executeTakeFirst();
  if (marked) announce(tx, 'chat.updated', { chatId: marked.chatId, companyId, userId: null });
}
