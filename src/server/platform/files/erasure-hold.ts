import { randomUUID } from 'node:crypto';
import { type Context, timestamp } from '../../context.js';
import type { Db } from '../database/schema.js';

/** The hold of a process that died lapses after this. */
const LEASE_MS = 300_000;

export async function isErasureHeld(context: Context): Promise<boolean> {
  const live = context.db.selectFrom('erasureHolds').select('id').where('expiresAt', '>', timestamp(context));
  return Boolean(await live.executeTakeFirst());
}

/** While `work` runs, no process erases the bytes of a file whose row was there when it began. */
export async function withErasureHeld<Result>(db: Db, work: () => Promise<Result>): Promise<Result> {
  const id = randomUUID();
  const lease = (): { expiresAt: string } => ({ expiresAt: new Date(Date.now() + LEASE_MS).toISOString() });
  await db.deleteFrom('erasureHolds').where('expiresAt', '<', new Date().toISOString()).execute();
  await db
    .insertInto('erasureHolds')
    .values({ id, ...lease() })
    .execute();
  // A renewal that fails has four more chances, and a hold that is left behind lapses.
  const renew = (): Promise<unknown> =>
    db.updateTable('erasureHolds').set(lease()).where('id', '=', id).execute();
  const renewing = setInterval(() => void renew().catch(() => undefined), LEASE_MS / 5);
  try {
    return await work();
  } finally {
    clearInterval(renewing);
    await db
      .deleteFrom('erasureHolds')
      .where('id', '=', id)
      .execute()
      .catch(() => undefined);
  }
}
