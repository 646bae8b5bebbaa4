import type { ChatSide } from '../../../core/contract/schemas/chat.js';
import type { Context } from '../../context.js';
import { locked } from '../../platform/database/locking.js';
import { notFound } from '../../refusal.js';
import type { Viewer } from '../companies/index.js';
import { isManagedBy } from '../jobs/index.js';
import type { ChatRow } from './tables.js';

export interface OwnChat extends ChatRow {
  side: ChatSide;
}

export async function managesChat({ db }: Context, viewer: Viewer, chatId: string): Promise<boolean> {
  return Boolean(
    await db
      .selectFrom('chats')
      .select('id')
      .where('id', '=', chatId)
      .where(isManagedBy(viewer, 'chats'))
      .executeTakeFirst(),
  );
}

/** Inside a transaction this holds the chat, so that its messages, marks and blocks take turns. */
export async function ownChat(context: Context, person: Viewer, chatId: string): Promise<OwnChat> {
  const query = context.db.selectFrom('chats').selectAll().where('id', '=', chatId);
  const chat = await (context.db.isTransaction ? locked(context, query) : query).executeTakeFirst();
  // A seeker who later joins the company stays on the seeker's side of their own chat.
  if (chat?.seekerId === person.userId) return { ...chat, side: 'seeker' };
  if (chat && (await managesChat(context, person, chatId))) return { ...chat, side: 'company' };
  throw notFound('chat');
}

/** Tells the participant's other tabs, and with `isShared` both sides, to read the chat again. */
export function announceChat(tx: Context, chat: OwnChat, isShared: boolean): void {
  tx.afterCommit(() =>
    tx.events.publish('chat.updated', {
      chatId: chat.id,
      companyId: isShared || chat.side === 'company' ? chat.companyId : null,
      userId: isShared || chat.side === 'seeker' ? chat.seekerId : null,
    }),
  );
}
