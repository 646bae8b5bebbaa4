import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvRow, unguardedCell } from '../../src/core/domain/csv.js';

test('a formula stays text, and a number a number', () => {
  expect(csvRow(['=1+1', '@x', -5, null, 'a "b", c'])).toBe(`'=1+1,'@x,-5,,"a ""b"", c"\r\n`);
});

test('any texts come back as they were, and none starts as a formula', () => {
  const text = fc.string({ unit: fc.constantFrom(...'\'"=+-@,; a\t\r\n') });
  fc.assert(
    fc.property(fc.array(text, { minLength: 2 }), (texts) => {
      const [cells] = parse(csvRow(texts));
      expect(cells.filter((cell) => /^[=+\-@\t\r]/.test(cell))).toEqual([]);
      expect(cells.map(unguardedCell)).toEqual(texts);
    }),
    { seed: 7 },
  );
});
