import { fold, joinInitials } from '../../../../core/domain/fold-text.js';
import { memoized } from '../../../../core/domain/memoized.js';
import { ALIASES, UNCHANGED_BY_NUMBER } from './vocabulary.js';

/** Scripts that join words without spaces. Each character is a term, and a word a phrase of them. */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;

const LETTER = String.raw`(?:[a-z\d]|(?![${UNSPACED}])[\p{L}\p{N}\p{M}])`;
const END = String.raw`(?![a-z\d])`;

const WORD = new RegExp(
  [
    String.raw`c\+\+|[cf]#`,
    String.raw`(?<=^|[^a-z\d]|\b(?:asp|vb|ado))\.net${END}`,
    String.raw`[a-z]{1,2}&[a-z]${END}`,
    // None of these is the language C.
    String.raw`(?:objective[ -]c|series c|c-(?:level|suite))(?![a-z\d+#])`,
    String.raw`(?:[a-z](?:\.[a-z])+|ph\. ?d)${END}`,
    String.raw`${LETTER}+(?:\.js${END}|'[a-z]{1,2}${END})?`,
    String.raw`(?=[\p{L}\p{M}])[${UNSPACED}]`,
  ].join('|'),
  'giu',
);

const MAX_WORD_LENGTH = 40;
/** A few thousand descriptions in several languages spell some 60,000 different words. */
const REMEMBERED_WORDS = 100_000;
/** An address, and the `c)` or `(c)` that numbers a list. Their letters would pass for languages. */
const NO_WORDS = /https?:\/\/[!-~]+|\([cr]\)|[cr]\)(?<=(?:^|\n|[.:;] )..)/g;
const VERB_FOLLOWERS =
  /^(?:\/no[ -]go|-(?:to|live|getters?)|\s+(?:to|above|beyond|live|ahead|through|further|the\s+extra))\b/i;
/** These tell only at a sentence's start: "Go for it", but "we use Go for it". */
const SENTENCE_FOLLOWERS =
  /^ (?:the|for|on|in|into|out|with|from|where|back|far|deep|big|get|make|and see)\b/;

/** In a sentence, "go" is the language where it is capitalised, or stands in a list. */
function isLanguageGo(text: string, at: number, isProse: boolean): boolean {
  const [before, after] = [text.slice(Math.max(0, at - 8), at), text.slice(at + 2, at + 20)];
  if (VERB_FOLLOWERS.test(after) || /\bno[ -]$/i.test(before)) return false;
  if (!isProse) return true;
  if (/(?:^|[.!?:] )$/.test(before) && SENTENCE_FOLLOWERS.test(after)) return false;
  if (text[at] === 'G') return true;
  return /(?:[,/(]|\b(?:in|with|using))\s*$/.test(before) || /^\s*(?:\/|developer|engineer)/.test(after);
}

function singular(word: string): string {
  if (word.length < 4 || !word.endsWith('s') || /[sujio]s$/.test(word) || UNCHANGED_BY_NUMBER.has(word))
    return word;
  if (word.length > 4 && word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ss|x|sh|[^a]ch|[eo]ach)es$/.test(word) ? -2 : -1);
}

/** What is indexed, and searched for, in a word's place. */
export function termOf(word: string): string {
  return ALIASES.get(word) ?? singular(word);
}

export interface Token {
  /** In lower case and without accents. */
  readonly word: string;
  readonly term: string;
  /** It may be a verb, or the start of a name that holds a space or a hyphen. */
  readonly needsContext: boolean;
  /** The last `passageReader` that met it. */
  metBy: number;
}

const NEED_CONTEXT = ['go', 'objective', 'series', 'c', 'ph'];

function plainToken(word: string, term: string = word): Token {
  return { word, term, needsContext: NEED_CONTEXT.includes(word), metBy: 0 };
}

const GO = plainToken('go');
const GOLANG = plainToken('golang');

export const tokenOf: (found: string) => Token = memoized((found) => {
  const lower = found.toLowerCase();
  if (lower === 'go') return GO;
  const letters = [...lower.replace(/'s$|['. -]/g, '').replaceAll('ς', 'σ')];
  const word = lower === '.net' ? 'dotnet' : letters.slice(0, MAX_WORD_LENGTH).join('');
  return plainToken(word, termOf(word));
}, REMEMBERED_WORDS);

export function foldedProse(prose: string): string {
  return fold(prose).replace(NO_WORDS, ' ');
}

/** The first word of a folded line from a position on. `isProse` is false for titles, skills and queries. */
export function nextWord(line: string, from: number, isProse: boolean): { token: Token; end: number } | null {
  WORD.lastIndex = from;
  const found = WORD.exec(line);
  if (!found) return null;
  const token = tokenOf(found[0]);
  return {
    token: token === GO && isLanguageGo(line, found.index, isProse) ? GOLANG : token,
    end: WORD.lastIndex,
  };
}

/** For a title, a skill or a query. */
export function tokensOf(text: string): Token[] {
  const [line, tokens] = [fold(text), [] as Token[]];
  for (let found = nextWord(line, 0, false); found; found = nextWord(line, found.end, false))
    tokens.push(found.token);
  return tokens;
}

export function wordsOf(text: string): string[] {
  return tokensOf(text).map(({ word }) => word);
}

/** Equal for the spellings of one name, such as "Node.js" and "NodeJS", or "R&D" and "R & D". */
export const nameKey: (name: string) => string = memoized(
  (name) =>
    wordsOf(joinInitials(fold(name)))
      .map((word) => ALIASES.get(word) ?? word)
      .join('') || name.trim(),
);
