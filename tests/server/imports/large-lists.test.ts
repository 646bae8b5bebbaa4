import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { withSpool } from '../../../src/server/modules/imports/index.js';
import { openReading } from '../../../src/server/modules/imports/open-reading.js';
import { documentOf } from '../../../src/server/modules/search/text/document.js';
import { passageReader } from '../../../src/server/modules/search/index.js';
import { imported, saved } from '../../support/imports.js';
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

function datedCsv(lastRow) {
  const rows = Array.from({ length: ROWS }, (_, index) => `${index},Miller ${index},03/04/2024,"${FILLER}"`);
  return ['Id,Title,Posted,Description', ...rows, lastRow].join('\n');
}

test("what only a long list's last row tells holds for its first too", async () => {
  const employer = await server.employer();
  const { counts } = await imported(employer, datedCsv('last,Sifter,25/04/2024,Sift.'));
  expect(counts).toMatchObject({ created: ROWS + 1, warnings: 0 });
  for (const query of ['"Miller 0"', `"Miller ${ROWS - 1}"`]) {
    const { jobs } = await server.visitor().searchJobs({ query });
    expect(jobs.map(({ postedAt }) => postedAt.slice(0, 10))).toEqual(['2024-04-03']);
  }
});

test('what a row in the middle of a long list tells holds for every row, and each comes once', async () => {
  const rows = Array.from(
    { length: 2 * ROWS },
    (_, index) => `Miller ${index},${index === ROWS ? 25 : '03'}/04/2024,"${FILLER}"`,
  );
  const reading = await openReading(await saved(['Title,Posted,Description', ...rows].join('\n')));
  const spooling = { path: join(tmpdir(), randomUUID()), choices: {}, now: new Date() };
  const read = [];
  await withSpool(reading, spooling, async ({ results }) => {
    for await (const { columns, postedAt } of results())
      read.push(`${columns.title} ${postedAt.slice(0, 7)}`);
  });
  expect(read).toEqual(rows.map((_, index) => `Miller ${index} 2024-04`));
});

test('a long list that breaks off after the thread has begun gives no rows', async () => {
  const reading = await openReading(await saved(datedCsv('last,Sifter,25/04/2024,"Si')));
  const work = vi.fn();
  const spooling = { path: join(tmpdir(), randomUUID()), choices: {}, now: new Date() };
  await expect(withSpool(reading, spooling, work)).rejects.toThrow(`broken in row ${ROWS + 2}`);
  expect(work).not.toHaveBeenCalled();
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
