const SLOT_BITS = 16;
/** A letter takes five bits, so two small integers spell a word of up to twelve. */
const LETTERS_PER_HALF = 6;
/** Set in the code of an ASCII letter, this bit makes it lower case. */
const LOWER_CASE = 32;
const BEFORE_A = 96;

export interface WordReader<Entry> {
  /** Reads the run of ASCII letters that begins at `start`, and returns where it ends. */
  read: (text: string, start: number) => number;
  /** The entry for the run that was just read, in any case. */
  entry: (text: string, start: number, end: number) => Entry;
}

/**
 * Looks up a word by the number that its letters spell. A `Map` would need each word cut out of its text, which was
 * most of the cost of indexing. A word takes over the slot of another with the same hash.
 */
export function wordCache<Entry>(entryOf: (letters: string) => Entry): WordReader<Entry> {
  const entries = new Array<Entry | undefined>(2 ** SLOT_BITS).fill(undefined);
  const spellings = new Int32Array(2 * entries.length);
  const last = new Int32Array(2);
  return {
    read(text, start) {
      let head = 0;
      let tail = 0;
      let end = start;
      for (; end < text.length; end++) {
        const letter = (text.charCodeAt(end) | LOWER_CASE) - BEFORE_A;
        if (letter < 1 || letter > 26) break;
        if (end - start < LETTERS_PER_HALF) head = (head << 5) | letter;
        else tail = (tail << 5) | letter;
      }
      last[0] = head;
      last[1] = tail;
      return end;
    },
    entry(text, start, end) {
      if (end - start > 2 * LETTERS_PER_HALF) return entryOf(text.slice(start, end));
      const head = last[0] ?? 0;
      const tail = last[1] ?? 0;
      const slot = Math.imul(head ^ Math.imul(tail, 31), 0x9e3779b1) >>> (32 - SLOT_BITS);
      const known = entries[slot];
      if (known && spellings[2 * slot] === head && spellings[2 * slot + 1] === tail) return known;
      spellings.set(last, 2 * slot);
      return (entries[slot] = entryOf(text.slice(start, end)));
    },
  };
}
