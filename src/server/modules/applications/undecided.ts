import { sql } from 'kysely';
import type { Context } from '../../context.js';
import { locked } from '../../platform/database/locking.js';
import type { ApplicationRow } from './tables.js';

/** Spelt as the partial index is, because SQLite does not match one against bound values. */
export const IS_UNDECIDED = sql<boolean>`applications.status in ('new', 'shortlisted') and withdrawn_at is null and closed_at is null`;

/** Locks in the order of ids, as every decision does, so that two can't wait for each other. */
export function lockUndecided(tx: Context, jobId: string): Promise<ApplicationRow[]> {
  const undecided = tx.db
    .selectFrom('applications')
    .selectAll()
    .where('jobId', '=', jobId)
    .where(IS_UNDECIDED);
  return locked(tx, undecided.orderBy('id')).execute();
}
