import { type RawBuilder, sql, type SqlBool } from 'kysely';
import type { Condition } from './engine.js';

export function allOf(conditions: Condition[]): RawBuilder<SqlBool> {
  const each = conditions.map((condition) => sql`(${condition})`);
  return each.length > 0 ? sql`${sql.join(each, sql` and `)}` : sql`true`;
}
