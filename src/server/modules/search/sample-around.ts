import { type RawBuilder, sql } from 'kysely';
import { allOf } from './engine/conditions.js';
import { type Condition, engineOf } from './engine/engine.js';
import { allButOne } from './engine/match.js';
import { type FacetRule, hasOtherChoices } from './facets.js';
import { type Filter, narrowing, type Sample, type Scope, SEPARATOR } from './look-up.js';

const MAX_ROWS = 12_000;
/** Parts the entries of a gathered column. No line of text holds a control character. */
const BETWEEN_ENTRIES = '\u001f';

/** A facet's filter. The bits of those that an entry misses add up to one number. */
type Chosen = Filter & { name: string; bit: number };

interface Surroundings {
  sample: Sample;
  /** Those of all matches. */
  keys: number[];
  /** By facet, the sample without its own filter. */
  wider: Record<string, Sample>;
}

function missedOf(scope: Scope, chosen: Chosen[], firstKey: number): RawBuilder<number> {
  const bits = chosen.map(({ match, check, condition, bit }) => {
    const holds = check ?? (match && engineOf(scope.reader).holds(scope.table, match, firstKey));
    return sql`case when ${allOf([holds ?? [], condition ?? []].flat())} then 0 else ${sql.lit(bit)} end`;
  });
  return sql`${sql.join([sql`0`, ...bits], sql` + `)}`;
}

function isOneAtMost(missed: RawBuilder<number>, chosen: Chosen[]): Condition {
  return sql`${missed} in (${sql.raw([0, ...chosen.map(({ bit }) => bit)].join())})`;
}

/** Each column as a list with a value for each entry. Reading as many rows would cost more than finding them. */
async function columnsOf(
  scope: Scope,
  names: string[],
  found: RawBuilder<unknown>,
): Promise<Record<string, string[]>> {
  const gathered = names.map(
    (name) =>
      sql`string_agg(coalesce(cast(${sql.ref(name)} as text), ''), ${BETWEEN_ENTRIES}) as ${sql.ref(name)}`,
  );
  const { rows } = await sql<Record<string, string | null>>`
    select ${sql.join(gathered)} from (${found}) as found`.execute(scope.reader.db);
  return Object.fromEntries(names.map((name) => [name, rows[0]?.[name]?.split(BETWEEN_ENTRIES) ?? []]));
}

/**
 * The matches, and for each filtered facet the entries that miss only its filter, in one lookup. Returns null where
 * those are too many to read them all.
 */
export async function sampleAround(
  scope: Scope,
  filters: Filter[],
  facets: Record<string, FacetRule>,
): Promise<Surroundings | null> {
  const rules = Object.entries(facets);
  const chosen = rules.flatMap(([name, rule], index) =>
    rule.filter && hasOtherChoices(rule) ? { ...rule.filter, name, bit: 2 ** index } : [],
  );
  const lookup = narrowing(scope, [
    ...filters,
    ...rules.flatMap(([, { filter, range }]) => (filter && range) ?? []),
    { match: allButOne(chosen.flatMap(({ match }) => match ?? [])) },
  ]);

  const inSql = chosen.filter(({ accepts }) => !accepts);
  const missed = missedOf(scope, inSql, lookup.firstKey);
  const selected = { ...facets, key: { select: sql`entry.key` }, misses: { select: missed } };
  const found = engineOf(scope.reader).some({
    ...lookup,
    conditions: [...lookup.conditions, isOneAtMost(missed, inSql)],
    select: sql.join(
      Object.entries(selected).map(([name, { select }]) => sql`${select} as ${sql.ref(name)}`),
    ),
    limit: MAX_ROWS + 1,
  });
  const columns = await columnsOf(scope, Object.keys(selected), found);
  const misses = (columns.misses ?? []).map(Number);
  if (misses.length > MAX_ROWS) return null;
  for (const { name, accepts, bit } of chosen)
    if (accepts)
      columns[name]?.forEach((values, entry) => {
        if (!accepts(values)) misses[entry] = (misses[entry] ?? 0) + bit;
      });

  const missingAtMost = (bit: number, name: string): string[] =>
    (columns[name] ?? []).filter((_value, entry) => misses[entry] === 0 || misses[entry] === bit);
  function sampleOf(bit: number, names: string[]): Sample {
    const valuesOf = (name: string): string | null =>
      missingAtMost(bit, name).filter(Boolean).join(SEPARATOR) || null;
    return {
      size: missingAtMost(bit, 'key').length,
      values: Object.fromEntries(names.map((name) => [name, valuesOf(name)])),
    };
  }
  return {
    sample: sampleOf(0, Object.keys(facets)),
    keys: missingAtMost(0, 'key').map(Number),
    wider: Object.fromEntries(chosen.map(({ name, bit }) => [name, sampleOf(bit, [name])])),
  };
}
