import { type RawBuilder, sql, type SqlBool } from 'kysely';
import type { Chat, ChatSide } from '../../../core/contract/schemas/chat.js';
import type { Context } from '../../context.js';
import type { Viewer } from '../companies/index.js';
import { publicImageUrl } from '../files/index.js';
import { managesJobIn } from '../jobs/index.js';
import { mayMemberSee, readCandidateCards } from '../profiles/index.js';
import type { ChatRow } from './tables.js';

const PREVIEW_LENGTH = 200;

export interface SeenChat extends ChatRow {
  side: ChatSide;
  companyName: string;
  logoFileId: string | null;
  seekerName: string | null;
  readSeq: number;
  otherReadSeq: number;
  blockedAt: string | null;
  otherBlockedAt: string | null;
  unreadCount: number | null;
  isListed: number;
}

/** A condition on a message, joined with its chat, which the reader takes part in. */
export function isReadableBy(reader: Viewer): RawBuilder<SqlBool> {
  return sql`(chats.seeker_id = ${reader.userId} or ${managesJobIn(reader, 'messages.jobId')})`;
}

async function lastMessagesOf(
  context: Context,
  reader: Viewer,
  rows: SeenChat[],
): Promise<Map<string, Chat['lastMessage']>> {
  if (rows.length === 0) return new Map();
  const messages = await context.db
    .selectFrom('messages')
    .innerJoin('chats', 'chats.id', 'chatId')
    .select(['chatId', 'seq', 'side', 'userId', 'messages.createdAt'])
    .select(
      sql<string>`case when ${isReadableBy(reader)} then substr(text, 1, ${sql.lit(PREVIEW_LENGTH)}) else '' end`.as(
        'text',
      ),
    )
    .where((eb) => eb.or(rows.map(({ id, lastSeq }) => eb.and({ chatId: id, seq: lastSeq }))))
    .execute();
  return new Map(messages.map(({ chatId, ...message }) => [chatId, message]));
}

async function photosOf(context: Context, reader: Viewer, rows: SeenChat[]): Promise<Map<string, string>> {
  const ofCompany = rows.filter(({ side }) => side === 'company');
  const cards = await readCandidateCards(
    context,
    ofCompany.map(({ seekerId }) => seekerId),
  );
  const photos = new Map<string, string>();
  for (const { id, seekerId } of ofCompany) {
    const url = cards.get(seekerId)?.photoUrl;
    if (url && (await mayMemberSee(context, reader, seekerId))) photos.set(id, url);
  }
  return photos;
}

export async function viewsOf(context: Context, reader: Viewer, rows: SeenChat[]): Promise<Chat[]> {
  const lastMessages = await lastMessagesOf(context, reader, rows);
  const photos = await photosOf(context, reader, rows);
  return rows.map((row) => ({
    id: row.id,
    side: row.side,
    company: {
      id: row.companyId,
      name: row.companyName,
      logoUrl: row.logoFileId && publicImageUrl(context, row.logoFileId),
    },
    seeker: { id: row.seekerId, name: row.seekerName ?? '', photoUrl: photos.get(row.id) ?? null },
    lastMessage: lastMessages.get(row.id) ?? null,
    unreadCount: row.unreadCount ?? 0,
    readSeq: row.readSeq,
    otherReadSeq: row.otherReadSeq,
    hasBlocked: row.blockedAt !== null,
    isBlocked: row.otherBlockedAt !== null,
    updatedAt: row.updatedAt,
  }));
}
