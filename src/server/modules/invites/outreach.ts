import { randomUUID } from 'node:crypto';
import { type Context, timestamp } from '../../context.js';
import { requireRoom } from '../billing/allowances.js';
import type { InviteTables } from './tables.js';

/** Notes an invite, or a new chat with someone who hasn't applied: what plans count by the month. Past the plan's limit it refuses. */
export async function recordOutreach(
  tx: Context,
  companyId: string,
  kind: InviteTables['outreach']['kind'],
): Promise<void> {
  await requireRoom(tx, companyId, kind === 'invite' ? 'invites' : 'chats');
  await tx.db
    .insertInto('outreach')
    .values({ id: randomUUID(), companyId, kind, createdAt: timestamp(tx) })
    .execute();
}
