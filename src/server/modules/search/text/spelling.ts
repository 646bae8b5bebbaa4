const LATIN_LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** Shorter words have too many neighbours for a guess to be right. */
export function isSpellable(word: string): boolean {
  return /^\p{L}{4,24}$/u.test(word);
}

/** What may have been meant, the likeliest slips first: letters swapped, one left out, one wrong, one too many. */
export function oneSlipFrom(word: string): string[] {
  const typed = [...word];
  const letters = [...new Set(LATIN_LETTERS + word)];
  const mended = (at: number, length: number, text: string): string =>
    typed.toSpliced(at, length, text).join('');
  const guesses = new Set([
    ...typed.slice(1).map((next, at) => mended(at, 2, next + typed[at])),
    ...[...typed, ''].flatMap((_letter, at) => letters.map((letter) => mended(at, 0, letter))),
    ...typed.flatMap((_letter, at) => letters.map((letter) => mended(at, 1, letter))),
    ...typed.map((_letter, at) => mended(at, 1, '')),
  ]);
  guesses.delete(word);
  return [...guesses];
}

export function isWithinSlips(typed: string, word: string, slips: number): boolean {
  if (typed === word) return true;
  if (slips === 0 || Math.abs(typed.length - word.length) > slips) return false;
  let same = 0;
  while (typed[same] === word[same]) same++;
  const skipping = (ofTyped: number, ofWord: number): boolean =>
    isWithinSlips(typed.slice(same + ofTyped), word.slice(same + ofWord), slips - 1);
  const isSwap = typed[same] === word[same + 1] && typed[same + 1] === word[same];
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (isSwap && skipping(2, 2));
}
