import { sql } from 'kysely';
import type { ParsedInput } from '../../../core/contract/route.js';
import type { Chat } from '../../../core/contract/schemas/chat.js';
import { type Context, inTransaction } from '../../context.js';
import type { Viewer } from '../companies/index.js';
import { ownChat } from './participants.js';
import { readChat } from './read-chats.js';
import { isReadableBy } from './views.js';

/** A company has one mark for a chat, and one job's manager must not move it past a message for another's. */
async function firstUnreadWithheld(tx: Context, reader: Viewer, chatId: string): Promise<number> {
  const first = await tx.db
    .selectFrom('messages')
    .innerJoin('chats', 'chats.id', 'messages.chatId')
    .innerJoin('chatSides', (join) =>
      join.onRef('chatSides.chatId', '=', 'chats.id').on('chatSides.side', '=', 'company'),
    )
    .select('seq')
    .where('messages.chatId', '=', chatId)
    .where('messages.side', '=', 'seeker')
    .whereRef('seq', '>', 'readSeq')
    .where(sql<boolean>`${isReadableBy(reader)} is not true`)
    .orderBy('seq')
    .limit(1)
    .executeTakeFirst();
  return first?.seq ?? Infinity;
}

/** The mark only moves forward, so a late request from another tab can't make a message unread. */
export function markRead(
  context: Context,
  reader: Viewer,
  { chatId, seq = Infinity }: ParsedInput<'markMessagesRead'>,
): Promise<Chat> {
  return inTransaction(context, async (tx) => {
    const { side, lastSeq, companyId, seekerId } = await ownChat(tx, reader, chatId);
    const readSeq = Math.min(seq, lastSeq, (await firstUnreadWithheld(tx, reader, chatId)) - 1);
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
