import { type RawBuilder, sql } from 'kysely';

/** The full name of the account whose id a column holds; null where there is no such account. */
export function nameOf(idColumn: string): RawBuilder<string | null> {
  return sql`(select trim(named.first_name || ' ' || named.last_name) from users as named where named.id = ${sql.ref(idColumn)})`;
}
