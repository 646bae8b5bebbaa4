import { randomUUID } from 'node:crypto';
import type { Reply } from '../../../core/contract/route.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import type { KeyCaller } from '../../http/handler.js';
import { pageOf, type PageRequest } from '../../platform/database/paging.js';
import { randomToken, sha256 } from '../../platform/secret.js';
import { notFound } from '../../refusal.js';
import { refuseSuspended } from '../accounts/index.js';
import { membershipOf, membersOf } from '../companies/index.js';

export const SECRET_KEY_PREFIX = 'fhk_';

async function memberIds(context: Context, companyId: string): Promise<string[]> {
  return (await membersOf(context, companyId)).map(({ userId }) => userId);
}

export async function createSecretKey(
  context: Context,
  userId: string,
  name: string,
): Promise<Reply<'createSecretKey'>> {
  const secret = SECRET_KEY_PREFIX + randomToken();
  const secretKey = {
    id: randomUUID(),
    name,
    ending: secret.slice(-4),
    createdAt: timestamp(context),
    lastUsedAt: null,
  };
  await inTransaction(context, ({ db }) =>
    db
      .insertInto('secretKeys')
      .values({ ...secretKey, userId, hash: sha256(secret) })
      .execute(),
  );
  return { secretKey, secret };
}

export async function listSecretKeys(
  context: Context,
  companyId: string,
  request: PageRequest,
): Promise<Reply<'listSecretKeys'>> {
  const keys = context.db
    .selectFrom('secretKeys')
    .select(['id', 'name', 'ending', 'createdAt', 'lastUsedAt'])
    .where('userId', 'in', await memberIds(context, companyId));
  const { rows, ...page } = await pageOf(keys, 'secretKeys', request);
  return { secretKeys: rows, ...page };
}

export async function revokeSecretKey(context: Context, companyId: string, id: string): Promise<void> {
  const { numDeletedRows } = await context.db
    .deleteFrom('secretKeys')
    .where('id', '=', id)
    .where('userId', 'in', await memberIds(context, companyId))
    .executeTakeFirst();
  if (numDeletedRows === 0n) throw notFound('key');
}

async function callerWith(context: Context, column: 'id' | 'hash', value: string): Promise<KeyCaller | null> {
  const key = await context.db
    .selectFrom('secretKeys')
    .selectAll()
    .where(column, '=', value)
    .executeTakeFirst();
  const membership = key && (await membershipOf(context, key.userId));
  if (!key || membership?.access !== 'admin') return null;
  await refuseSuspended(context, key.userId);
  // To the minute, so that reading doesn't cost a write each time.
  if ((key.lastUsedAt ?? '') < timestamp(context, -60)) {
    await context.db
      .updateTable('secretKeys')
      .set({ lastUsedAt: timestamp(context) })
      .where('id', '=', key.id)
      .execute();
  }
  return { kind: 'key', keyId: key.id, userId: key.userId, companyId: membership.companyId, isAdmin: true };
}

export function callerOfKey(context: Context, secret: string): Promise<KeyCaller | null> {
  return callerWith(context, 'hash', sha256(secret));
}

/** An id proves nothing, so it must come from something that we signed. */
export function callerOfKeyId(context: Context, id: string): Promise<KeyCaller | null> {
  return callerWith(context, 'id', id);
}
