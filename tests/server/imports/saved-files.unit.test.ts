import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { workbookTable } from '../../../src/server/modules/imports/formats/workbook.js';
import { fixture, workbook } from '../../support/imports.js';
import { readFile } from './read-file.js';

const CLEAN = fixture('jobs.csv');
const ROWS = parse(CLEAN);
/** The rows of `jobs.csv`, with numbers and dates as such, and an empty, formatted cell in Z200. */
const OLD_WORKBOOK = readFileSync('tests/fixtures/jobs.xls');
const HIGH_BYTES = { '“': '\x93', '”': '\x94' };

const table = (rows, delimiter = ',') =>
  rows.map((cells) => cells.map((cell) => `"${cell}"`).join(delimiter)).join('\n');
const cells = (change) => [ROWS[0], ...ROWS.slice(1).map((row) => row.map(change))];
const dated = (form) => table(cells((cell) => cell.replace(/^(\d{4})-(\d\d)-(\d\d)$/, form)));
const utf16 = (text) => Buffer.from(text, 'utf16le');

function workbookOfOneText(text, cellCount) {
  const parts = unzipSync(workbook({ Jobs: [] }));
  const rows = Array.from(
    { length: cellCount },
    (_, at) => `<row r="${at + 1}"><c r="A${at + 1}" t="s"><v>0</v></c></row>`,
  );
  const edited = (name, mark, added) => ({
    [name]: strToU8(strFromU8(parts[name]).replace(mark, added + mark)),
  });
  const link =
    '<Relationship Id="rId9" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings" Target="sharedStrings.xml"/>';
  return zipSync({
    ...parts,
    ...edited('xl/worksheets/sheet1.xml', '</sheetData>', rows.join('')),
    ...edited('xl/_rels/workbook.xml.rels', '</Relationships>', link),
    'xl/sharedStrings.xml': strToU8(`<sst><si><t>${text}</t></si></sst>`),
  });
}

test('a clean table', async () => {
  expect(await readFile(CLEAN)).toMatchObject({
    skipped: [],
    warnings: [],
    jobs: [
      {
        externalId: 'A-1',
        title: 'Backend Engineer',
        companyName: 'Müller & Söhne',
        workplace: 'remote',
        hiresFrom: ['DE', 'NO'],
        salary: { min: 60_000, max: 80_000.5, currency: 'EUR', period: 'year' },
        skills: ['Go', 'SQL'],
        closesOn: '2099-12-31',
        description: '<p>Build the “order” API.</p><ul><li>Own the queue</li><li>Review code</li></ul>',
      },
      {
        title: 'Café Manager',
        workplace: null,
        postedAt: '2025-04-03T00:00:00.000Z',
        closesOn: '2099-11-05',
      },
      { employmentType: 'contract', hiresFrom: 'anywhere', salary: null, applyUrl: null, status: 'active' },
    ],
  });
});

