import { EVERYTHING } from '../text/document.js';

/** What an entry's terms must hold, in a form that both engines can be asked. */
export type Match =
  { phrase: string[]; isPrefix?: boolean } | { any: Match[] } | { all: Match[]; without?: Match[] };

export function term(text: string, isPrefix = false): Match {
  return { phrase: [text], isPrefix };
}

export const ANYTHING: Match = term(EVERYTHING);

/** Exclusions move to the outside, where FTS5 tries them only on entries that pass all the rest. */
export function allTogether(matches: Match[]): Match {
  return {
    all: matches.flatMap((match) => ('all' in match ? match.all : match)),
    without: matches.flatMap((match) => ('all' in match ? (match.without ?? []) : [])),
  };
}

/** Null for one match or none, which everything misses once at most. Halving keeps the expression short. */
export function allButOne(matches: Match[]): Match | null {
  if (matches.length < 2) return null;
  const [one, other] = [matches.slice(0, matches.length >> 1), matches.slice(matches.length >> 1)];
  const withMissIn = (missed: Match[], held: Match[]): Match => ({
    all: [...held, allButOne(missed) ?? []].flat(),
  });
  return { any: [withMissIn(one, other), withMissIn(other, one)] };
}

function hasPhrase(match: Match): boolean {
  if ('phrase' in match) return match.phrase.length > 1;
  return ('any' in match ? match.any : [...match.all, ...(match.without ?? [])]).some(hasPhrase);
}

/** A match that asks for no order of words, and that all entries of the given one pass. Null where none is asked for. */
export function withoutOrder(match: Match): Match | null {
  return hasPhrase(match) ? loosened(match) : null;
}

function loosened(match: Match): Match {
  if ('any' in match) return { any: match.any.map(loosened) };
  if ('all' in match)
    return { all: match.all.map(loosened), without: match.without?.filter((other) => !hasPhrase(other)) };
  const { phrase, isPrefix } = match;
  return { all: phrase.map((text, index) => term(text, isPrefix && index === phrase.length - 1)) };
}

interface Syntax {
  phrase: (terms: string[], isPrefix: boolean) => string;
  and: string;
  or: string;
  not: string;
}

export function spell(match: Match, syntax: Syntax): string {
  const each = (matches: Match[]): string[] => matches.map((inner) => spell(inner, syntax));
  if ('phrase' in match) return syntax.phrase(match.phrase, match.isPrefix ?? false);
  if ('any' in match) return `(${each(match.any).join(syntax.or)})`;
  const wanted = each(match.all.length > 0 ? match.all : [ANYTHING]).join(syntax.and);
  return `(${[`(${wanted})`, ...each(match.without ?? [])].join(syntax.not)})`;
}
