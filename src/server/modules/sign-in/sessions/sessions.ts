import { randomUUID } from 'node:crypto';
import type { FullSession, TokenPair } from '../../../../core/contract/schemas/accounts.js';
import { type Context, timestamp } from '../../../context.js';
import type { Caller, Client } from '../../../http/handler.js';
import { randomToken, sha256 } from '../../../platform/secret.js';
import { lockAccount, refuseSuspended } from '../../accounts/index.js';
import { viewerOf } from '../../companies/index.js';
import { readUser } from '../../profiles/index.js';
import { rememberNetwork } from '../mailbox/address-limits.js';
import { claimsOf, issueAccessToken } from './access-tokens.js';

const IDLE_SECONDS = 30 * 24 * 3600;
const UNREMEMBERED_IDLE_SECONDS = 12 * 3600;

export interface NewSession {
  id?: string;
  userId: string;
  userAgent: string | null;
  /** Both set for a site session. */
  siteId?: string | null;
  origin?: string | null;
  /** False only where someone signed in by password and did not ask to be remembered. */
  isRemembered?: boolean;
}

/** Every way of signing in ends here. */
export async function openSession(
  tx: Context,
  { id = randomUUID(), isRemembered = true, ...details }: NewSession,
): Promise<TokenPair> {
  // Under the lock, so that a suspension at the same moment leaves no session behind.
  await lockAccount(tx, details.userId);
  await refuseSuspended(tx, details.userId);
  const idleSeconds = isRemembered ? IDLE_SECONDS : UNREMEMBERED_IDLE_SECONDS;
  const now = timestamp(tx);
  const session = { ...details, id, generation: 0, idleSeconds };
  const refreshToken = randomToken();
  await tx.db
    .insertInto('sessions')
    .values({ ...session, createdAt: now, lastUsedAt: now, expiresAt: timestamp(tx, session.idleSeconds) })
    .execute();
  await tx.db
    .insertInto('refreshTokens')
    .values({ hash: sha256(refreshToken), sessionId: session.id, generation: 0 })
    .execute();
  return { accessToken: await issueAccessToken(tx, session), refreshToken };
}

export async function openFullSession(
  tx: Context,
  userId: string,
  client: Client,
  isRemembered = true,
): Promise<FullSession> {
  const id = randomUUID();
  const tokens = await openSession(tx, { id, userId, userAgent: client.userAgent, isRemembered });
  const user = await readUser({ ...tx, reader: { id } }, userId);
  await rememberNetwork(tx, client, user.email);
  return { ...tokens, user };
}

export async function endSession(context: Context, sessionId: string): Promise<void> {
  await context.db.deleteFrom('sessions').where('id', '=', sessionId).execute();
  context.afterCommit(() => context.events.publish('session.ended', { sessionId }));
}

/** Signs a person out everywhere, partner sites included. One session can be spared. */
export async function endSessionsOf(tx: Context, userId: string, sparedSessionId = ''): Promise<void> {
  const ended = await tx.db
    .deleteFrom('sessions')
    .where('userId', '=', userId)
    .where('id', '!=', sparedSessionId)
    .returning('id')
    .execute();
  for (const { id } of ended) tx.afterCommit(() => tx.events.publish('session.ended', { sessionId: id }));
}

/** The session's row is read at every call, so that ending a session ends its tokens at once. */
export async function callerOf(context: Context, accessToken: string): Promise<Caller | null> {
  const sessionId = (await claimsOf(context, accessToken))?.sessionId;
  return sessionId ? callerOfSession(context, sessionId) : null;
}

export async function callerOfSession(context: Context, sessionId: string): Promise<Caller | null> {
  const session = await context.db
    .selectFrom('sessions')
    .select(['userId', 'siteId', 'origin'])
    .where('id', '=', sessionId)
    .where('expiresAt', '>', timestamp(context))
    .executeTakeFirst();
  if (!session) return null;

  const { userId, siteId, origin } = session;
  if (siteId !== null && origin !== null) return { kind: 'site', userId, sessionId, siteId, origin };
  return { kind: 'user', sessionId, ...(await viewerOf(context, userId)) };
}
