import { type SelectQueryBuilder, sql } from 'kysely';
import { invalid, type Refusal } from '../../refusal.js';

export interface PageRequest {
  limit: number;
  lastKey?: string | null;
}

export interface RowPage<Row> {
  rows: Row[];
  count: number;
  lastKey: string | null;
}

export function wrongLastKey(): Refusal {
  return invalid({ lastKey: 'Send the lastKey of the page before, unchanged.' });
}

function readKey(lastKey: string): [instant: string, id: string] {
  const [, instant, id] =
    /^([\d:.TZ-]{24}) ([\da-f-]{36})$/.exec(Buffer.from(lastKey, 'base64url').toString()) ?? [];
  if (!instant || !id) throw wrongLastKey();
  return [instant, id];
}

/** One page of a query, newest first. The key names a row, so rows that arrive meanwhile shift nothing. */
export async function pageOf<
  Schema,
  Table extends keyof Schema,
  Row extends { id: string; createdAt: string },
>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  table: Table & string,
  { limit, lastKey }: PageRequest,
): Promise<RowPage<Row>> {
  const createdAt = sql.ref(`${table}.createdAt`);
  const id = sql.ref(`${table}.id`);
  const rest = lastKey
    ? query.where(sql<boolean>`(${createdAt}, ${id}) < (${sql.join(readKey(lastKey))})`)
    : query;
  const found = await rest
    .orderBy(createdAt, 'desc')
    .orderBy(id, 'desc')
    .limit(limit + 1)
    .execute();
  const total = await query
    .clearSelect()
    .select(sql<number>`count(*)`.as('count'))
    .$castTo<{ count: number }>()
    .execute();

  const rows = found.slice(0, limit);
  const last = found.length > limit ? rows.at(-1) : undefined;
  return {
    rows,
    count: total[0]?.count ?? 0,
    lastKey: last ? Buffer.from(`${last.createdAt} ${last.id}`).toString('base64url') : null,
  };
}
