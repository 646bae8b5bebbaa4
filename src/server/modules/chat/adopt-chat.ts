import { announce, type Context, timestamp } from '../../context.js';
import { locked } from '../../platform/database/locking.js';

/** Gives a contact's chat to the account. Where that has a chat with the company already, the messages follow its own. */
export async function adoptChat(tx: Context, contactId: string, userId: string): Promise<void> {
  const chats = tx.db.selectFrom('chats').selectAll();
  const adopted = await locked(tx, chats.where('seekerId', '=', contactId)).executeTakeFirst();
  if (!adopted) return;
  const { id, companyId } = adopted;
  await tx.db.updateTable('messages').set({ userId }).where('userId', '=', contactId).execute();

  const own = await locked(
    tx,
    chats.where('seekerId', '=', userId).where('companyId', '=', companyId),
  ).executeTakeFirst();
  if (own) {
    await tx.db
      .updateTable('messages')
      .set((eb) => ({ chatId: own.id, seq: eb('seq', '+', own.lastSeq), clientId: null }))
      .where('chatId', '=', id)
      .execute();
    await tx.db
      .updateTable('chats')
      .set({ lastSeq: own.lastSeq + adopted.lastSeq, updatedAt: timestamp(tx) })
      .where('id', '=', own.id)
      .execute();
    await tx.db.deleteFrom('chats').where('id', '=', id).execute();
  } else await tx.db.updateTable('chats').set({ seekerId: userId }).where('id', '=', id).execute();
  announce(tx, 'chat.updated', { chatId: own?.id ?? id, companyId, userId });
}
