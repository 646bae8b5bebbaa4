import { expect, test } from 'vitest';
import { documentOf } from '../../../src/server/modules/search/text/document.js';
import { passageReader } from '../../../src/server/modules/search/index.js';
import { imported } from '../../support/imports.js';
import { useServer } from '../../support/server.js';

const server = useServer();

const ROWS = 700;
const FILLER = 'We knead dough and bake bread, every morning. '.repeat(80);
const lettersOf = (number) => String(number).replace(/\d/g, (digit) => 'bcdfghklmn'[digit]);

function csvOf(lastPay) {
  const rows = Array.from({ length: ROWS }, (_, index) => {
    const text = `${FILLER}\nYou love sourdough${lettersOf(index)} loaves. Pay: €${index === ROWS - 1 ? lastPay : 20}/hour`;
    return `${index},${index === 600 ? '' : `Baker ${index}`},"${text}"`;
  });
  return ['Id,Title,Description', ...rows].join('\n');
}

test('a list that is worked out in a thread is imported, found and updated like a short one', async () => {
  const employer = await server.employer();
  const { counts } = await imported(employer, csvOf(20));
  expect(counts).toMatchObject({ created: ROWS - 1, skipped: 1 });

  const search = (query) => server.visitor().searchJobs({ query });
  for (const index of [0, 350, 550, ROWS - 1]) {
    const found = [{ title: `Baker ${index}`, salary: { min: 20, currency: 'EUR', period: 'hour' } }];
    expect((await search(`"love sourdough${lettersOf(index)} loaves"`)).jobs).toMatchObject(found);
    const { correctedQuery } = await search(`suordough${lettersOf(index)}`);
    expect(correctedQuery).toBe(`sourdough${lettersOf(index)}`);
  }

  expect((await imported(employer, csvOf(25))).counts).toMatchObject({
    created: 0,
    updated: 1,
    unchanged: ROWS - 2,
  });
});

test.each([
  ['a usual text', 'Go and C++ in Zürich.\nWe go live with Node.js'],
  ['a word that is used too often', 'baker '.repeat(250)],
  ['a text past the last position', Array.from({ length: 17_000 }, (_, index) => `w${index}`).join(' ')],
])('%s is indexed alike where it was read ahead', (_, text) => {
  const job = { title: 'Baker', labels: ['Acme'], tags: [] };
  const { sequence, loose } = documentOf({ ...job, prose: `remote\n${text}` });
  const ahead = documentOf({ ...job, prose: 'remote', passage: passageReader()(text).passage });
  expect([ahead.sequence, ahead.loose]).toEqual([sequence, loose]);
});
