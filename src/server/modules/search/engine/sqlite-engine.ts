import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../../../context.js';
import { setOf } from '../../../platform/database/text-filter.js';
import type { Document } from '../text/document.js';
import { GAP } from '../text/passage-reader.js';
import { allOf } from './conditions.js';
import type { Lookup, PageLookup, SearchEngine } from './engine.js';
import { spell } from './match.js';

const TERMS = { jobEntries: sql`job_terms`, candidateEntries: sql`candidate_terms` };
const PAGES_PER_TIDY = 500;

const FTS5 = {
  phrase: (terms: string[], isPrefix: boolean) => `"${terms.join(' ')}"${isPrefix ? '*' : ''}`,
  and: ' AND ',
  or: ' OR ',
  not: ' NOT ',
};

/** The driver binds every number as a real, and FTS5 seeks only by an integer. */
function integer(value: number): RawBuilder<number> {
  return sql`cast(${value} as integer)`;
}

function textOf({ sequence, loose }: Document): string {
  return `${sequence} ${GAP} ${[...loose].join(` ${GAP} `)}`;
}

/** Both forms go down the keys and stop at the limit, however many rows match. */
function walk(
  { table, select, match, conditions, firstKey, limit }: Lookup,
  below: number,
): RawBuilder<unknown> {
  const [entries, terms] = [sql.table(table), TERMS[table]];
  const key = match ? sql`${terms}.rowid` : sql`entry.key`;
  const source = match
    ? sql`${terms}(${spell(match, FTS5)}) cross join ${entries} as entry on entry.key = ${key}`
    : sql`${entries} as entry not indexed`;
  return sql`select ${select} from ${source} where ${key} >= ${integer(firstKey)} and ${key} < ${integer(below)}
    and ${allOf(conditions)}
    order by ${key} desc limit ${integer(limit)}`;
}

export const sqliteEngine: SearchEngine = {
  termsOf: textOf,

  async drawSerials(tx, count) {
    const { rows } = await sql<{ value: number }>`
      update search_serial set value = value + ${integer(count)} returning value`.execute(tx.db);
    return Array.from({ length: count }, (_unused, index) => (rows[0]?.value ?? 0) - count + index + 1);
  },

  async insert(tx, table, entries) {
    const inserted = await tx.db
      .insertInto(table)
      .values(entries.map(({ columns }) => columns as never))
      .onConflict((conflict) => conflict.column('key').doNothing())
      .returning('id')
      .execute();
    const ids = new Set(inserted.map(({ id }) => id));
    const terms = entries
      .filter(({ columns }) => ids.has(columns.id))
      // FTS5 writes a new segment whenever a row's id is below the one before.
      .sort((one, other) => one.columns.key - other.columns.key)
      .map((entry) => sql`(${integer(entry.columns.key)}, ${entry.terms})`);
    if (terms.length > 0)
      await sql`insert into ${TERMS[table]} (rowid, terms) values ${sql.join(terms)}`.execute(tx.db);
    return [...ids];
  },

  reading: (context, work) => work(context),

  some: (lookup) => walk(lookup, Number.MAX_SAFE_INTEGER),

  async newest<Row>(reader: Context, lookup: PageLookup) {
    return (await walk(lookup, lookup.below).execute(reader.db)).rows as Row[];
  },

  holds: (table, match, firstKey) =>
    sql`entry.key in (select rowid from ${TERMS[table]}(${spell(match, FTS5)}) where rowid >= ${integer(firstKey)})`,

  setOf: (values) => setOf('sqlite', values),

  async tidy(context, table) {
    const terms = TERMS[table];
    await sql`insert into ${terms} (${terms}, rank) values ('merge', ${integer(PAGES_PER_TIDY)})`.execute(
      context.db,
    );
  },
};
