import { type Passage, passageOf, proseTokens } from './document.js';
import { wordGatherer } from './terms.js';

export interface ReadAhead {
  passage: Passage;
  /** The words that no text before it had, for `rememberWords`. */
  newWords: string[];
}

/** Reads a series of texts for the index, apart from the transactions that will write them. */
export function passageReader(): (prose: string) => ReadAhead {
  const newWordsIn = wordGatherer();
  return (prose) => {
    const tokens = proseTokens(prose);
    return { passage: passageOf(tokens), newWords: newWordsIn(tokens) };
  };
}
