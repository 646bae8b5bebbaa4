import { randomUUID } from 'node:crypto';
import type { ParsedInput } from '../../../core/contract/route.js';
import type { ChatSide } from '../../../core/contract/schemas/chat.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { countOf } from '../../platform/database/count.js';
import { type RateLimit, spend } from '../../platform/rate-counters.js';
import { invalid, notFound } from '../../refusal.js';
import { lockAccount } from '../accounts/index.js';
import { recordOutreach } from '../billing/index.js';
import { membershipOf, type Viewer } from '../companies/index.js';
import { isManagedBy } from '../jobs/index.js';
import { mayMemberSee } from '../profiles/index.js';
import { announceChat, managesChat, ownChat } from './participants.js';
import type { ChatRow } from './tables.js';

const NEW_CHATS: RateLimit = { what: 'new chats', max: 200, perSeconds: 3600 };

type Pair = Pick<ChatRow, 'companyId' | 'seekerId'>;

function findChat(context: Context, pair: Pair): Promise<ChatRow | undefined> {
  return context.db
    .selectFrom('chats')
    .selectAll()
    .where((eb) => eb.and(pair))
    .executeTakeFirst();
}

function applicationsOf(
  context: Context,
  { companyId, seekerId }: Pair,
): Promise<{ withdrawnAt: string | null }[]> {
  return context.db
    .selectFrom('applications')
    .select('withdrawnAt')
    .where((eb) => eb.and({ companyId, userId: seekerId }))
    .execute();
}

async function hasMessages(context: Context, pair: Pair): Promise<boolean> {
  return Boolean((await findChat(context, pair))?.lastSeq);
}

async function pairAsCompany(context: Context, opener: Viewer, seekerId?: string): Promise<Pair | null> {
  const { companyId } = opener;
  if (!companyId || !seekerId) return null;
  const pair = { companyId, seekerId };
  if ((await membershipOf(context, seekerId))?.companyId === companyId) return null;
  const managed = context.db
    .selectFrom('applications')
    .where('userId', '=', seekerId)
    .where(isManagedBy(opener, 'applications'))
    .where('withdrawnAt', 'is', null);
  const chat = await findChat(context, pair);
  const mayWrite =
    (chat?.lastSeq && (await managesChat(context, opener, chat.id))) ||
    (await mayMemberSee(context, opener, seekerId)) ||
    // Someone who applied on a partner's site shares no profile, and still expects an answer.
    (await countOf(managed)) > 0;
  return mayWrite ? pair : null;
}

async function pairAsSeeker(
  context: Context,
  seeker: Viewer,
  target: ParsedInput<'createChat'>,
): Promise<Pair | null> {
  const companyId = target.userId
    ? (await membershipOf(context, target.userId))?.companyId
    : target.companyId;
  if (!companyId || companyId === seeker.companyId) return null;
  const pair = { companyId, seekerId: seeker.userId };
  const mayWrite =
    (await hasMessages(context, pair)) ||
    (await applicationsOf(context, pair)).length > 0 ||
    (await context.ask.hasInvited(context, companyId, seeker.userId));
  return mayWrite ? pair : null;
}

async function insertChat(tx: Context, opener: Viewer, pair: Pair): Promise<string> {
  await spend(tx, NEW_CHATS, opener.userId);
  const [id, now] = [randomUUID(), timestamp(tx)];
  const sides: ChatSide[] = ['company', 'seeker'];
  await tx.db
    .insertInto('chats')
    .values({ id, ...pair, lastSeq: 0, createdAt: now, updatedAt: now })
    .execute();
  await tx.db
    .insertInto('chatSides')
    .values(sides.map((side) => ({ chatId: id, side, readSeq: 0 })))
    .execute();
  if (pair.seekerId !== opener.userId && (await applicationsOf(tx, pair)).length === 0)
    await recordOutreach(tx, pair.companyId, 'chat');
  return id;
}

export async function ensureChat(tx: Context, opener: Viewer, pair: Pair): Promise<string> {
  await lockAccount(tx, pair.seekerId);
  return (await findChat(tx, pair))?.id ?? insertChat(tx, opener, pair);
}

/** Returns the chat's id. Someone who may not be written to answers as an unknown id does. */
export async function openChat(
  context: Context,
  opener: Viewer,
  target: ParsedInput<'createChat'>,
): Promise<string> {
  if (!target.userId === !target.companyId) throw invalid({ userId: 'Give either userId or companyId.' });
  const pair =
    (target.side === 'seeker' ? null : await pairAsCompany(context, opener, target.userId)) ??
    (target.side === 'company' ? null : await pairAsSeeker(context, opener, target));
  if (!pair) throw notFound('person or company that you can write to');

  return inTransaction(context, async (tx) => {
    const id = await ensureChat(tx, opener, pair);
    const chat = await ownChat(tx, opener, id);
    await tx.db
      .updateTable('chatSides')
      .set({ openedAt: timestamp(tx) })
      .where((eb) => eb.and({ chatId: id, side: chat.side }))
      .execute();
    await tx.db
      .deleteFrom('hiddenChats')
      .where('chatId', '=', id)
      .where('userId', '=', opener.userId)
      .execute();
    announceChat(tx, chat, false);
    return id;
  });
}

export function hideChat(context: Context, person: Viewer, chatId: string): Promise<void> {
  return inTransaction(context, async (tx) => {
    const chat = await ownChat(tx, person, chatId);
    await tx.db
      .insertInto('hiddenChats')
      .values({ chatId, userId: person.userId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    announceChat(tx, chat, false);
  });
}
