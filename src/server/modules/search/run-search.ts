import { sql } from 'kysely';
import type { Facet } from '../../../core/contract/schemas/search.js';
import { aside, type Context } from '../../context.js';
import type { PageRequest } from '../../platform/database/paging.js';
import { correctSpelling, isKnownWord } from './correct-spelling.js';
import { type Cursor, readCursor, type Reading, writeCursor } from './cursor.js';
import { facetOf, type FacetRule, hasOtherChoices, MAX_COUNT } from './facets.js';
import { type Filter, newestEntries, sampleEntries, type Sample, type Scope } from './look-up.js';
import { isCostly, isLong, matchesOf, type QueryMatches } from './query-matches.js';
import { sampleAround } from './sample-around.js';
import { parseQuery } from './text/parse-query.js';

export interface Search<Name extends string> extends PageRequest {
  query: string;
  isTitleOnly?: boolean;
  /** Those that belong to no facet. */
  filters: Filter[];
  facets: Record<Name, FacetRule>;
  /** Picks the matches that the first page also lists apart. */
  featuring?: Filter;
}

const MAX_FEATURED = 3;
/** With fewer, a lookup for each facet is quicker, as each stops at its count. */
const MANY_FILTERS = 5;
const FEW_MATCHES = 300;

export interface Found<Name extends string> {
  ids: string[];
  featuredIds?: string[];
  facets: Record<Name, Facet>;
  count: number;
  countCapped: boolean;
  facetsCapped: boolean;
  correctedQuery: string | null;
  lastKey: string | null;
}

interface Attempt extends QueryMatches {
  sample: Sample;
  /** By facet, the sample without its own filter, where the lookup brought these along. */
  wider?: Record<string, Sample>;
  reading: Reading;
  /** The filters to page with. */
  narrowed: Filter[];
  isAmongFew?: boolean;
}

function filtersOf({ filters, facets }: Search<string>, leftOut?: FacetRule): Filter[] {
  const rules = Object.values(facets);
  return [...filters, ...rules.flatMap((rule) => (rule === leftOut ? rule.range : rule.filter) ?? [])];
}

/** The keys stand for the filters' conditions. Their terms stay, as they let SQLite's index skip ahead. */
function amongKeys(keys: number[], filters: Filter[]): Filter[] {
  return [
    { condition: sql`entry.key in (${sql.raw(keys.join())})` },
    ...filters.map(({ match, firstKey }) => ({ match, firstKey })),
  ];
}

async function attempt(scope: Scope, search: Search<string>, reading: Reading): Promise<Attempt> {
  const query = parseQuery(reading.corrected ?? search.query);
  const matches = matchesOf(query, reading.isPrefix, search.isTitleOnly ?? false);
  const filtered = Object.values(search.facets).filter(hasOtherChoices).length;
  const isOneLookupQuicker = filtered >= (reading.isPrefix || isLong(query) ? 1 : MANY_FILTERS);
  const around =
    isOneLookupQuicker &&
    !isCostly(query) &&
    (await sampleAround(scope, [matches, ...search.filters], search.facets));
  const filters = filtersOf(search);
  if (!around) {
    const sample = await sampleEntries(scope, [matches, ...filters], search.facets, MAX_COUNT + 1);
    return { ...matches, reading, sample, narrowed: filters };
  }
  const { keys, ...samples } = around;
  const isAmongFew = keys.length > 0 && keys.length <= FEW_MATCHES;
  return {
    ...matches,
    ...samples,
    reading,
    isAmongFew,
    narrowed: isAmongFew ? amongKeys(keys, filters) : filters,
  };
}

async function wholeOrPrefix(
  scope: Scope,
  search: Search<string>,
  corrected: string | null,
): Promise<Attempt> {
  const whole = await attempt(scope, search, { corrected, isPrefix: false });
  const { lastWord } = parseQuery(corrected ?? search.query);
  if (whole.sample.size > 0 || !lastWord || (await isKnownWord(scope, lastWord))) return whole;
  return attempt(scope, search, { corrected, isPrefix: true });
}

async function bestReading(scope: Scope, search: Search<string>): Promise<Attempt> {
  const asTyped = await wholeOrPrefix(scope, search, null);
  const corrected = asTyped.sample.size === 0 && (await correctSpelling(scope, search.query));
  if (!corrected) return asTyped;
  const mended = await wholeOrPrefix(scope, search, corrected);
  return mended.sample.size > 0 ? mended : asTyped;
}

async function pageOfRanks(
  scope: Scope,
  search: Search<string>,
  { ranks, reading, sample, narrowed, isAmongFew }: Attempt,
  after: Cursor | null,
): Promise<Pick<Found<string>, 'ids' | 'lastKey'>> {
  const wanted = Math.min(search.limit + 1, sample.size);
  const found: { id: string; rank: number; key: number }[] = [];
  for (let rank = after?.rank ?? 0; rank < ranks.length && found.length < wanted; rank++) {
    const rows = await newestEntries(scope, [{ match: ranks[rank] }, ...narrowed], {
      limit: search.limit + 1 - found.length,
      below: rank === after?.rank ? after.key : Number.MAX_SAFE_INTEGER,
      mayBeCommon: sample.size > MAX_COUNT && rank === ranks.length - 1,
      isAmongFew,
    });
    found.push(...rows.map((row) => ({ ...row, rank })));
  }
  const last = found.length > search.limit ? found[search.limit - 1] : undefined;
  return {
    ids: found.slice(0, search.limit).map(({ id }) => id),
    lastKey: last ? writeCursor({ ...reading, rank: last.rank, key: last.key }) : null,
  };
}

/** A long query can take a good part of a second, which nobody else should wait for. */
export function readerFor(context: Context, query = ''): Context {
  return isLong(parseQuery(query)) ? aside(context) : context;
}

export async function runSearch<Name extends string>(
  scope: Scope,
  search: Search<Name>,
): Promise<Found<Name>> {
  const after = search.lastKey ? readCursor(search.lastKey) : null;
  const best = await (after ? attempt(scope, search, after) : bestReading(scope, search));
  // A costly query is looked up for its matches alone, so a filtered facet counts no other choices.
  const countsOthers = !isCostly(parseQuery(search.query));
  const countCapped = best.sample.size > MAX_COUNT;

  let facetsCapped = countCapped;
  const facets: Record<string, Facet> = {};
  for (const [name, rule] of Object.entries<FacetRule>(search.facets)) {
    const wider =
      hasOtherChoices(rule) && countsOthers
        ? (best.wider?.[name] ??
          (await sampleEntries(scope, [best, ...filtersOf(search, rule)], { [name]: rule }, MAX_COUNT + 1)))
        : undefined;
    facetsCapped ||= wider ? wider.size > MAX_COUNT : hasOtherChoices(rule);
    facets[name] = facetOf(rule, [best.sample.values[name], wider?.values[name]]);
  }

  const featured =
    search.featuring && !after && best.sample.size > 0
      ? await newestEntries(scope, [search.featuring, best, ...best.narrowed], {
          limit: MAX_FEATURED,
          below: Number.MAX_SAFE_INTEGER,
          mayBeCommon: false,
        })
      : [];

  return {
    ...(await pageOfRanks(scope, search, best, after)),
    ...(featured.length > 0 && { featuredIds: featured.map(({ id }) => id) }),
    facets,
    count: Math.min(best.sample.size, MAX_COUNT),
    countCapped,
    facetsCapped,
    correctedQuery: best.reading.corrected,
  };
}
