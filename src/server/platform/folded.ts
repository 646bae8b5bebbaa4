import { normalize } from '../../core/domain/fold-text.js';
import { memoized } from '../../core/domain/memoized.js';

/** For comparing names: no case, accents or punctuation. */
export const folded: (text: string) => string = memoized((text) =>
  normalize(text, 'NFKD')
    .replace(/\p{M}|[.'’]/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim(),
);
