import type { Applicant } from '../contract/schemas/applications.js';
import { searchKey, spansIn } from './fold-text.js';
import { fullName } from './text.js';

/** About ten pages. A list of applicants carries each one's text, so it has to end somewhere. */
export const MAX_RESUME_TEXT_LENGTH = 40_000;

const EXCERPT_LEAD = 24;
const EXCERPT_LENGTH = 110;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

/** A term finds the words that it begins. A short one must be the whole word: "Go" is not "good", nor "C" "C++". */
function patternOf(term: string): RegExp {
  const literal = term.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/\s+/g, '\\s+');
  if (UNSPACED_SCRIPT.test(term)) return new RegExp(literal, 'gu');
  const wordCharacter = '[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\p{N}]';
  const start = /^[\p{L}\p{N}]/u.test(term) ? `(?<!${wordCharacter})` : '';
  const end = /^[\p{L}\p{N}]{1,3}$/u.test(term) ? `(?!${wordCharacter}|[+#])` : '';
  return new RegExp(start + literal + end, 'gu');
}

/** Each word, and each phrase in quotes. */
export function searchPhrases(query: string): string[] {
  return [...searchKey(query).matchAll(/["“]([^"”]*)["”]?|[^\s,]+/g)]
    .map(([word, phrase]) => (phrase ?? word).trim())
    .filter(Boolean);
}

export function searchTerms(query: string): RegExp[] {
  return searchPhrases(query).map(patternOf);
}

function wordsOf({ resumeText, coverLetter, answers, notes }: Applicant): string {
  const answered = Object.values(answers)
    .flat()
    .filter((answer) => typeof answer === 'string');
  return [resumeText, coverLetter, ...answered, ...notes.map(({ text }) => text)].filter(Boolean).join('\n');
}

const keys = new WeakMap<Applicant, { person: string; words: string }>();

function keysOf(applicant: Applicant): { person: string; words: string } {
  const known = keys.get(applicant) ?? {
    person: searchKey(`${fullName(applicant)}\n${applicant.email}`),
    words: searchKey(wordsOf(applicant)),
  };
  keys.set(applicant, known);
  return known;
}

export function hasAllTerms(applicant: Applicant, terms: RegExp[]): boolean {
  return terms.every((term) => Object.values(keysOf(applicant)).some((key) => key.search(term) >= 0));
}

/** Placing a match in the original is slow, and this runs for every row. So only the lines that hold it are read. */
function firstMatchIn(words: string, key: string, terms: RegExp[]): number | undefined {
  for (const term of terms) {
    const [match] = key.matchAll(term);
    if (!match) continue;
    const lines = words.split('\n');
    const before = lines.splice(0, key.slice(0, match.index).split('\n').length - 1);
    const [span] = spansIn(lines.slice(0, match[0].split('\n').length).join('\n'), [term]);
    return before.reduce((at, line) => at + line.length + 1, span?.[0] ?? 0);
  }
  return undefined;
}

/** The words around the first match. */
export function excerptOf(applicant: Applicant, terms: RegExp[]): string | null {
  if (terms.length === 0) return null;
  const words = wordsOf(applicant);
  const at = firstMatchIn(words, keysOf(applicant).words, terms);
  if (at === undefined) return null;
  const lead = words.slice(Math.max(0, at - EXCERPT_LEAD), at);
  return (at > EXCERPT_LEAD ? `…${lead.replace(/^\S*\s/, '')}` : lead) + words.slice(at, at + EXCERPT_LENGTH);
}
