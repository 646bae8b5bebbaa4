import { type Token, tokenOf } from './terms.js';

const SLOT_BITS = 16;
/** A letter takes five bits, so three small integers spell a word of up to eighteen. */
const LETTERS_PER_PART = 6;
/** Set in the code of an ASCII letter, this bit makes it lower case. */
const LOWER_CASE = 32;
const BEFORE_A = 96;
const [FULL_STOP, SPACE, LINE_FEED] = [46, 32, 10];

/** What a slot holds: the three parts of a word, the length of its term, and the last reader that met it. */
const [HEAD, MIDDLE, TAIL, TERM_LENGTH, MET_BY, SLOT_SIZE] = [0, 1, 2, 3, 4, 5];
const slots = new Int32Array(SLOT_SIZE * 2 ** SLOT_BITS);

/** Marks the ASCII characters that are no part of any word. */
const PARTS_WORDS = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(!/[a-z\d+#&'.]/i.test(String.fromCharCode(code))),
);

/** Where a reader stands in a text, and in the bytes of the terms that it writes. */
export interface Cursor {
  readonly text: string;
  at: number;
  bytes: Buffer;
  written: number;
  /** Tells one reader from another. */
  readonly reader: number;
  readonly newWords: string[];
  readonly usesOfKinds: Uint32Array;
  termCount: number;
  mostUses: number;
}

export const TERM_KINDS: number = 32 * 32;

/** Counting terms by their length and first byte rules out nearly every excess, for a fraction of an exact count. */
export function countTerm(cursor: Cursor, start: number, length: number): void {
  const { bytes, usesOfKinds } = cursor;
  const kind = (length % 32) * 32 + ((bytes[start] ?? 0) % 32);
  cursor.termCount++;
  cursor.mostUses = Math.max(cursor.mostUses, (usesOfKinds[kind] = (usesOfKinds[kind] ?? 0) + 1));
}

/** Tells that the ASCII letters before `end` are a whole word, whatever follows. */
function endsPlainly(text: string, end: number): boolean {
  const next = text.charCodeAt(end);
  if (next !== FULL_STOP) return next < PARTS_WORDS.length && PARTS_WORDS[next] === 1;
  const second = text.charCodeAt(end + 1);
  return second === SPACE || second === LINE_FEED;
}

/** Zero where the term is not simply the start of the word, or depends on the words around it. */
function plainLengthOf({ word, term, needsContext }: Token): number {
  return !needsContext && word.startsWith(term) ? term.length : 0;
}

/**
 * Writes the terms of plain words, each with a space behind it, up to the line's end or the first word that needs more thought.
 * Nine words in ten are plain. They are looked up by the number that their letters spell, as cutting each out of its text
 * was most of the cost of indexing. A word takes over the slot of another with the same hash.
 *
 * The text must end with a line feed, and the bytes must have room for the rest of its line.
 */
export function copyPlainWords(cursor: Cursor): void {
  const { text, bytes, reader } = cursor;
  let { at, written } = cursor;
  while (text.charCodeAt(at) !== LINE_FEED) {
    let head = 0;
    let middle = 0;
    let tail = 0;
    let length = 0;
    for (; ; length++) {
      const letter = (text.charCodeAt(at + length) | LOWER_CASE) - BEFORE_A;
      if (letter < 1 || letter > 26) break;
      bytes[written + length] = letter + BEFORE_A;
      if (length < LETTERS_PER_PART) head = (head << 5) | letter;
      else if (length < 2 * LETTERS_PER_PART) middle = (middle << 5) | letter;
      else tail = (tail << 5) | letter;
    }
    if (length > 3 * LETTERS_PER_PART || !endsPlainly(text, at + length)) break;
    if (length === 0) {
      at++;
      continue;
    }
    const slot =
      SLOT_SIZE * (Math.imul(head ^ Math.imul(middle + tail, 31), 0x9e3779b1) >>> (32 - SLOT_BITS));
    if (
      slots[slot + HEAD] !== head ||
      slots[slot + MIDDLE] !== middle ||
      slots[slot + TAIL] !== tail ||
      slots[slot + MET_BY] !== reader
    ) {
      const token = tokenOf(text.slice(at, at + length));
      slots.set([head, middle, tail, plainLengthOf(token), reader], slot);
      if (slots[slot + TERM_LENGTH]) cursor.newWords.push(token.word);
    }
    const termLength = slots[slot + TERM_LENGTH] ?? 0;
    if (termLength === 0) break;
    countTerm(cursor, written, termLength);
    written += termLength;
    bytes[written++] = SPACE;
    at += text.charCodeAt(at + length) === SPACE ? length + 1 : length;
  }
  cursor.at = at;
  cursor.written = written;
}
