import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';

/**
 * A condition that is checked row by row, and never leads the plan. SQLite knows no table's size, and would walk all of a
 * company's rows to find a few by their ids.
 */
export function unindexed(condition: Expression<SqlBool>): RawBuilder<SqlBool> {
  return sql`(${condition}) is true`;
}
