import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../../context.js';
import { type Condition, engineOf, type EntryTable, type Lookup, type PageLookup } from './engine/engine.js';
import { allTogether, type Match } from './engine/match.js';

/** Narrows a search, by terms or by columns. */
export interface Filter {
  match?: Match | null;
  condition?: Condition;
  /** Says of a row what `match` does, where a column can. */
  check?: Condition;
  /** Says the same of a facet's values, where names are compared as SQL cannot. */
  accepts?: (values: string) => boolean;
  /** No entry with a smaller key passes, so a walk from the newest can stop there. */
  firstKey?: number;
}

/** The entries that a caller may find at all. Nothing outside it shapes a reply, not even a spelling. */
export interface Scope {
  reader: Context;
  table: EntryTable;
  limits: Filter[];
}

/** Parts the values of a column that holds several, and those that a sample gathers. */
export const SEPARATOR = '\n';

export interface Sample {
  size: number;
  /** For each column, the values of all rows in one text: reading a thousand rows costs more than finding them. */
  values: Record<string, string | null>;
}

export function narrowing({ table, limits }: Scope, filters: Filter[]): Omit<Lookup, 'select' | 'limit'> {
  const every = [...limits, ...filters];
  const all = every.flatMap(({ match }) => match ?? []);
  return {
    table,
    match: all.length > 0 ? allTogether(all) : null,
    conditions: every.flatMap(({ condition }) => condition ?? []),
    firstKey: Math.max(0, ...every.map(({ firstKey = 0 }) => firstKey)),
  };
}

export function newestEntries(
  scope: Scope,
  filters: Filter[],
  page: Pick<PageLookup, 'limit' | 'below' | 'mayBeCommon' | 'isAmongFew'>,
): Promise<{ id: string; key: number }[]> {
  const lookup = { ...narrowing(scope, filters), ...page, select: sql`entry.id, entry.key` };
  return engineOf(scope.reader).newest(scope.reader, lookup);
}

export async function sampleEntries(
  scope: Scope,
  filters: Filter[],
  columns: Record<string, { select: RawBuilder<unknown> }>,
  limit: number,
): Promise<Sample> {
  const selected = Object.entries(columns).map(([name, { select }]) => sql`${select} as ${sql.ref(name)}`);
  const gathered = Object.keys(columns).map(
    (name) => sql`string_agg(${sql.ref(name)}, ${SEPARATOR}) as ${sql.ref(name)}`,
  );
  const select = sql.join([sql`entry.key`, ...selected]);
  const found = engineOf(scope.reader).some({ ...narrowing(scope, filters), select, limit });
  const { rows } = await sql<Sample['values']>`
    select ${sql.join([sql`count(*) as size`, ...gathered])} from (${found}) as found`.execute(
    scope.reader.db,
  );
  const { size, ...values } = rows[0] ?? {};
  return { size: Number(size), values };
}

export async function countUpTo(scope: Scope, match: Match, limit: number): Promise<number> {
  return (await sampleEntries(scope, [{ match }], {}, limit)).size;
}
