import { type RawBuilder, sql } from 'kysely';
import type { Hours } from '../../../core/contract/schemas/job-fields.js';
import type { Context } from '../../context.js';
import { engineOf, type EntryTable } from './engine/engine.js';

/**
 * Shared hours depend on today's clocks, so they can't be stored. Few entries differ in their hours, though:
 * a search puts each kind to the eligibility rule itself, and filters by the kinds that pass.
 */
export function hoursKey({ timeZone, start, end, minOverlap }: Hours): string {
  return [timeZone, start, end, minOverlap].join(' ');
}

export function hoursOf(key: string): Hours {
  const [timeZone = '', start = '', end = '', minOverlap] = key.split(' ');
  return { timeZone, start, end, minOverlap: Number(minOverlap) };
}

/** Gives a way to name, in SQL, the set of stored hours that pass a test. */
export async function storedHours(
  reader: Context,
  table: EntryTable,
): Promise<(passes: (hours: Hours) => boolean) => RawBuilder<unknown>> {
  // Steps through the index from one value to the next, where "distinct" would read every row.
  const { rows } = await sql<{ hours: string }>`
    with recursive kinds (hours) as (
      select min(hours) from ${sql.table(table)} where hours is not null
      union all
      select (select min(hours) from ${sql.table(table)} where hours > kinds.hours) from kinds where hours is not null
    )
    select hours from kinds where hours is not null`.execute(reader.db);
  return (passes) =>
    engineOf(reader).setOf(rows.map(({ hours }) => hours).filter((key) => passes(hoursOf(key))));
}
