import { copyPlainWords, countTerm, type Cursor, TERM_KINDS } from './plain-words.js';
import { foldedProse, nextWord } from './terms.js';

/** Takes up a position and matches nothing, so that no phrase runs across it. */
export const GAP = '_';

/** A text's terms, as plain data that a thread can hand over. */
export interface Passage {
  /** In reading order, with a gap behind each line, apart by spaces. */
  terms: string;
  length: number;
  /** No term stands more often than this. */
  mostUses: number;
}

export interface ReadAhead {
  passage: Passage;
  /** For `rememberWords`: the words that no text before it had, though one may come again. */
  newWords: string[];
}

/** Takes prose with a block to a line. */
export type PassageReader = (prose: string) => ReadAhead;

/** In UTF-8, for each unit of a string's length. */
const MOST_BYTES_PER_UNIT = 3;
/** Spares most texts a second buffer. */
const ROOM_FOR_GAPS = 500;

let readers = 0;

/** Leaves room for the rest of the text, as plain words never grow. */
function addTerm(cursor: Cursor, term: string): void {
  const needed = cursor.written + MOST_BYTES_PER_UNIT * (term.length + 1) + cursor.text.length - cursor.at;
  if (needed > cursor.bytes.length) cursor.bytes = Buffer.concat([cursor.bytes], 2 * needed);
  const length = cursor.bytes.write(`${term} `, cursor.written);
  countTerm(cursor, cursor.written, length - 1);
  cursor.written += length;
}

function readLine(cursor: Cursor): void {
  const [start, end] = [cursor.at, cursor.text.indexOf('\n', cursor.at)];
  const line = cursor.text.slice(start, end);
  for (copyPlainWords(cursor); cursor.at < end; copyPlainWords(cursor)) {
    const found = nextWord(line, cursor.at - start, true);
    if (!found) break;
    const { token } = found;
    cursor.at = start + found.end;
    addTerm(cursor, token.term);
    if (token.metBy !== cursor.reader) cursor.newWords.push(token.word);
    token.metBy = cursor.reader;
  }
  cursor.at = end + 1;
  addTerm(cursor, GAP);
}

/** Reads a series of texts for the index. It needs no transaction. */
export function passageReader(): PassageReader {
  const [reader, usesOfKinds] = [++readers, new Uint32Array(TERM_KINDS)];
  return (prose) => {
    const text = foldedProse(`${prose}\n`);
    const bytes = Buffer.allocUnsafe(text.length + ROOM_FOR_GAPS);
    const cursor: Cursor = {
      text,
      at: 0,
      bytes,
      written: 0,
      reader,
      newWords: [],
      usesOfKinds: usesOfKinds.fill(0),
      termCount: 0,
      mostUses: 0,
    };
    while (cursor.at < text.length) readLine(cursor);
    const terms = cursor.bytes.toString('utf8', 0, cursor.written - 1);
    return {
      passage: { terms, length: cursor.termCount, mostUses: cursor.mostUses },
      newWords: cursor.newWords,
    };
  };
}
