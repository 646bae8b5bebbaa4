import { type Context, timestamp } from '../../context.js';
import type { UserCaller } from '../../http/handler.js';
import { Refusal } from '../../refusal.js';

const FRESH_SECONDS = 15 * 60;

/** Refuses a session whose holder has not just proved the mailbox again. */
export async function requireFreshProof(context: Context, caller: UserCaller): Promise<void> {
  const proved = await context.db
    .selectFrom('sessions')
    .select('id')
    .where('id', '=', caller.sessionId)
    .where('provedAt', '>', timestamp(context, -FRESH_SECONDS))
    .executeTakeFirst();
  if (!proved) throw new Refusal('forbidden', 'First confirm that it is you, with a code from your email.');
}
