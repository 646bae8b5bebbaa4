import { sql } from 'kysely';
import type { Context } from '../../context.js';

const STAMPS = {
  // The first number moves with other processes' commits, the second with this one's writes.
  sqlite: sql<{ stamp: string }>`
    select data_version || ' ' || total_changes() as stamp from pragma_data_version`,
  postgres: sql<{ stamp: string }>`select pg_current_snapshot()::text as stamp`,
};

/**
 * Gives a way to ask for a text that stays the same only while nobody, in any process, writes to the database.
 * Callers that wait together share one query, but never one that began before they asked.
 */
export function changeStamps(context: Context): () => Promise<string> {
  const query = STAMPS[context.engine].compile(context.db);
  let next: Promise<string> | null = null;
  return () =>
    (next ??= new Promise(setImmediate).then(async () => {
      next = null;
      const { rows } = await context.db.executeQuery(query);
      return String(rows[0]?.stamp);
    }));
}
