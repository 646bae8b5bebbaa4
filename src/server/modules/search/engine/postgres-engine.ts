import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { type Context, inTransaction } from '../../../context.js';
import { setOf } from '../../../platform/database/text-filter.js';
import type { Document } from '../text/document.js';
import { GAP } from '../text/passage-reader.js';
import { allOf } from './conditions.js';
import type { Condition, Lookup, PageLookup, SearchEngine } from './engine.js';
import { type Match, spell, withoutOrder } from './match.js';

const TERMS_INDEX = { jobEntries: 'job_entries_by_terms', candidateEntries: 'candidate_entries_by_terms' };

/** Where one entry in this many matches, reading the newest fills a page sooner than the index does. */
const COMMON_ONE_IN = 8;
/** The index holds no positions, so for a phrase it has to fetch each entry's terms as well. */
const COMMON_PHRASE_ONE_IN = 200;

const TSQUERY = {
  phrase: (terms: string[], isPrefix: boolean) => `('${terms.join("' <-> '")}'${isPrefix ? ':*' : ''})`,
  and: ' & ',
  or: ' | ',
  not: ' & !',
};

/** Written out as a literal, so that PostgreSQL's parser never sees the text. */
function vectorOf({ sequence, loose }: Document): string {
  const positions = new Map<string, string>();
  const terms = sequence.split(' ');
  terms.forEach((term, index) => {
    const before = positions.get(term);
    if (term !== GAP) positions.set(term, before ? `${before},${index + 1}` : `'${term}':${index + 1}`);
  });
  // With no position at all, a term would leave a phrase undecided.
  const apart = [...loose].map((term) => `'${term}':${terms.length + 2}`);
  return [...positions.values(), ...apart].join(' ');
}

async function rowsOf<Row>(reader: Context, query: RawBuilder<unknown>): Promise<Row[]> {
  return (await query.execute(reader.db)).rows as Row[];
}

function holdsTerms(match: Match): RawBuilder<SqlBool> {
  return sql`entry.terms @@ ${spell(match, TSQUERY)}::tsquery`;
}

/** Fetches an entry's terms only once it has passed the conditions. The `case` keeps the planner from the index. */
function passesByOwnTerms(match: Match, conditions: Condition[]): RawBuilder<SqlBool> {
  return sql`case when ${allOf(conditions)} then ${holdsTerms(match)} end`;
}

function passes({ match, conditions, firstKey }: Lookup): RawBuilder<unknown> {
  if (!match) return allOf([sql`entry.key >= ${firstKey}`, ...conditions]);
  // The index holds no positions. Asked for a phrase, it has the terms of every candidate fetched first.
  const loose = withoutOrder(match);
  if (loose) return allOf([holdsTerms(loose), passesByOwnTerms(match, conditions)]);
  return allOf([holdsTerms(match), ...conditions]);
}

function walk(lookup: Lookup, below: number): RawBuilder<unknown> {
  return sql`select ${lookup.select} from ${sql.table(lookup.table)} as entry
    where entry.key < ${below} and ${passes(lookup)} order by entry.key desc limit ${lookup.limit}`;
}

export const postgresEngine: SearchEngine = {
  termsOf: vectorOf,

  async drawSerials(tx, count) {
    const drawn = sql`select nextval('search_serial') as value from generate_series(1, ${count})`;
    return (await rowsOf<{ value: number }>(tx, drawn)).map(({ value }) => value);
  },

  async insert(tx, table, entries) {
    const inserted = await tx.db
      .insertInto(table)
      .values(entries.map(({ columns, terms }) => ({ ...columns, terms }) as never))
      .onConflict((conflict) => conflict.column('key').doNothing())
      .returning('id')
      .execute();
    return inserted.map(({ id }) => id);
  },

  // The planner doesn't count the cost of fetching each row's terms, and would often scan the table.
  reading: (context, work) =>
    inTransaction(context, async (tx) => {
      await sql`set local enable_seqscan = off`.execute(tx.db);
      return work(tx);
    }),

  some(lookup) {
    if (!lookup.match) return walk(lookup, Number.MAX_SAFE_INTEGER);
    const { select, table, limit } = lookup;
    return sql`select ${select} from ${sql.table(table)} as entry where ${passes(lookup)} limit ${limit}`;
  },

  async newest<Row>(reader: Context, lookup: PageLookup) {
    const { table, select, match, conditions, limit, below } = lookup;
    if (!match) return rowsOf<Row>(reader, walk(lookup, below));

    if (lookup.isAmongFew) {
      const known = [...conditions, passesByOwnTerms(match, conditions)];
      return rowsOf<Row>(reader, walk({ ...lookup, match: null, conditions: known }, below));
    }

    if (lookup.mayBeCommon) {
      const oneIn = withoutOrder(match) ? COMMON_PHRASE_ONE_IN : COMMON_ONE_IN;
      const recent = walk(
        { table, select: sql`*`, match: null, conditions: [], firstKey: 0, limit: limit * oneIn },
        below,
      );
      const rows = await rowsOf<Row>(
        reader,
        sql`select ${select} from (${recent}) as entry where ${passes(lookup)} order by entry.key desc limit ${limit}`,
      );
      if (rows.length === limit) return rows;
    }
    // "+ 0" hides the key's index, which would be walked to its end for a word that nothing holds.
    return rowsOf<Row>(
      reader,
      sql`select ${select} from ${sql.table(table)} as entry where entry.key + 0 < ${below} and ${passes(lookup)}
        order by entry.key + 0 desc limit ${limit}`,
    );
  },

  // The index answers sooner than each row's terms can be fetched.
  holds: (table, match) =>
    sql`entry.key in (select key from ${sql.table(table)} where terms @@ ${spell(match, TSQUERY)}::tsquery)`,

  setOf: (values) => setOf('postgres', values),

  async tidy(context, table) {
    await sql`select gin_clean_pending_list(${TERMS_INDEX[table]}::regclass)`.execute(context.db);
  },
};
