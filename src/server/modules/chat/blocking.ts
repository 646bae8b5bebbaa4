import type { ChatSide } from '../../../core/contract/schemas/chat.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import type { Viewer } from '../companies/index.js';
import { announceChat, ownChat } from './participants.js';

/** The sides that have blocked the chat between a company and a seeker. */
export async function blockingSides(
  context: Context,
  companyId: string,
  seekerId: string,
): Promise<ChatSide[]> {
  const sides = await context.db
    .selectFrom('chats')
    .innerJoin('chatSides', 'chatId', 'id')
    .select('side')
    .where('companyId', '=', companyId)
    .where('seekerId', '=', seekerId)
    .where('blockedAt', 'is not', null)
    .execute();
  return sides.map(({ side }) => side);
}

export function setBlocked(
  context: Context,
  person: Viewer,
  chatId: string,
  isBlocked: boolean,
): Promise<void> {
  return inTransaction(context, async (tx) => {
    const chat = await ownChat(tx, person, chatId);
    await tx.db
      .updateTable('chatSides')
      .set({ blockedAt: isBlocked ? timestamp(tx) : null })
      .where('chatId', '=', chatId)
      .where('side', '=', chat.side)
      .execute();
    announceChat(tx, chat, true);
  });
}
