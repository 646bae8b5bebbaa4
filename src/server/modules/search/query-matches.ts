import { type Match, term } from './engine/match.js';
import { IN_LABELS, IN_TITLE } from './text/document.js';
import type { Clause, Query } from './text/parse-query.js';
import { termOf, UNSPACED } from './text/terms.js';
import { ALSO_FINDS, SPELLINGS } from './text/vocabulary.js';

interface Phrase {
  phrase: string[];
  isPrefix?: boolean;
}

export interface QueryMatches {
  /** Null where the query holds no word. */
  match: Match | null;
  /** From the best to the worst. Each match of the query passes exactly one. */
  ranks: (Match | null)[];
}

const MAX_PHRASE_WORDS = 8;
/** In a script without spaces each character is a term, and even one word a phrase. */
const CHARACTERS_PER_WORD = 8;
const IS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');
/** A query with more words than this is slow to look up. */
const QUICK_WORDS = 3;
const MAX_COST = 6;
/** A shorter prefix begins some word of nearly every text, so it is sought in titles and labels only. */
const MIN_PREFIX_IN_TEXT = 3;

const SPELT_TERMS = SPELLINGS.map((spellings) =>
  spellings.map((spelling) => spelling.split(' ').map(termOf).join(' ')),
);

/** The ways in which a clause may be written in a text. */
function phrasesOf({ words, isQuoted }: Clause, isPrefix: boolean): Phrase[] {
  const terms = words.map(termOf);
  const written = terms.join(' ');
  const others = [
    ...SPELT_TERMS.flatMap((spellings) => {
      const used = spellings.find((spelling) => ` ${written} `.includes(` ${spelling} `));
      return used ? spellings.map((other) => ` ${written} `.replace(` ${used} `, ` ${other} `).trim()) : [];
    }),
    (!isQuoted && ALSO_FINDS.get(written)) || written,
    // The index holds "R & D" as two words.
    written.replaceAll('&', ' '),
    // Among other words, "go" may be the verb.
    terms.length > 1 ? written.replace(/\bgolang\b/g, 'go') : written,
  ];
  const whole = [...new Set([written, ...others])].map((text) => ({ phrase: text.split(' ') }));
  return isPrefix ? [...whole, { phrase: [...terms.slice(0, -1), ...words.slice(-1)], isPrefix }] : whole;
}

function within(mark: string, phrases: Phrase[]): Match {
  return {
    any: phrases.map(({ phrase, isPrefix }) => ({
      all: phrase.map((text, index) => term(mark + text, isPrefix && index === phrase.length - 1)),
    })),
  };
}

export function wordMatch(word: string, isPrefix = false): Match {
  return { any: phrasesOf({ words: [word], isQuoted: false }, isPrefix) };
}

/** A repeat asks for nothing more, but would be looked up again. The last one stays, as it may be a prefix. */
function withoutRepeats(clauses: Clause[]): Clause[] {
  const keys = clauses.map((clause) => JSON.stringify(clause));
  return clauses.filter((clause, index) => keys.lastIndexOf(JSON.stringify(clause)) === index);
}

function lengthOf(words: string[]): number {
  return words.reduce((sum, word) => sum + (IS_UNSPACED.test(word) ? 1 / CHARACTERS_PER_WORD : 1), 0);
}

/** The order of words is the slowest thing to check. Past the limit a phrase's words may stand apart, and exclude nothing. */
function withinLimit({ wanted, excluded }: Query): Pick<Query, 'wanted' | 'excluded'> {
  let left = MAX_PHRASE_WORDS;
  function fits(words: string[]): boolean {
    const cost = lengthOf(words);
    if (cost > left) return false;
    left -= cost;
    return true;
  }
  const kept = withoutRepeats(wanted).flatMap((clause) => {
    const { words } = clause;
    const firstApart = words.length > 1 ? words.findIndex((word) => !fits([word])) : -1;
    if (firstApart < 0) return clause;
    const together = words.slice(0, firstApart);
    const parts = [together, ...words.slice(together.length).map((word) => [word])];
    return parts.filter(({ length }) => length > 0).map((part) => ({ ...clause, words: part }));
  });
  return {
    wanted: withoutRepeats(kept),
    excluded: withoutRepeats(excluded).filter(({ words }) => words.length === 1 || fits(words)),
  };
}

function inText(phrase: Phrase): Match {
  const isShort = phrase.isPrefix && (phrase.phrase.at(-1) ?? '').length < MIN_PREFIX_IN_TEXT;
  return isShort ? { any: [within(IN_TITLE, [phrase]), within(IN_LABELS, [phrase])] } : phrase;
}

/** A word in a phrase costs twice as much, as its positions are read too. */
function costOf({ wanted, excluded }: Query): number {
  const costs = withoutRepeats([...wanted, ...excluded]).map(
    ({ words }) => lengthOf(words) * Math.min(words.length, 2),
  );
  return costs.reduce((sum, cost) => sum + cost, 0);
}

export function isLong(query: Query): boolean {
  return costOf(query) > QUICK_WORDS;
}

export function isCostly(query: Query): boolean {
  return costOf(query) > MAX_COST;
}

/**
 * A rank depends on the entry alone, never on the others, so new entries move nothing while someone pages.
 * Each is looked up by itself, so no number of worse matches can crowd out a better one.
 */
export function matchesOf(query: Query, isPrefix: boolean, isTitleOnly: boolean): QueryMatches {
  const limited = withinLimit(query);
  const wanted = limited.wanted.map((clause, index, { length }) =>
    phrasesOf(clause, isPrefix && index === length - 1),
  );
  const without = limited.excluded.flatMap((clause) => phrasesOf(clause, false));
  if (wanted.length === 0) {
    const match = without.length > 0 ? { all: [], without } : null;
    return { match, ranks: [match] };
  }

  const anywhere: Match = { all: wanted.map((phrases) => ({ any: phrases.map(inText) })), without };
  const inTitle = wanted.map((phrases) => within(IN_TITLE, phrases));
  const inLabels = wanted.map((phrases) => within(IN_LABELS, phrases));
  // Single words in a title need no second look at the whole text, which costs more.
  const hasPhrase = wanted.flat().some(({ phrase }) => phrase.length > 1);
  const allInTitle: Match = { all: hasPhrase ? [...inTitle, anywhere] : inTitle, without };
  if (isTitleOnly) return { match: allInTitle, ranks: [allInTitle] };

  const inEither = wanted.map((phrases) => ({
    any: [within(IN_TITLE, phrases), within(IN_LABELS, phrases)],
  }));
  const lesser: Match[] =
    wanted.length > 1 ? [{ all: inEither }, { any: inTitle }, { any: inLabels }] : inLabels;
  const better = (count: number): Match[] => [{ all: inTitle }, ...lesser.slice(0, count)];
  return {
    match: anywhere,
    ranks: [
      allInTitle,
      ...lesser.map((rank, index) => ({ all: [rank, anywhere], without: better(index) })),
      { all: [anywhere], without: [...inTitle, ...inLabels] },
    ],
  };
}
