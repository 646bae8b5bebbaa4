import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAP, passageReader } from '../../../src/server/modules/search/text/passage-reader.js';
import { foldedProse, nextWord } from '../../../src/server/modules/search/text/terms.js';

const PIECES = [
  ...'Bakers policies k8s js Go go C++ c) .NET Node.js R&D Ph. D Series C we’re Zürich 日本語 разработчик 2024'.split(
    ' ',
  ),
  ...'responsibilities responsibilitiez internationalisations https://acme.example/a'.split(' '),
  ...['. ', '.', ', ', ' ', ' ', ' ', '\n', '\n', '-', '•', '😀'],
];
const prose = fc.array(fc.constantFrom(...PIECES), { maxLength: 60 }).map((pieces) => pieces.join(''));

function wordByWord(text) {
  return text.split('\n').flatMap((given) => {
    const [line, tokens] = [foldedProse(given), []];
    for (let found = nextWord(line, 0, true); found; found = nextWord(line, found.end, true))
      tokens.push(found.token);
    return [...tokens, { term: GAP }];
  });
}

test('the quick way through plain words gives the terms and words that the pattern alone gives', () => {
  fc.assert(
    fc.property(fc.array(prose, { minLength: 1, maxLength: 3 }), (texts) => {
      const read = passageReader();
      const met = texts.flatMap((text) => {
        const { passage, newWords } = read(text);
        const terms = wordByWord(text).map(({ term }) => term);
        expect([passage.terms, passage.length]).toEqual([terms.join(' '), terms.length]);
        for (const term of terms)
          expect(passage.mostUses).toBeGreaterThanOrEqual(terms.filter((one) => one === term).length);
        return newWords;
      });
      expect(new Set(met)).toEqual(new Set(texts.flatMap(wordByWord).flatMap(({ word }) => word ?? [])));
    }),
    { numRuns: 500 },
  );
});

test('terms that are longer than their words all find room', () => {
  const { terms } = passageReader()(`${'js 語 '.repeat(2000)}and plain words`).passage;
  expect(terms).toBe(`${'javascript 語 '.repeat(2000)}and plain word ${GAP}`);
});
