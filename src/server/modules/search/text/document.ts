import { hash } from 'node:crypto';
import { plainToken, TERM_KINDS, type Token, tokensOf } from './terms.js';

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

const GAP_TOKEN = plainToken(GAP);
const kindCounts = new Uint32Array(TERM_KINDS);

/** A text's terms, as plain data that a thread can hand over. */
export interface Passage {
  /** In reading order, with gaps, apart by spaces. */
  terms: string;
  length: number;
  /** No term stands more often than this. */
  mostUses: number;
}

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
  /** The words as they were spelt, with gaps. */
  tokens: Token[];
}

/** A filter's value as a term: the index intersects far faster than rows can be read. */
export function tagOf(field: string, value: string): string {
  return EVERYTHING + hash('sha256', `${field} ${value}`).slice(0, 16);
}

/** A tag for each field that is stated. */
export function tagsOf(fields: Record<string, string | null | undefined>): string[] {
  return Object.entries(fields).flatMap(([field, value]) => (value ? [tagOf(field, value)] : []));
}

export function passageOf(tokens: Token[]): Passage {
  // Counting terms by their kind rules out nearly every excess, for a fraction of an exact count.
  kindCounts.fill(0);
  let mostUses = 0;
  for (const { kind } of tokens)
    mostUses = Math.max(mostUses, (kindCounts[kind] = (kindCounts[kind] ?? 0) + 1));
  return { terms: tokens.map(({ term }) => term).join(' '), length: tokens.length, mostUses };
}

/** Adds the words of each line to `tokens`, with a gap behind them. */
export function proseTokens(prose: string, tokens: Token[] = []): Token[] {
  for (const line of prose.split('\n')) tokensOf(line, true, tokens).push(GAP_TOKEN);
  return tokens;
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

export function documentOf({ title, labels, prose, passage, tags }: Searchable): Document {
  const loose = new Set([EVERYTHING, ...tags]);
  const tokens: Token[] = [];

  function addMarked(text: string, mark: string): void {
    for (const token of tokensOf(text)) {
      tokens.push(token);
      loose.add(mark + token.term);
    }
    tokens.push(GAP_TOKEN);
  }

  addMarked(title, IN_TITLE);
  for (const label of labels) addMarked(label, IN_LABELS);
  const own = passageOf(proseTokens(prose, tokens));
  const terms = passage ? `${own.terms} ${passage.terms}` : own.terms;
  const mayExceedLimits =
    own.length + (passage?.length ?? 0) > MAX_POSITION ||
    own.mostUses + (passage?.mostUses ?? 0) > MAX_POSITIONS_OF_TERM;
  return {
    sequence: mayExceedLimits ? withinLimits(terms.split(' '), loose).join(' ') : terms,
    loose,
    tokens,
  };
}
