import { sha256 } from '../../../platform/secret.js';
import { termOf, wordsOf } from './terms.js';

/** Marks make a term of its own for each place where a word stands, so that ranking reads only the index. */
export const IN_TITLE = '^';
export const IN_LABELS = '=';
/** Every document holds this term. FTS5 has no other way to say "all but". */
export const EVERYTHING = '@';
/** Takes up a position and matches nothing, so that no phrase runs across it. */
export const GAP = '_';

// PostgreSQL keeps no more. Holding both engines to its limits gives them the same phrases.
const MAX_POSITION = 16_380;
const MAX_POSITIONS_OF_TERM = 250;

export interface Searchable {
  title: string;
  /** Short names that rank below the title and above the prose: skills, company, place. */
  labels: string[];
  /** A block to a line. */
  prose: string;
  /** From `tagOf`. */
  tags: string[];
}

export interface Document {
  /** In reading order, with gaps. */
  sequence: string[];
  /** Terms that are found alone but never in a phrase. */
  loose: Set<string>;
  /** As they were spelt. */
  words: Set<string>;
}

/** A filter's value as a term: the index intersects far faster than rows can be read. */
export function tagOf(field: string, value: string): string {
  return EVERYTHING + Buffer.from(sha256(`${field} ${value}`), 'base64url').toString('hex', 0, 8);
}

/** A tag for each field that is stated. */
export function tagsOf(fields: Record<string, string | null | undefined>): string[] {
  return Object.entries(fields).flatMap(([field, value]) => (value ? [tagOf(field, value)] : []));
}

export function documentOf({ title, labels, prose, tags }: Searchable): Document {
  const sequence: string[] = [];
  const loose = new Set([EVERYTHING, ...tags]);
  const words = new Set<string>();
  const uses = new Map<string, number>();

  function add(block: string[], mark?: string): void {
    for (const word of block) {
      const term = termOf(word);
      const used = uses.get(term) ?? 0;
      uses.set(term, used + 1);
      words.add(word);
      if (mark) loose.add(mark + term);
      if (sequence.length < MAX_POSITION) sequence.push(used < MAX_POSITIONS_OF_TERM ? term : GAP);
      else if (used === 0) loose.add(term);
    }
    if (sequence.length < MAX_POSITION) sequence.push(GAP);
  }

  add(wordsOf(title), IN_TITLE);
  for (const label of labels) add(wordsOf(label), IN_LABELS);
  for (const line of prose.split('\n')) add(wordsOf(line, true));
  return { sequence, loose, words };
}
