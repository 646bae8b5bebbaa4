import { type RawBuilder, sql } from 'kysely';
import type { Facet } from '../../../core/contract/schemas/search.js';
import { isOneOf } from './engine/conditions.js';
import type { Filter } from './look-up.js';

const MAX_VALUES = 30;

export interface FacetRule {
  /** Text or null, for each entry. */
  select: RawBuilder<unknown>;
  /** The facet is counted without it, so that the other choices keep their counts. */
  filter?: Filter;
  /** Where an entry counts for other values than the selected one. */
  valuesOf?: (selected: string) => string[];
  /** Where several spellings are one value. The most used is shown. */
  keyOf?: (value: string) => string;
  /** Listed however rare they are. */
  chosen?: string[];
}

export function columnFacet(column: string, chosen: string[] = []): FacetRule {
  const select = sql.ref(`entry.${column}`);
  return { select, chosen, filter: chosen.length > 0 ? { condition: isOneOf(select, chosen) } : undefined };
}

function byCount(one: Facet[number], other: Facet[number]): number {
  return other.count - one.count || (one.value < other.value ? -1 : 1);
}

function tally({ valuesOf, keyOf }: FacetRule, sample: (string | null)[]): Map<string, Facet[number]> {
  const counts = new Map<string, number>();
  for (const selected of sample) {
    if (selected === null) continue;
    for (const value of valuesOf?.(selected) ?? [selected]) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  const merged = new Map<string, Facet[number]>();
  for (const { value, count } of Array.from(counts, ([value, count]) => ({ value, count })).sort(byCount)) {
    const key = keyOf?.(value) ?? value;
    const before = merged.get(key);
    merged.set(key, { value: before?.value ?? value, count: count + (before?.count ?? 0) });
  }
  return merged;
}

/** Samples may overlap and each may be cut short, so a value gets the highest count that any gives it. */
export function facetOf(rule: FacetRule, samples: (string | null)[][]): Facet {
  const highest = new Map<string, Facet[number]>();
  for (const [key, counted] of samples.flatMap((sample) => [...tally(rule, sample)])) {
    if (counted.count > (highest.get(key)?.count ?? 0)) highest.set(key, counted);
  }
  const chosen = new Set(rule.chosen?.map((value) => highest.get(rule.keyOf?.(value) ?? value)));
  return [...highest.values()].sort(byCount).filter((counted, index) => index < MAX_VALUES || chosen.has(counted));
}
