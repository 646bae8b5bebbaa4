import { sql } from 'kysely';
import type { Context } from '../../context.js';
import { type Condition, engineOf, type EntryTable, type Lookup } from './engine/engine.js';
import type { Match } from './engine/match.js';

/** Narrows a search, by terms or by columns. */
export interface Filter {
  match?: Match | null;
  condition?: Condition;
}

/** The entries that a caller may find at all. Nothing outside it shapes a reply, not even a spelling. */
export interface Scope {
  reader: Context;
  table: EntryTable;
  limits: Filter[];
}

export function lookUp<Row>(
  { reader, table, limits }: Scope,
  filters: Filter[],
  wanted: Omit<Lookup, 'table' | 'match' | 'conditions'>,
): Promise<Row[]> {
  const every = [...limits, ...filters];
  const all = every.flatMap(({ match }) => match ?? []);
  return engineOf(reader).find<Row>(reader, {
    ...wanted,
    table,
    match: all.length > 0 ? { all } : null,
    conditions: every.flatMap(({ condition }) => condition ?? []),
  });
}

export async function countUpTo(scope: Scope, match: Match, limit: number): Promise<number> {
  return (await lookUp(scope, [{ match }], { select: sql`entry.key`, limit })).length;
}
