import { expect, test } from 'vitest';
import { amountIn, numberIn } from '../../src/core/domain/typed-number.js';

test.each([
  ['85000', 85_000],
  [' 85 000 ', 85_000],
  ['1,085,000', 1_085_000],
  ['62.50', 62.5],
  ['62,50', 62.5],
  ['62.', 62],
  ['60k', 60_000],
  ['64.1 K', 64_100],
  [' ', null],
  ['85.000', NaN],
  ['k', NaN],
  ['1e3', NaN],
  ['-5', NaN],
])('%j is read as %s', (typed, number) => {
  expect(numberIn(typed)).toBe(number);
});

test('the filters on pay read amounts as the forms do', () => {
  expect(['62,50', '90k', '85.000', '', '9'.repeat(13)].map(amountIn)).toEqual([
    62.5,
    90_000,
    null,
    null,
    null,
  ]);
});
