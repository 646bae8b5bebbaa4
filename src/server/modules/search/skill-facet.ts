import { sql } from 'kysely';
import type { FacetRule } from './facets.js';
import { SEPARATOR } from './look-up.js';
import { tagOf } from './text/document.js';
import { nameKey } from './text/terms.js';

export function skillTag(skill: string): string {
  return tagOf('skill', nameKey(skill));
}

/** One spelling of each, so that an entry counts once for "Node.js" and "NodeJS". */
export function skillsColumn(skills: string[]): string | null {
  return [...new Map(skills.map((skill) => [nameKey(skill), skill])).values()].join(SEPARATOR) || null;
}

export function skillFacet(chosen?: string[]): FacetRule {
  return { select: sql`entry.skills`, keyOf: nameKey, chosen };
}
