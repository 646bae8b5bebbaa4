import { fold, joinInitials } from '../../../../core/domain/fold-text.js';
import { memoized } from '../../../../core/domain/memoized.js';
import { ALIASES, UNCHANGED_BY_NUMBER } from './vocabulary.js';
import { wordCache } from './word-cache.js';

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
const NO_WORDS = /https?:\/\/[!-~]+|\([cr]\)|[cr]\)(?<=(?:^|[.:;] )..)/g;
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
  /** It may be the start of a name that holds a space or a hyphen. */
  readonly mayGoOn: boolean;
  /** Equal for equal terms, and below `TERM_KINDS`. */
  readonly kind: number;
  /** The last `wordGatherer` that met it. */
  gatheredBy: object | null;
}

export const TERM_KINDS: number = 32 * 32;

export function plainToken(word: string, term: string = word): Token {
  const kind = (term.length % 32) * 32 + (term.charCodeAt(0) % 32 || 0);
  return { word, term, mayGoOn: NAME_STARTS.includes(word), kind, gatheredBy: null };
}

const NAME_STARTS = ['objective', 'series', 'c', 'ph'];
const GO = plainToken('go');
const GOLANG = plainToken('golang');

const tokenOf = memoized((found): Token => {
  const lower = found.toLowerCase();
  if (lower === 'go') return GO;
  const letters = [...lower.replace(/'s$|['. -]/g, '').replaceAll('ς', 'σ')];
  const word = lower === '.net' ? 'dotnet' : letters.slice(0, MAX_WORD_LENGTH).join('');
  return plainToken(word, termOf(word));
}, REMEMBERED_WORDS);

const asciiWords = wordCache(tokenOf);

/** Marks the ASCII characters that are no part of any word. */
const PARTS_WORDS = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(!/[a-z\d+#&'.]/i.test(String.fromCharCode(code))),
);
const [FULL_STOP, SPACE] = [46, 32];

/** Tells that the ASCII letters before `end` are a whole word, whatever follows. Most words are, and are spared `WORD`. */
function endsPlainly(text: string, end: number): boolean {
  if (end >= text.length) return true;
  const next = text.charCodeAt(end);
  if (next === FULL_STOP) return end + 1 === text.length || text.charCodeAt(end + 1) === SPACE;
  return next < PARTS_WORDS.length && PARTS_WORDS[next] === 1;
}

/** `isProse` is false for titles, skills and queries. The tokens are added to `tokens`. */
export function tokensOf(text: string, isProse = false, tokens: Token[] = []): Token[] {
  const folded = isProse ? fold(text).replace(NO_WORDS, ' ') : fold(text);

  for (let start = 0, end = 0; end < folded.length; start = end) {
    end = asciiWords.read(folded, start);
    const isPlain = endsPlainly(folded, end);
    if (end === start && isPlain) {
      end++;
      continue;
    }
    let token = isPlain ? asciiWords.entry(folded, start, end) : undefined;
    // Past the character that ended the word.
    if (token && !token.mayGoOn) end++;
    else {
      WORD.lastIndex = start;
      const found = WORD.exec(folded);
      if (!found) break;
      token = tokenOf(found[0]);
      start = found.index;
      end = WORD.lastIndex;
    }
    tokens.push(token === GO && isLanguageGo(folded, start, isProse) ? GOLANG : token);
  }
  return tokens;
}

/**
 * Returns a function that gives the words which its earlier calls have not given, though one may come again.
 * Marking each token that it has met is several times faster than asking a set.
 */
export function wordGatherer(): (tokens: Token[]) => string[] {
  const mark = {};
  return (tokens) => {
    const words: string[] = [];
    for (const token of tokens) {
      if (token.gatheredBy !== mark) words.push(token.word);
      token.gatheredBy = mark;
    }
    return words;
  };
}

export function wordsOf(text: string, isProse = false): string[] {
  return tokensOf(text, isProse).map(({ word }) => word);
}

/** Equal for the spellings of one name, such as "Node.js" and "NodeJS", or "R&D" and "R & D". */
export const nameKey: (name: string) => string = memoized(
  (name) =>
    wordsOf(joinInitials(fold(name)))
      .map((word) => ALIASES.get(word) ?? word)
      .join('') || name.trim(),
);
