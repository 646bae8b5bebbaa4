import { randomUUID } from 'node:crypto';
import type { ParsedInput } from '../../../core/contract/route.js';
import type { Message } from '../../../core/contract/schemas/chat.js';
import { announce, type Context, inTransaction, timestamp } from '../../context.js';
import { type RateLimit, spend } from '../../platform/rate-counters.js';
import { invalid, notFound, Refusal } from '../../refusal.js';
import { type ApplicationRow, only } from '../applications/index.js';
import { membersOf, type Viewer } from '../companies/index.js';
import { takeAttachments } from '../files/index.js';
import { isManagedBy } from '../jobs/index.js';
import { mailToApplicant } from './applicant-mail.js';
import { blockingSides } from './blocking.js';
import { ownChat, type OwnChat } from './participants.js';
import { messageViews, selectMessages } from './read-messages.js';
import type { MessageRow } from './tables.js';
import { noteUnread } from './unread-mail.js';

const MESSAGES: RateLimit = { what: 'messages', max: 120, perSeconds: 60 };

export async function assertTakesMessages(
  tx: Context,
  { companyId, seekerId, side }: OwnChat,
): Promise<void> {
  const blocking = await blockingSides(tx, companyId, seekerId);
  if (blocking.includes(side)) throw new Refusal('conflict', 'This chat is blocked. Unblock it to write.');
  if (blocking.length > 0) throw new Refusal('conflict', 'The other side has blocked this chat.');
  if (side === 'seeker' && (await membersOf(tx, companyId)).length === 0)
    throw new Refusal('conflict', 'Nobody works at this company any more.');
}

/** The application that a message is about: the one that is named, or that the chat was last about, or else the latest. */
async function subjectOf(
  tx: Context,
  sender: Viewer,
  chat: OwnChat,
  applicationId?: string | null,
): Promise<ApplicationRow | undefined> {
  let ofPair = tx.db
    .selectFrom('applications')
    .selectAll()
    .where('companyId', '=', chat.companyId)
    .where('userId', '=', chat.seekerId);
  if (chat.side === 'company') ofPair = ofPair.where(isManagedBy(sender, 'applications'));
  const all = await ofPair.orderBy('createdAt', 'desc').execute();
  if (applicationId) {
    const named = all.find(({ id }) => id === applicationId);
    if (!named) throw notFound('application');
    return named;
  }

  // Someone who was added to a further job, and has not been told, is not writing about that one.
  const known = all.filter(({ isAware }) => isAware);
  const meant = known.length > 0 || chat.side === 'seeker' ? known : all;
  const live = meant.filter(({ withdrawnAt }) => !withdrawnAt);
  const last = await tx.db
    .selectFrom('messages')
    .select(['jobId', 'createdAt'])
    .where('chatId', '=', chat.id)
    .where('seq', '=', chat.lastSeq)
    .executeTakeFirst();
  return (
    live.find(({ jobId, createdAt }) => !last || createdAt > last.createdAt || jobId === last.jobId) ??
    live[0] ??
    meant[0]
  );
}

export type NewMessage = Pick<MessageRow, 'userId' | 'text' | 'jobId'> &
  Partial<Pick<MessageRow, 'clientId' | 'isByMail' | 'remark'>>;

/** Adds a message to a locked chat, from that side, and returns its id. */
export async function appendMessage(
  tx: Context,
  chat: OwnChat,
  message: NewMessage,
  fileIds: string[],
): Promise<string> {
  const [id, chatId, seq, createdAt] = [randomUUID(), chat.id, chat.lastSeq + 1, timestamp(tx)];
  await tx.db
    .insertInto('messages')
    .values({ isByMail: 0, ...message, id, chatId, seq, side: chat.side, createdAt })
    .execute();
  if (fileIds.length > 0)
    await tx.db
      .insertInto('messageFiles')
      .values(fileIds.map((fileId, index) => ({ messageId: id, seq: index, fileId })))
      .execute();
  await tx.db
    .updateTable('chats')
    .set({ lastSeq: seq, updatedAt: createdAt })
    .where('id', '=', chatId)
    .execute();
  await tx.db.deleteFrom('hiddenChats').where('chatId', '=', chatId).execute();
  announce(tx, 'message.created', {
    messageId: id,
    companyId: chat.companyId,
    jobId: message.jobId,
    userId: chat.seekerId,
  });
  return id;
}

export function sendMessage(
  context: Context,
  sender: Viewer,
  { chatId, text, clientId, fileIds, applicationId }: ParsedInput<'sendMessage'>,
): Promise<Message> {
  if (!text && fileIds.length === 0) throw invalid({ text: 'Write a message.' });
  return inTransaction(context, async (tx) => {
    const chat = await ownChat(tx, sender, chatId);
    const { userId } = sender;
    const earlier =
      clientId &&
      (await selectMessages(tx)
        .where((eb) => eb.and({ userId, chatId, clientId }))
        .executeTakeFirst());
    if (earlier) return only(await messageViews(tx, sender, [earlier]));

    await assertTakesMessages(tx, chat);
    await spend(tx, MESSAGES, userId);
    const subject = await subjectOf(tx, sender, chat, applicationId);
    await takeAttachments(tx, sender, fileIds, chat.side === 'company');
    const id = await appendMessage(
      tx,
      chat,
      { userId, clientId, text, jobId: subject?.jobId ?? null },
      fileIds,
    );

    if (chat.side === 'company' && subject && !subject.withdrawnAt)
      await mailToApplicant(tx, chat, subject, id);
    else await noteUnread(tx, chat, chat.side === 'seeker' ? 'company' : 'seeker');
    return only(await messageViews(tx, sender, await selectMessages(tx).where('id', '=', id).execute()));
  });
}
