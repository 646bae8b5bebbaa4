import { type RawBuilder, type SelectQueryBuilder, sql, type SqlBool } from 'kysely';
import { hasAllWords, searchWords } from '../../../core/domain/fold-text.js';
import { containing } from './like.js';
import type { Engine } from './schema.js';

/** A subquery of these values. It takes one parameter, however many they are. */
export function setOf(engine: Engine, values: string[]): RawBuilder<string> {
  return engine === 'postgres'
    ? sql`(select unnest(${values}::text[]))`
    : sql`(select value from json_each(${JSON.stringify(values)}))`;
}

/**
 * A condition for the rows of `rows` whose `text` has each word of `query`.
 * Neither engine folds text as we do, so it judges only plain ASCII, and the other texts are read and judged here.
 */
export async function havingWords<Schema, Table extends keyof Schema, Row>(
  engine: Engine,
  rows: SelectQueryBuilder<Schema, Table, Row>,
  text: RawBuilder<unknown>,
  query: string,
): Promise<RawBuilder<SqlBool>> {
  const words = searchWords(query);
  const needsFolding = sql<boolean>`(octet_length(${text}) <> length(${text}) or ${text} like '%&%')`;
  const others = await rows
    .clearSelect()
    .select(text.as('text'))
    .distinct()
    .where(needsFolding)
    .$castTo<{ text: string }>()
    .execute();
  const matching = others.map((row) => row.text).filter((other) => hasAllWords(other, words));
  const likes = words.map((word) => sql`lower(${text}) like ${containing(word)} escape '!'`);
  return sql`case when ${needsFolding} then ${text} in ${setOf(engine, matching)}
    else ${sql.join([sql`true`, ...likes], sql` and `)} end`;
}
