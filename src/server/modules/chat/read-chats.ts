import { type SelectQueryBuilder, sql } from 'kysely';
import type { ParsedInput, Reply } from '../../../core/contract/route.js';
import type { Chat, ChatSide } from '../../../core/contract/schemas/chat.js';
import type { Context } from '../../context.js';
import { pageOf } from '../../platform/database/paging.js';
import type { Tables } from '../../platform/database/schema.js';
import { havingWords } from '../../platform/database/text-filter.js';
import { notFound } from '../../refusal.js';
import { nameOf } from '../accounts/index.js';
import type { Viewer } from '../companies/index.js';
import { isManagedBy } from '../jobs/index.js';
import { isReadableBy, type SeenChat, viewsOf } from './views.js';

type SeenChats = SelectQueryBuilder<Tables & { seen: SeenChat }, 'seen', SeenChat>;

/** Every chat that a person takes part in, as their side sees it. */
function chatsOf(context: Context, viewer: Viewer): SeenChats {
  const { userId } = viewer;
  const side = sql<ChatSide>`case when chats.seeker_id = ${userId} then 'seeker' else 'company' end`;
  const seen = context.db
    .selectFrom('chats')
    .innerJoin('companies', 'companies.id', 'chats.companyId')
    .innerJoin('chatSides as own', (join) =>
      join.onRef('own.chatId', '=', 'chats.id').on('own.side', '=', side),
    )
    .innerJoin('chatSides as other', (join) =>
      join.onRef('other.chatId', '=', 'chats.id').onRef('other.side', '!=', 'own.side'),
    )
    .leftJoin('hiddenChats as hidden', (join) =>
      join.onRef('hidden.chatId', '=', 'chats.id').on('hidden.userId', '=', userId),
    )
    .where((eb) => eb('chats.seekerId', '=', userId).or(isManagedBy(viewer, 'chats')))
    .select(['chats.id', 'chats.companyId', 'seekerId', 'lastSeq', 'chats.updatedAt'])
    // `pageOf` orders by `createdAt`, and chats are listed by their last message.
    .select(['chats.updatedAt as createdAt', 'companies.name as companyName', 'logoFileId'])
    .select(['own.side', 'own.readSeq', 'own.blockedAt'])
    .select(['other.readSeq as otherReadSeq', 'other.blockedAt as otherBlockedAt'])
    .select((eb) => [
      nameOf('chats.seekerId').as('seekerName'),
      eb
        .selectFrom('messages')
        .select(eb.fn.countAll<number>().as('count'))
        .whereRef('messages.chatId', '=', 'chats.id')
        .whereRef('messages.seq', '>', 'own.readSeq')
        .whereRef('messages.side', '!=', 'own.side')
        .where(isReadableBy(viewer))
        .as('unreadCount'),
      sql<number>`case when hidden.chat_id is null and (last_seq > 0 or own.opened_at is not null) then 1 else 0 end`.as(
        'isListed',
      ),
    ]);
  return context.db.selectFrom(seen.as('seen')).selectAll();
}

export async function readChat(context: Context, reader: Viewer, chatId: string): Promise<Chat> {
  const [chat] = await viewsOf(
    context,
    reader,
    await chatsOf(context, reader).where('id', '=', chatId).execute(),
  );
  if (!chat) throw notFound('chat');
  return chat;
}

export async function readListedChats(context: Context, reader: Viewer, ids: string[]): Promise<Chat[]> {
  const listed = chatsOf(context, reader).where('id', 'in', ids).where('isListed', '=', 1);
  return viewsOf(context, reader, await listed.orderBy('updatedAt', 'desc').orderBy('id', 'desc').execute());
}

export async function listChats(
  context: Context,
  reader: Viewer,
  { query, ...paging }: ParsedInput<'listChats'>,
): Promise<Reply<'listChats'>> {
  let listed = chatsOf(context, reader).where('isListed', '=', 1);
  if (query) {
    const otherName = sql`case when side = 'seeker' then company_name else seeker_name end`;
    listed = listed.where(await havingWords(context.engine, listed, otherName, query));
  }
  // Ids first, so that names and unread counts are worked out for one page and not for every chat.
  const { rows, ...page } = await pageOf(listed.clearSelect().select(['id', 'createdAt']), 'seen', paging);
  const ids = rows.map(({ id }) => id);
  return { chats: ids.length > 0 ? await readListedChats(context, reader, ids) : [], ...page };
}

export function countChats(context: Context, reader: Viewer): Promise<{ count: number }> {
  return chatsOf(context, reader)
    .clearSelect()
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('isListed', '=', 1)
    .executeTakeFirstOrThrow();
}

export async function countUnreadMessages(context: Context, reader: Viewer): Promise<number> {
  const { total } = await chatsOf(context, reader)
    .clearSelect()
    .select(sql<number | null>`cast(sum(unread_count) as integer)`.as('total'))
    .where('isListed', '=', 1)
    .whereRef('readSeq', '<', 'lastSeq')
    .executeTakeFirstOrThrow();
  return total ?? 0;
}
