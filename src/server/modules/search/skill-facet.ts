import { sql } from 'kysely';
import { fromJson } from '../../platform/database/json-column.js';
import { type Match, term } from './engine/match.js';
import type { FacetRule } from './facets.js';
import { tagOf } from './text/document.js';
import { nameKey } from './text/terms.js';

export function skillTag(skill: string): string {
  return tagOf('skill', nameKey(skill));
}

export function skillMatches(skills: string[] = []): Match[] {
  return skills.map((skill) => term(skillTag(skill)));
}

/** One spelling of each, so that an entry counts once for "Node.js" and "NodeJS". */
export function distinctSkills(skills: string[]): string[] {
  return [...new Map(skills.map((skill) => [nameKey(skill), skill])).values()];
}

export function skillFacet(chosen?: string[]): FacetRule {
  return { select: sql`entry.skills`, valuesOf: fromJson<string[]>, keyOf: nameKey, chosen };
}
