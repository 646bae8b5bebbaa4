import { type RawBuilder, sql, type SqlBool } from 'kysely';
import type { Context } from '../../context.js';
import { Refusal } from '../../refusal.js';

/** A condition on the column that holds an account's id. */
export function isInGoodStanding(userIdColumn: string): RawBuilder<SqlBool> {
  return sql`not exists (select 1 from users where users.id = ${sql.ref(userIdColumn)} and suspended_at is not null)`;
}

export async function isSuspended({ db }: Context, userId: string): Promise<boolean> {
  const user = await db.selectFrom('users').select('suspendedAt').where('id', '=', userId).executeTakeFirst();
  return Boolean(user?.suspendedAt);
}

/** The reason goes by mail only, because a partner's scripts can read this answer. */
export async function refuseSuspended(context: Context, userId: string): Promise<void> {
  if (await isSuspended(context, userId))
    throw new Refusal(
      'account_suspended',
      "This account is suspended. The site's operator has mailed the reason to its address.",
    );
}
