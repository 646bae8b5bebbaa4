import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';

/** SQLite knows no table's size, and would walk all of a company's rows by this condition to find a few by their ids. */
export function unindexed(condition: Expression<SqlBool>): RawBuilder<SqlBool> {
  return sql`(${condition}) is true`;
}
