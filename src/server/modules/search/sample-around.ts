import { sql } from 'kysely';
import { allOf } from './engine/conditions.js';
import { engineOf } from './engine/engine.js';
import { allButOne } from './engine/match.js';
import { type FacetRule, hasOtherChoices } from './facets.js';
import { type Filter, narrowing, type Sample, type Scope, SEPARATOR } from './look-up.js';

const MAX_ROWS = 12_000;

/**
 * The matches, and for each filtered facet the entries that miss only its filter, in one lookup. Returns null where
 * those are too many to read them all.
 */
export async function sampleAround(
  scope: Scope,
  filters: Filter[],
  facets: Record<string, FacetRule>,
): Promise<{ sample: Sample; wider: Record<string, Sample> } | null> {
  const engine = engineOf(scope.reader);
  const rules = Object.entries(facets);
  const filtered = rules.flatMap(([name, rule], index) =>
    rule.filter && hasOtherChoices(rule) ? { ...rule.filter, name, bit: 2 ** index } : [],
  );
  const lookup = narrowing(scope, [
    ...filters,
    ...rules.flatMap(([, { filter, range }]) => (filter && range) ?? []),
    { match: allButOne(filtered.flatMap(({ match }) => match ?? [])) },
  ]);

  const misses = filtered.map(({ match, check, condition, bit }) => {
    const holds = check ?? (match && engine.holds(scope.table, match, lookup.firstKey));
    return sql`case when ${allOf([holds ?? [], condition ?? []].flat())} then 0 else ${sql.lit(bit)} end`;
  });
  const selected = rules.map(([name, { select }]) => sql`${select} as ${sql.ref(name)}`);
  const select = sql.join([sql`${sql.join(misses, sql` + `)} as misses`, ...selected]);
  const gathered = rules.map(([name]) => sql`string_agg(${sql.ref(name)}, ${SEPARATOR}) as ${sql.ref(name)}`);
  const { rows } = await sql<{ misses: number; size: number } & Record<string, unknown>>`
    select misses, count(*) as size, ${sql.join(gathered)}
    from (${engine.some({ ...lookup, select, limit: MAX_ROWS + 1 })}) as found group by misses`.execute(
    scope.reader.db,
  );
  if (rows.reduce((sum, { size }) => sum + Number(size), 0) > MAX_ROWS) return null;

  function sampleMissing(bit: number, names: string[]): Sample {
    const groups = rows.filter((row) => row.misses === 0 || row.misses === bit);
    const valuesOf = (name: string): string | null =>
      groups.flatMap((group) => (group[name] as string | null) ?? []).join(SEPARATOR) || null;
    return {
      size: groups.reduce((sum, { size }) => sum + Number(size), 0),
      values: Object.fromEntries(names.map((name) => [name, valuesOf(name)])),
    };
  }
  return {
    sample: sampleMissing(0, Object.keys(facets)),
    wider: Object.fromEntries(filtered.map(({ name, bit }) => [name, sampleMissing(bit, [name])])),
  };
}
