import { randomUUID } from 'node:crypto';
import type { TokenPair } from '../../../core/contract/schemas/accounts.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import type { Caller } from '../../http/handler.js';
import { locked } from '../../platform/database/locking.js';
import { randomToken, sha256, sign } from '../../platform/secret.js';
import { Refusal } from '../../refusal.js';
import { membershipOf } from '../companies/membership.js';
import { issueAccessToken, sessionIdIn } from './access-tokens.js';
import type { AccountTables } from './tables.js';

const IDLE_SECONDS = 30 * 24 * 3600;

export interface NewSession {
  userId: string;
  userAgent: string | null;
  /** Both set for a site session. */
  siteId?: string | null;
  origin?: string | null;
}

export async function openSession(tx: Context, details: NewSession): Promise<TokenPair> {
  const now = timestamp(tx);
  const session = { ...details, id: randomUUID(), generation: 0, idleSeconds: IDLE_SECONDS };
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

export async function endSession(context: Context, sessionId: string): Promise<void> {
  await context.db.deleteFrom('sessions').where('id', '=', sessionId).execute();
  context.afterCommit(() => context.events.publish('session.ended', { sessionId }));
}

/** Signs a person out everywhere, partner sites included, but for the session that is spared. */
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
  const sessionId = await sessionIdIn(context, accessToken);
  if (!sessionId) return null;
  const session = await context.db
    .selectFrom('sessions')
    .select(['userId', 'siteId', 'origin'])
    .where('id', '=', sessionId)
    .executeTakeFirst();
  if (!session) return null;

  const { userId, siteId, origin } = session;
  if (siteId !== null && origin !== null) return { kind: 'site', userId, sessionId, siteId, origin };
  return {
    kind: 'user',
    userId,
    sessionId,
    companyId: (await membershipOf(context, userId))?.companyId ?? null,
  };
}

interface PresentedToken {
  session: AccountTables['sessions'];
  /** How many times the token has been replaced. */
  age: number;
}

async function findToken(context: Context, refreshToken: string): Promise<PresentedToken | null> {
  const token = await context.db
    .selectFrom('refreshTokens')
    .selectAll()
    .where('hash', '=', sha256(refreshToken))
    .executeTakeFirst();
  if (!token) return null;
  const live = context.db
    .selectFrom('sessions')
    .selectAll()
    .where('id', '=', token.sessionId)
    .where('expiresAt', '>', timestamp(context));
  const session = await locked(context, live).executeTakeFirst();
  return session ? { session, age: session.generation - token.generation } : null;
}

export async function isRefreshTokenGood(context: Context, refreshToken: string): Promise<boolean> {
  const found = await findToken(context, refreshToken);
  return found !== null && found.age <= 1;
}

/**
 * The successor is derived, not drawn, so two tabs that send the same token get the same one.
 * A token older than that can only be a stolen copy, and ends the session.
 */
export async function rotateRefreshToken(
  context: Context,
  refreshToken: string,
  origin: string,
): Promise<TokenPair> {
  const pair = await inTransaction(context, async (tx) => {
    const found = await findToken(tx, refreshToken);
    if (!found) return null;
    const { session, age } = found;
    if (session.origin !== null && session.origin !== origin) {
      throw new Refusal('origin_not_allowed', 'This session belongs to another site.');
    }
    if (age > 1) {
      await endSession(tx, session.id);
      return null;
    }

    const successor = sign(tx.secret, 'refresh-token', refreshToken);
    if (age === 0) {
      const generation = session.generation + 1;
      await tx.db
        .insertInto('refreshTokens')
        .values({ hash: sha256(successor), sessionId: session.id, generation })
        .execute();
      await tx.db
        .updateTable('sessions')
        .set({ generation, lastUsedAt: timestamp(tx), expiresAt: timestamp(tx, session.idleSeconds) })
        .where('id', '=', session.id)
        .execute();
    }
    return { accessToken: await issueAccessToken(tx, session), refreshToken: successor };
  });
  if (!pair) throw new Refusal('unauthenticated', 'Your session has ended. Sign in again.');
  return pair;
}
