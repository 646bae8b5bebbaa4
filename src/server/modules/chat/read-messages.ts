import { type SelectQueryBuilder, sql } from 'kysely';
import type { ParsedInput, Reply } from '../../../core/contract/route.js';
import type { Message } from '../../../core/contract/schemas/chat.js';
import type { Context } from '../../context.js';
import { wrongLastKey } from '../../platform/database/paging.js';
import type { Tables } from '../../platform/database/schema.js';
import { setOf } from '../../platform/database/text-filter.js';
import { nameOf } from '../accounts/index.js';
import type { Viewer } from '../companies/index.js';
import { type FileRow, withLink } from '../files/index.js';
import { isManagedBy, rolesOf } from '../jobs/index.js';
import { ownChat } from './participants.js';
import type { MessageRow } from './tables.js';
import { isReadableBy } from './views.js';

export interface ReadMessage extends MessageRow {
  seekerId: string;
  senderName: string | null;
}

export function selectMessages(context: Context): SelectQueryBuilder<Tables, 'messages', ReadMessage> {
  return context.db
    .selectFrom('messages')
    .selectAll('messages')
    .select(nameOf('messages.userId').as('senderName'))
    .select(sql<string>`(select seeker_id from chats where chats.id = messages.chat_id)`.as('seekerId'));
}

export async function attachmentsOf(
  context: Context,
  messageIds: string[],
): Promise<(FileRow & { messageId: string })[]> {
  return context.db
    .selectFrom('messageFiles')
    .innerJoin('files', 'files.id', 'fileId')
    .selectAll('files')
    .select('messageId')
    .where('messageId', 'in', setOf(context.engine, messageIds))
    .orderBy('seq')
    .execute();
}

/** For one who may read it. Its links are for the context's reader. */
export function messageView(context: Context, readerId: string, row: ReadMessage, files: FileRow[]): Message {
  const { id, chatId, seq, side, userId, senderName, clientId, text, createdAt, remark } = row;
  return {
    ...{ id, chatId, seq, side, userId, senderName, clientId, text, createdAt, remark },
    files: files.map((file) => withLink(context, file)),
    isByMail: row.isByMail === 1,
    bounce: readerId === row.seekerId ? null : row.bounce,
  };
}

/** A message about another's job keeps its place, as `seq` has no gaps. */
export async function messageViews(
  context: Context,
  reader: Viewer,
  rows: ReadMessage[],
): Promise<Message[]> {
  const files = await attachmentsOf(
    context,
    rows.map(({ id }) => id),
  );
  const roleOf = await rolesOf(context, reader);
  return rows.map((row) =>
    row.seekerId === reader.userId || roleOf(row.jobId) === 'manager'
      ? messageView(
          context,
          reader.userId,
          row,
          files.filter(({ messageId }) => messageId === row.id),
        )
      : {
          ...messageView(context, reader.userId, { ...row, text: '', remark: null, bounce: null }, []),
          isWithheld: true,
        },
  );
}

export async function mayReadAttachment({ db }: Context, reader: Viewer, fileId: string): Promise<boolean> {
  const attached = db
    .selectFrom('messageFiles')
    .innerJoin('messages', 'messages.id', 'messageId')
    .innerJoin('chats', 'chats.id', 'chatId')
    .select('fileId')
    .where('fileId', '=', fileId)
    .where((eb) => eb('chats.seekerId', '=', reader.userId).or(isManagedBy(reader, 'chats')))
    .where(isReadableBy(reader));
  return Boolean(await attached.executeTakeFirst());
}

export async function listMessages(
  context: Context,
  reader: Viewer,
  { chatId, afterSeq, limit, lastKey }: ParsedInput<'listMessages'>,
): Promise<Reply<'listMessages'>> {
  const { lastSeq } = await ownChat(context, reader, chatId);
  if (lastKey && !/^\d{1,9}$/.test(lastKey)) throw wrongLastKey();

  const ofChat = selectMessages(context)
    .where('chatId', '=', chatId)
    .limit(limit + 1);
  const isForward = typeof afterSeq === 'number';
  const found = await (
    isForward
      ? ofChat.where('seq', '>', Math.max(afterSeq, Number(lastKey ?? 0))).orderBy('seq')
      : ofChat.where('seq', '<', lastKey ? Number(lastKey) : lastSeq + 1).orderBy('seq', 'desc')
  ).execute();

  const messages = found.slice(0, limit);
  const last = found.length > limit ? messages.at(-1) : undefined;
  return {
    messages: await messageViews(context, reader, isForward ? messages : messages.reverse()),
    count: Math.max(0, lastSeq - (afterSeq ?? 0)),
    lastKey: last ? String(last.seq) : null,
  };
}

export async function countSentMessages(context: Context, userId: string): Promise<number> {
  const { count } = await context.db
    .selectFrom('messages')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('userId', '=', userId)
    .executeTakeFirstOrThrow();
  return count;
}
