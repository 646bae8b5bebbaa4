import { type SelectQueryBuilder, sql } from 'kysely';
import type { Context } from '../../context.js';

/** Holds the selected rows until the transaction ends. On SQLite a transaction already holds everything. */
export function locked<Schema, Table extends keyof Schema, Row>(
  context: Context,
  query: SelectQueryBuilder<Schema, Table, Row>,
): SelectQueryBuilder<Schema, Table, Row> {
  return context.engine === 'postgres' ? query.forNoKeyUpdate() : query;
}

/** Keeps the selected rows from being deleted until the transaction ends, and holds up nothing else. */
export function pinned<Schema, Table extends keyof Schema, Row>(
  context: Context,
  query: SelectQueryBuilder<Schema, Table, Row>,
): SelectQueryBuilder<Schema, Table, Row> {
  return context.engine === 'postgres' ? query.forKeyShare() : query;
}

/** Keeps the selected rows from changing until the transaction ends. Others may do the same meanwhile. */
export function shared<Schema, Table extends keyof Schema, Row>(
  context: Context,
  query: SelectQueryBuilder<Schema, Table, Row>,
): SelectQueryBuilder<Schema, Table, Row> {
  return context.engine === 'postgres' ? query.forShare() : query;
}

/** Makes the transactions that name the same thing run one after another. Call it before taking any other lock. */
export async function lockName(tx: Context, name: string): Promise<void> {
  if (tx.engine === 'postgres')
    await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(tx.db);
}