describe('the same jobs come from', () => {
  test.each(
    Object.entries({
      'a byte-order mark': `\uFEFF${CLEAN}`,
      'UTF-16': utf16(`\uFEFF${CLEAN}`),
      'big-endian UTF-16': utf16(`\uFEFF${CLEAN}`).swap16(),
      'Windows-1252': Buffer.from(
        CLEAN.replace(/[“”]/g, (quote) => HIGH_BYTES[quote]),
        'latin1',
      ),
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      CR: CLEAN.replaceAll('\n', '\r'),
      tabs: table(ROWS, '\t'),
      'semicolons and decimal commas': table(
        cells((cell) => cell.replace(/^(\d+)\.(\d)$/, '$1,$2')),
        ';',
      ),
      "Excel's sep line": `sep=|\n${table(ROWS, '|')}`,
      'a title above the header': `Jobs\nExported by HR, March\n\n${CLEAN}`,
      'empty rows': table(ROWS.flatMap((row) => [row, [], row.map(() => '')])),
      'other headers': table([
        'REF NO;position;Employer;work_location;contract type;Is remote?;salary_from;SALARY TO;Währung;Per;Tags;Published;Apply by;Job description;link'.split(
          ';',
        ),
        ...ROWS.slice(1),
      ]),
      'N/A for unknown': table(cells((cell) => cell || 'N/A')),
      '-1 for unknown': table(cells((cell) => cell || '-1')),
      'days first, settled by another row': dated('$3/$2/$1'),
      'months first, settled by another row': dated('$2/$3/$1'),
      'a workbook': workbook({ Jobs: ROWS }),
      'a workbook of Excel 97': OLD_WORKBOOK,
    }),
  )('%s', async (_name, content) => {
    const { jobs, skipped, warnings } = await readFile(content);
    expect({ jobs, skipped, warnings }).toEqual({
      jobs: (await readFile(CLEAN)).jobs,
      skipped: [],
      warnings: [],
    });
  });

  test.each(['lever.json', 'indeed.xml', 'job-page.html'])('%s in UTF-16 with CRLF', async (name) => {
    expect(await readFile(utf16(`\uFEFF${fixture(name).replaceAll('\n', '\r\n')}`))).toEqual(
      await readFile(fixture(name)),
    );
  });
});

test.each(['utf8', 'latin1'])('an accent that comes late in a long file in %s', async (encoding) => {
  const csv = `Title,Description\nCook,${'We make the soup of the day. '.repeat(3000)}\nCafé manager,We need one.`;
  expect((await readFile(Buffer.from(csv, encoding))).jobs[1].title).toBe('Café manager');
});

test('a single accent in plain English is UTF-8', async () => {
  const csv =
    'Title,Description\nCafé manager,We are looking for the best of the best to join the team and to lead it.';
  expect((await readFile(csv)).jobs[0].title).toBe('Café manager');
});

test('a date that nothing settles is left out and named, until the order is chosen', async () => {
  const csv = 'Title,Description,Deadline\nCook,Soup,03/04/2099';
  expect(await readFile(csv)).toMatchObject({
    jobs: [{ closesOn: null }],
    warnings: [expect.stringMatching(/^2: The date "03\/04\/2099" is ambiguous/)],
  });
  expect(await readFile(csv, { dateOrder: 'mdy' })).toMatchObject({
    jobs: [{ closesOn: '2099-03-04' }],
    warnings: [],
  });
});

test('every row is imported or reported by its number in the spreadsheet', async () => {
  const lines = [
    'Roles',
    'Title,Description',
    'Cook,"Two\nlines"',
    '',
    ',Orphan',
    'Cook,"Two\nlines"',
    'Baker,Bread, cake',
    `${'x'.repeat(201)},Long`,
    `Poet,${'y'.repeat(100_001)}`,
    'Title,Description',
    'Bare,',
    'Total: 7,',
  ];
  const { jobs, skipped, warnings } = await readFile(lines.join('\n'));
  expect(jobs.map(({ title, status }) => [title, status])).toEqual([
    ['Cook', 'active'],
    ['Bare', 'inactive'],
  ]);
  expect(warnings).toEqual([expect.stringMatching(/^11: It has neither a description nor a link/)]);
  expect(skipped.map(({ row, reason }) => `${row}: ${reason}`)).toEqual([
    '5: It has no title.',
    '6: It repeats row 3, "Cook".',
    expect.stringMatching(/^7: It has 3 cells, and the header has 2/),
    '8: The title is longer than 200 characters.',
    '9: The description is longer than 100,000 characters.',
    '10: It repeats the header.',
    '12: "Total: 7" is a note, not a job.',
  ]);
});

