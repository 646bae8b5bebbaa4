import { type RawBuilder, sql } from 'kysely';
import type { Facet } from '../../../core/contract/schemas/search.js';
import { term } from './engine/match.js';
import { type Filter, SEPARATOR } from './look-up.js';
import { tagOf } from './text/document.js';
import { nameKey } from './text/terms.js';

/** Counting stops here, so that a search costs about the same however much matches. */
export const MAX_COUNT = 1000;
const MAX_VALUES = 30;

export interface FacetRule {
  /** An entry's value, its values apart by `SEPARATOR`, or null. */
  select: RawBuilder<unknown>;
  /** The facet is counted without it, so that the other choices keep their counts. */
  filter?: Filter;
  /** As wide as `filter` or wider. Entries that fail it have no value, so the count skips them. */
  range?: Filter;
  /** Where several spellings are one value. The most used is shown. */
  keyOf?: (value: string) => string;
  /** Listed however rare they are. */
  chosen?: string[];
}

export function hasOtherChoices({ filter, range }: FacetRule): boolean {
  return filter !== undefined && filter !== range;
}

export function hasAnyTag(tags: string[]): Filter | undefined {
  return tags.length > 0 ? { match: { any: tags.map((tag) => term(tag)) } } : undefined;
}

/** For a facet whose names are also indexed as tags, each by its `nameKey`. */
export function hasAnyName(names: string[] = [], tagOfName: (name: string) => string): Filter | undefined {
  const filter = hasAnyTag(names.map(tagOfName));
  const keys = new Set(names.map(nameKey));
  const isChosen = (name: string): boolean => keys.has(nameKey(name));
  return filter && { ...filter, accepts: (values) => values.split(SEPARATOR).some(isChosen) };
}

/** For a column that is also indexed as a tag of the same name. */
export function columnFacet(column: string, chosen: string[] = []): FacetRule {
  const filter = hasAnyTag(chosen.map((value) => tagOf(column, value)));
  const select = sql.ref(`entry.${column}`);
  return { select, chosen, filter: filter && { ...filter, check: sql`${select} in (${sql.join(chosen)})` } };
}

type Counted = Facet[number];

function byCount(one: Counted, other: Counted): number {
  return other.count - one.count || (one.value < other.value ? -1 : 1);
}

function tally({ keyOf }: FacetRule, sample: string): Map<string, Counted> {
  const spellings = new Map<string, Counted>();
  for (const value of sample.split(SEPARATOR)) {
    const counted = spellings.get(value);
    if (counted) counted.count++;
    else spellings.set(value, { value, count: 1 });
  }
  if (!keyOf) return spellings;

  const merged = new Map<string, Counted>();
  // From the commonest down, so that the first spelling of a key is the one to show.
  for (const counted of [...spellings.values()].sort(byCount)) {
    const key = keyOf(counted.value);
    const first = merged.get(key);
    if (first) first.count += counted.count;
    else merged.set(key, counted);
  }
  return merged;
}

/** Samples may overlap and each may be cut short, so a value gets the highest count that any gives it. */
export function facetOf(rule: FacetRule, samples: (string | null | undefined)[]): Facet {
  const [highest = new Map<string, Counted>(), ...others] = samples.flatMap((sample) =>
    sample ? tally(rule, sample) : [],
  );
  for (const other of others)
    for (const [key, counted] of other)
      if (counted.count > (highest.get(key)?.count ?? 0)) highest.set(key, counted);

  const values = [...highest.values()];
  for (const counted of values) counted.count = Math.min(counted.count, MAX_COUNT);
  const chosen = new Set(rule.chosen?.map((value) => highest.get(rule.keyOf?.(value) ?? value)));
  return values.sort(byCount).filter((counted, index) => index < MAX_VALUES || chosen.has(counted));
}
