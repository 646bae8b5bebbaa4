import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { announce, type Context } from '../../context.js';
import type { HeldCandidate } from '../../module-part.js';
import { nameOf } from '../accounts/index.js';
import { attachmentsOf } from './read-messages.js';

interface Conversation {
  company: string;
  messages: { from: string | null; text: string; createdAt: string; fileIds: string[] }[];
}

async function conversationsWhere(context: Context, condition: RawBuilder<SqlBool>): Promise<Conversation[]> {
  const rows = await context.db
    .selectFrom('messages')
    .innerJoin('chats', 'chats.id', 'chatId')
    .innerJoin('companies', 'companies.id', 'chats.companyId')
    .select(['messages.id', 'chatId', 'companies.name as company', 'text', 'messages.createdAt'])
    .select(nameOf('messages.userId').as('from'))
    .where(condition)
    .orderBy('chats.createdAt')
    .orderBy('seq')
    .execute();
  const files = await attachmentsOf(
    context,
    rows.map(({ id }) => id),
  );
  const conversations = new Map<string, Conversation>();
  for (const { id, chatId, company, ...message } of rows) {
    const conversation = conversations.get(chatId) ?? { company, messages: [] };
    conversation.messages.push({
      ...message,
      fileIds: files.filter(({ messageId }) => messageId === id).map((file) => file.id),
    });
    conversations.set(chatId, conversation);
  }
  return [...conversations.values()];
}

/** A person's chats as a seeker in full, and of their company's chats only what they wrote. */
export function conversationsOf(context: Context, userId: string): Promise<Conversation[]> {
  return conversationsWhere(
    context,
    sql`(messages.user_id = ${userId} or chat_id in (select id from chats where seeker_id = ${userId}))`,
  );
}

export async function conversationsWith(
  context: Context,
  { companyId, userIds, fileIds }: HeldCandidate,
): Promise<Conversation[]> {
  const conversations = await conversationsWhere(
    context,
    sql`chats.company_id = ${companyId} and seeker_id in (${sql.join(userIds)})`,
  );
  for (const { messages } of conversations)
    for (const id of messages.flatMap((message) => message.fileIds)) fileIds.add(id);
  return conversations;
}

export function attachmentsSentTo({ db }: Context, userId: string): Promise<{ fileId: string }[]> {
  return db
    .selectFrom('messageFiles')
    .innerJoin('messages', 'messages.id', 'messageId')
    .innerJoin('chats', 'chats.id', 'chatId')
    .select('fileId')
    .where('seekerId', '=', userId)
    .execute();
}

export async function eraseChatsWith(tx: Context, { companyId, userIds }: HeldCandidate): Promise<void> {
  const erased = await tx.db
    .deleteFrom('chats')
    .where('companyId', '=', companyId)
    .where('seekerId', 'in', userIds)
    .returning(['id', 'seekerId'])
    .execute();
  for (const { id, seekerId } of erased)
    announce(tx, 'chat.updated', { chatId: id, companyId, userId: seekerId });
}
