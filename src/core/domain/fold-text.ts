import { memoized } from './memoized.js';

export type Span = [start: number, end: number];

/** Half-width kana marks count as letters, but decompose into combining marks. */
const MARK_RUN = /([\p{M}\uff9e\uff9f]{1,256})[\p{M}\uff9e\uff9f]*/gu;
/** Latin letters and punctuation are ruled out many times faster than marks are found, and NFC leaves them alone. */
const MAY_HAVE_MARKS = /[^\t-\u02ff\u2002-\u20cf]/;

/**
 * Stands in for `String.normalize`, which takes quadratic time to sort a long run of combining marks.
 * A run is cut at 256, which no language and no password exceeds.
 */
export function normalize(text: string, form: 'NFC' | 'NFD' | 'NFKC' | 'NFKD' = 'NFC'): string {
  const mayHaveMarks = MAY_HAVE_MARKS.test(text);
  if (!mayHaveMarks && form === 'NFC') return text;
  // eslint-disable-next-line no-restricted-properties -- This is the one call, and its runs are capped.
  return (mayHaveMarks ? text.replace(MARK_RUN, '$1') : text).normalize(form);
}

/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ς: 'σ',
  '’': "'",
  '♯': '#',
  '‐': '-',
};

const foldRun = /* @__PURE__ */ memoized((run) => {
  const parts = normalize(run.replace(/[™℠]/g, ' '), 'NFKD');
  return normalize(parts.replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu, '')).replace(
    /\P{ASCII}/gu,
    (letter) => PLAIN_LETTERS[letter.toLowerCase()] ?? letter,
  );
});

/**
 * Drops accents and invisible characters, and gives full-width forms and ligatures their plain ones.
 * The search index stores what this returns, so a change here needs the index written again.
 */
export function fold(text: string): string {
  return text.replace(/[\x80-\uffff]+/g, foldRun);
}

const INITIALS = /(?<![\p{L}\p{N}])(?![cr] ?& ?[cr])(at|fp|sg|[a-z]) ?& ?([a-z])(?![\p{L}\p{N}+#])/giu;

/** Writes "R & D" as "R&D". "C & R" and "Go & C" stay apart, as they list languages. */
export function joinInitials(text: string): string {
  return text.includes('&') ? text.replace(INITIALS, '$1&$2') : text;
}

function lowerFolded(text: string): string {
  return fold(text).toLowerCase().replaceAll('ς', 'σ');
}

/** The form in which every search compares a text with a query. */
export function searchKey(text: string): string {
  return joinInitials(lowerFolded(text));
}

export function searchWords(query: string): string[] {
  return searchKey(query).match(/\S+/g) ?? [];
}

/** `words` come from `searchWords`. Each may stand anywhere, also inside a longer word. */
export function hasAllWords(text: string, words: string[]): boolean {
  const key = searchKey(text);
  return words.every((word) => key.includes(word));
}

/** A character with the marks, or the Hangul vowels and finals, that combine with it. */
const CHARACTER = /.[\p{M}\uff9e\uff9f\u1160-\u11ff]*/gsu;

/** Where in `text` its `searchKey` matches these global patterns, so that a match can be marked as it was written. */
export function spansIn(text: string, patterns: RegExp[]): Span[] {
  const key = searchKey(text);
  const found = patterns.flatMap((pattern) =>
    [...key.matchAll(pattern)].map(({ index, 0: match }): Span => [index, index + match.length]),
  );
  const needed = found.reduce((last, [, end]) => Math.max(last, end), 0);
  const origins: Span[] = [];
  for (const { index, 0: character } of text.matchAll(CHARACTER)) {
    if (origins.length >= needed) break;
    for (const unit of lowerFolded(character).split('')) {
      const isDroppedSpace = unit === ' ' && key[origins.length] !== ' ';
      if (!isDroppedSpace) origins.push([index, index + character.length]);
    }
  }
  return found.map(([start, end]) => [
    origins[start]?.[0] ?? text.length,
    origins[end - 1]?.[1] ?? text.length,
  ]);
}
