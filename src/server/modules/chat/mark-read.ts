import type { ParsedInput } from '../../../core/contract/route.js';
import type { Chat } from '../../../core/contract/schemas/chat.js';
import { type Context, inTransaction } from '../../context.js';
import type { Viewer } from '../companies/index.js';
import { ownChat } from './participants.js';
import { readChat } from './read-chats.js';

/** The mark only moves forward, so a late request from another tab can't make a message unread. */
export function markRead(
  context: Context,
  reader: Viewer,
  { chatId, seq = Infinity }: ParsedInput<'markMessagesRead'>,
): Promise<Chat> {
  return inTransaction(context, async (tx) => {
    const { side, lastSeq, companyId, seekerId } = await ownChat(tx, reader, chatId);
    const readSeq = Math.min(seq, lastSeq);
    const ownSide = tx.db.updateTable('chatSides').where((eb) => eb.and({ chatId, side }));
    const { numUpdatedRows } = await ownSide
      .set({ readSeq })
      .where('readSeq', '<', readSeq)
      .executeTakeFirst();
    const chat = await readChat(tx, reader, chatId);
    if (!numUpdatedRows) return chat;

    if (chat.unreadCount === 0) await ownSide.set({ unreadSince: null, mailedAt: null }).execute();
    tx.afterCommit(() => tx.events.publish('message.read', { chatId, companyId, userId: seekerId, side }));
    return chat;
  });
}
