import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { currentSurface } from '../support/public-surface.js';

const RECORD = 'tests/fixtures/public-surface.txt';

function readRecord() {
  const lines = readFileSync(RECORD, 'utf8').split(/\r?\n/).filter(Boolean);
  return new Map(
    lines.map((line) => line.split(' = ')).map(([subject, words]) => [subject, new Set(words.split(' '))]),
  );
}

function lacking(surface, wanted) {
  return [...wanted].flatMap(([subject, words]) =>
    [...words].filter((word) => !surface.get(subject)?.has(word)).map((word) => `${subject}: ${word}`),
  );
}

test('nothing that was released is gone, and all that is new is on record', async () => {
  const surface = await currentSurface();
  expect(lacking(surface, readRecord()), 'Programs depend on these').toEqual([]);

  if (process.env.RECORD_SURFACE)
    writeFileSync(
      RECORD,
      [...surface].map(([subject, words]) => `${subject} = ${[...words].join(' ')}\n`).join(''),
    );
  expect(lacking(readRecord(), surface), 'Run this test with RECORD_SURFACE=1 to add these').toEqual([]);
});
