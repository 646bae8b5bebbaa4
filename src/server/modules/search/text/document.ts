import { hash } from 'node:crypto';
import { memoized } from '../../../../core/domain/memoized.js';
import { GAP, type Passage, type PassageReader, passageReader } from './passage-reader.js';
import { tokensOf } from './terms.js';

/** Marks make a term of its own for each place where a word stands, so that ranking reads only the index. */
export const IN_TITLE = '^';
export const IN_LABELS = '=';
/** Every document holds this term. FTS5 has no other way to say "all but". */
export const EVERYTHING = '@';

// PostgreSQL keeps no more. Holding both engines to its limits gives them the same phrases.
const MAX_POSITION = 16_380;
const MAX_POSITIONS_OF_TERM = 250;

export interface Searchable {
  title: string;
  /** Short names that rank below the title and above the prose: skills, company, place. */
  labels: string[];
  /** A block to a line. */
  prose: string;
  /** Prose that follows, and was read beforehand. Its words are the caller's to remember. */
  passage?: Passage;
  /** From `tagOf`. */
  tags: string[];
}

export interface Document {
  /** In reading order, with gaps, apart by spaces. */
  sequence: string;
  /** Terms that are found alone but never in a phrase. */
  loose: Set<string>;
  /** The words as they were spelt, but for those of the prose that the reader had met before. */
  words: string[];
}

const hashedTag = memoized((text) => EVERYTHING + hash('sha256', text).slice(0, 16));

/** A filter's value as a term: the index intersects far faster than rows can be read. */
export function tagOf(field: string, value: string): string {
  return hashedTag(`${field} ${value}`);
}

/** A tag for each field that is stated. */
export function tagsOf(fields: Record<string, string | null | undefined>): string[] {
  return Object.entries(fields).flatMap(([field, value]) => (value ? [tagOf(field, value)] : []));
}

/** A term that first stands past the last position is added to `loose`. */
function withinLimits(terms: string[], loose: Set<string>): string[] {
  const sequence: string[] = [];
  const uses = new Map([[GAP, MAX_POSITIONS_OF_TERM]]);
  for (const term of terms) {
    const used = uses.get(term) ?? 0;
    uses.set(term, used + 1);
    if (sequence.length < MAX_POSITION) sequence.push(used < MAX_POSITIONS_OF_TERM ? term : GAP);
    else if (used === 0) loose.add(term);
  }
  return sequence;
}

export function documentOf(
  { title, labels, prose, passage, tags }: Searchable,
  read: PassageReader = passageReader(),
): Document {
  const loose = new Set([EVERYTHING, ...tags]);
  const [marked, words]: [string[], string[]] = [[], []];

  function addMarked(text: string, mark: string): void {
    for (const { word, term } of tokensOf(text)) {
      marked.push(term);
      words.push(word);
      loose.add(mark + term);
    }
    marked.push(GAP);
  }

  addMarked(title, IN_TITLE);
  for (const label of labels) addMarked(label, IN_LABELS);
  const { passage: own, newWords } = read(prose);
  const terms = `${marked.join(' ')} ${passage ? `${own.terms} ${passage.terms}` : own.terms}`;
  const mayExceedLimits =
    marked.length + own.length + (passage?.length ?? 0) > MAX_POSITION ||
    marked.length + own.mostUses + (passage?.mostUses ?? 0) > MAX_POSITIONS_OF_TERM;
  return {
    sequence: mayExceedLimits ? withinLimits(terms.split(' '), loose).join(' ') : terms,
    loose,
    words: words.concat(newWords),
  };
}
