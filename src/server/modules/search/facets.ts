import { type RawBuilder, sql } from 'kysely';
import type { Facet } from '../../../core/contract/schemas/search.js';
import { term } from './engine/match.js';
import { type Filter, SEPARATOR } from './look-up.js';
import { tagOf } from './text/document.js';

/** Counting stops here, so that a search costs about the same however much matches. */
export const MAX_COUNT = 1000;
const MAX_VALUES = 30;

export interface FacetRule {
  /** An entry's value, its values apart by `SEPARATOR`, or null. */
  select: RawBuilder<unknown>;
  /** The facet is counted without it, so that the other choices keep their counts. */
  filter?: Filter;
  /** Where several spellings are one value. The most used is shown. */
  keyOf?: (value: string) => string;
  /** Listed however rare they are. */
  chosen?: string[];
}

export function hasAnyTag(tags: string[]): Filter | undefined {
  return tags.length > 0 ? { match: { any: tags.map((tag) => term(tag)) } } : undefined;
}

/** For a column that is also indexed as a tag of the same name. */
export function columnFacet(column: string, chosen: string[] = []): FacetRule {
  const filter = hasAnyTag(chosen.map((value) => tagOf(column, value)));
  return { select: sql.ref(`entry.${column}`), chosen, filter };
}

function byCount(one: Facet[number], other: Facet[number]): number {
  return other.count - one.count || (one.value < other.value ? -1 : 1);
}

function tally({ keyOf }: FacetRule, sample: string): Map<string, Facet[number]> {
  const counts = new Map<string, number>();
  for (const value of sample.split(SEPARATOR)) counts.set(value, (counts.get(value) ?? 0) + 1);
  const merged = new Map<string, Facet[number]>();
  for (const [value, count] of counts) {
    const key = keyOf?.(value) ?? value;
    const before = merged.get(key);
    const isCommoner =
      !before || byCount({ value, count }, { ...before, count: counts.get(before.value) ?? 0 }) < 0;
    merged.set(key, {
      value: isCommoner ? value : before.value,
      count: Math.min(count + (before?.count ?? 0), MAX_COUNT),
    });
  }
  return merged;
}

/** Samples may overlap and each may be cut short, so a value gets the highest count that any gives it. */
export function facetOf(rule: FacetRule, samples: (string | null | undefined)[]): Facet {
  const highest = new Map<string, Facet[number]>();
  for (const sample of samples) {
    for (const [key, counted] of sample ? tally(rule, sample) : []) {
      if (counted.count > (highest.get(key)?.count ?? 0)) highest.set(key, counted);
    }
  }
  const chosen = new Set(rule.chosen?.map((value) => highest.get(rule.keyOf?.(value) ?? value)));
  return [...highest.values()]
    .sort(byCount)
    .filter((counted, index) => index < MAX_VALUES || chosen.has(counted));
}