test('a rating leaves the company, sections join the description, and script is dropped', async () => {
  const csv =
    ',Title,Company,Description,Requirements,Size,Link\n0,Cook,"Nordlys\n3.8",<p>Soup</p><script>x()</script>,A knife,51,javascript:x()';
  expect(await readFile(csv)).toMatchObject({
    jobs: [
      {
        companyName: 'Nordlys',
        description: '<p>Soup</p><h3>Requirements</h3><p>A knife</p>',
        applyUrl: null,
      },
    ],
    warnings: [
      'These columns are not read: "Size".',
      '2: "javascript:x()" is not a web link, so it is left out.',
    ],
  });
});

describe('a file is refused with its cause', () => {
  const half = (text) => text.slice(0, text.length * 0.7);
  test.each([
    ['empty', () => ' \n', /is empty/],
    ['JSON that is cut off', () => half(fixture('lever.json')), /JSON is broken: the file ends too early/],
    ['XML that is cut off', () => half(fixture('indeed.xml')), /XML is broken in job 2/],
    [
      'XML without its last tag',
      () => fixture('indeed.xml').replace('</source>', ''),
      /<source> is never closed/,
    ],
    ['JSON with a fault that is also cut off', () => '[{"title": "A\nB"}, {"title": "C"}', /JSON is broken/],
    ['JSON that is cut off in a text', () => '{"title": "A\nB", "text": "C, d', /JSON is broken/],
    ['UTF-16 without a mark', () => utf16(CLEAN), /save it as UTF-8/],
    ['an open quote', () => 'Title,Description\nCook,Soup\nBaker,"Bread', /broken in row 3/],
    [
      'entities',
      () =>
        '<!DOCTYPE s [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><source><job><title>&b;</title></job></source>',
      /declares entities/,
    ],
    ['a page without a job', () => '<!doctype html><title>Hello</title>', /without JobPosting data/],
    ["an API's error", () => '{"ok": false, "error": "Document not found"}', /"Document not found"/],
    ['a PDF', () => '%PDF-1.4', /is a PDF/],
    [
      'an archive that is no workbook',
      () => zipSync({ 'a.txt': new Uint8Array(4) }),
      /not an Excel workbook/,
    ],
    ['a workbook of Excel 97 that is cut off', () => OLD_WORKBOOK.subarray(0, 2000), /workbook is damaged/],
    [
      'a workbook whose cells repeat one text for a gigabyte',
      () => workbookOfOneText('a'.repeat(1_000_000), 1000),
      /too large once unpacked/,
    ],
    ['too many rows', () => `Title\n${'a\n'.repeat(200_001)}`, /at most 200,000 rows/],
    ['too many bytes', () => Buffer.alloc(100 * 1024 * 1024 + 1, 'a'), /at most 100 MB/],
    [
      'a workbook that claims to unpack to a gigabyte',
      () => {
        const bytes = workbook({ Jobs: ROWS });
        bytes.writeUInt32LE(2 ** 30, 22);
        return bytes;
      },
      /too large once unpacked/,
    ],
  ])('%s', (_name, content, cause) => expect(readFile(content())).rejects.toThrow(cause));
});

test('a formatted cell far beyond the values adds no rows or columns', async () => {
  const { rows } = await workbookTable('tests/fixtures/jobs.xls', 'xls');
  expect([rows().length, rows()[0].length]).toEqual([ROWS.length, ROWS[0].length]);
});

test('beside a city, a region is a state and not where the job hires from', async () => {
  expect((await readFile('Title,City,Region\nCook,Fresno,CA')).jobs).toMatchObject([
    { location: 'Fresno, CA', hiresFrom: null },
  ]);
});

test("a workbook's row with a value under no header is skipped with advice that fits a workbook", async () => {
  const rows = [
    ['Title', 'Description'],
    ['Baker', 'Bake.', 'ask Mira'],
  ];
  expect((await readFile(workbook({ Jobs: rows }))).skipped).toEqual([
    {
      row: 2,
      reason: expect.stringMatching(
        /^It has 3 cells, and the header has 2. Give each filled column a header/,
      ),
    },
  ]);
});
