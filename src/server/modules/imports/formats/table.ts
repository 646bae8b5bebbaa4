import { type ImportFormat, MAX_IMPORT_COLUMNS } from '../../../../core/contract/import-vocabulary.js';
import { MAX_TITLE_LENGTH } from '../../../../core/contract/limits.js';
import type { ImportColumn } from '../../../../core/contract/schemas/imports.js';
import { unguardedCell } from '../../../../core/domain/csv.js';
import { type Mapping, type Posting, quoted, type Reading, unreadable } from '../posting.js';
import { hasAmount } from '../values/salary.js';
import { compact, oneLine, stated, storable } from '../values/text.js';
import { isJobRow, isLink, withContents } from './column-contents.js';
import { isOwnExport, mappingOf } from './headers.js';
import { namesEstimate } from './pay-names.js';
import { recordReader } from './record.js';

/** How far down the header is looked for. */
export const TOP_ROWS = 50;
/** What a known name adds to a header's score, which is more than any width does. */
export const KNOWN_NAME_SCORE = 1000;
const LONG_TEXT_LENGTH = 500;
/** With this many known names a row is a header, even if a form's export has put a whole question into it. */
const SURE_HEADER_FIELDS = 4;
/** With this many, it is one even if a cell holds a link. */
const HEADER_FIELDS_BESIDE_LINK = 3;
const MOST_OF_HEADER = 0.7;
const FOOTNOTE =
  /^(?:#\s|(?:grand |sub)?totals?\b|summe?\b|(?:generated|exported|printed) |source:|notes?:|page \d|\(?\d+ (?:rows?|records?|jobs?)\b|end of )/i;

const NO_HEADER = 'The table has no header row, so its columns are known only by what they hold.';

export type Rows = () => AsyncIterable<string[]> | Iterable<string[]>;
/** Turns the mapping that the headers suggest into the one to use. */
export type Remap = (columns: ImportColumn[]) => Mapping;

export interface Table {
  format: ImportFormat;
  rows: Rows;
  warnings?: string[];
}

function filled(cells: string[]): string[] {
  return cells.filter((cell) => cell.trim());
}

/** A job's row may hold names of fields too, such as "job" and "remote". */
function holdsJob(cells: string[], fieldCount: number): boolean {
  if (fieldCount >= SURE_HEADER_FIELDS) return false;
  const hasLongText = cells.some(({ length }) => length > LONG_TEXT_LENGTH);
  return hasLongText || (fieldCount < HEADER_FIELDS_BESIDE_LINK && cells.some(isLink));
}

/** Higher for a row that is more likely the header. Known names count most, then width. */
function headerScore(cells: string[]): number {
  const named = mappingOf(cells.slice(0, MAX_IMPORT_COLUMNS)).filter(Boolean);
  const fields = holdsJob(cells, named.length) ? [] : named;
  const width = filled(cells).length;
  // "Vacancies" alone above a wide table is its title, and "Company: Acme" a note.
  const known = fields.includes('title')
    ? fields.length + (width > 1 ? 2 : 0)
    : Math.max(fields.length - 1, 0);
  return known * KNOWN_NAME_SCORE + Math.min(width, KNOWN_NAME_SCORE - 1);
}

export type HeaderScore = typeof headerScore;

export function findHeader(
  top: string[][],
  scoreOf: HeaderScore = headerScore,
): { index: number; score: number } {
  const scores = top.slice(0, TOP_ROWS).map((cells) => scoreOf(cells));
  const score = Math.max(0, ...scores);
  return { index: scores.indexOf(score), score };
}

async function topOf(rows: Rows): Promise<string[][]> {
  const top: string[][] = [];
  for await (const cells of rows()) if (top.push(cells) === 2 * TOP_ROWS) break;
  return top;
}

/** What would mend a row that is wider than its header. */
function adviceFor(format: ImportFormat): string {
  return format === 'csv'
    ? 'A text with the separator in it needs quotes.'
    : "Give each filled column a header, and check that the row's cells have not slipped.";
}

function isSameName(header: string, cell: string): boolean {
  return header.length === cell.length && header.toLowerCase() === cell.toLowerCase();
}

function faultOf(cells: string[], headers: string[], format: ImportFormat): string | undefined {
  const texts = filled(cells);
  const [first = ''] = texts;
  if (filled(cells.slice(headers.length)).length > 0)
    return `It has ${cells.length} cells, and the header has ${headers.length}. ${adviceFor(format)}`;
  // Where a later run was added to the file, a few columns may have been renamed.
  const same = headers.filter((header, index) => header && isSameName(header, cells[index]?.trim() ?? ''));
  if (same.length > MOST_OF_HEADER * Math.max(texts.length, filled(headers).length))
    return 'It repeats the header.';
  const isFootnote = FOOTNOTE.test(first.trim()) && texts.slice(1).every((text) => !/\p{L}/u.test(text));
  if (isFootnote || texts.every((text) => /^[-=:_ ]{3,}$/.test(text)) || /^```\s*$/.test(first))
    return `${quoted(first)} is a note, not a job.`;
  return undefined;
}

function shortfallOf(cells: string[], headers: string[]): string | undefined {
  return cells.length < headers.length ? `${cells.length} of ${headers.length} cells` : undefined;
}

function unreadColumns(columns: ImportColumn[], isExport: boolean): string[] {
  const read = new Set(columns.flatMap(({ header, field }) => (field ? header : [])));
  const names = columns.flatMap(({ header, field, example }, index) => {
    if (field || !compact(header) || !example) return [];
    return read.has(header) ? `${quoted(header)} in column ${index + 1}` : quoted(header);
  });
  return names.length > 0 && !isExport ? [`These columns are not read: ${names.join(', ')}.`] : [];
}

function guessedTitle(columns: ImportColumn[], named: Mapping, suggested: Mapping): string[] {
  const column = named.includes('title') ? undefined : columns[suggested.indexOf('title')];
  return column?.field === 'title'
    ? [`The column ${quoted(column.header)} is read as the title, by what it holds.`]
    : [];
}

interface Layout {
  hasHeader: boolean;
  headers: string[];
  /** The index of the first row that may be a job. */
  firstJob: number;
  /** The first values of each column. */
  samples: string[][];
}

/** `startsWithHeader`: the first row is the header for sure, as in a table that was made from JSON. */
function layoutOf(top: string[][], startsWithHeader: boolean): Layout {
  const headerIndex = startsWithHeader ? 0 : findHeader(top).index;
  const headers = (top[headerIndex] ?? []).map((header) => storable(header).trim());
  if (filled(headers).length === 0) throw unreadable('The file is empty.');
  if (headers.length > MAX_IMPORT_COLUMNS)
    throw unreadable(`A table may have at most ${MAX_IMPORT_COLUMNS} columns.`);
  const samplesFrom = (start: number): string[][] =>
    headers.map((_, index) => top.slice(start).flatMap((cells) => stated(cells[index]) ?? []));

  const samples = samplesFrom(headerIndex + 1);
  if (startsWithHeader || mappingOf(headers).includes('title') || !isJobRow(headers, samples))
    return { hasHeader: true, headers, firstJob: headerIndex + 1, samples };
  // Above the jobs, a row of one cell is the table's title.
  const firstJob = top.findIndex((cells) => filled(cells).length >= Math.min(2, filled(headers).length));
  const numbered = headers.map((_, index) => `Column ${index + 1}`);
  return { hasHeader: false, headers: numbered, firstJob, samples: samplesFrom(firstJob) };
}

/** Whether any of a column's values is of use for the field that its header names. */
function isOfUse(header: string, values: string[], hasEstimate: boolean): boolean {
  const [field] = mappingOf([header]);
  if (field === 'title') return values.some((text) => text.length <= MAX_TITLE_LENGTH);
  if (field === 'skills') return values.some((text) => /\p{L}/u.test(text));
  // Pay that only says "Competitive" never gives way to an estimate.
  return field !== 'salary' || hasEstimate || values.some(hasAmount);
}

/** How much each column holds. One that is of no use counts as empty, and so gives way to another. */
function lengthsOf(headers: string[], samples: string[][]): number[] {
  const hasEstimate = headers.some(namesEstimate);
  return samples.map((values, index) =>
    isOfUse(headers[index] ?? '', values, hasEstimate)
      ? values.reduce((sum, text) => sum + text.length, 0)
      : 0,
  );
}

/** Whether a header is the file's own, and names no field. */
export function isUnknownHeader(header: string): boolean {
  return !mappingOf([header])[0] && !/^Column \d+$/.test(header);
}

/** The rows of a text file, a workbook or a JSON list. */
export async function openTable({ format, rows, warnings = [] }: Table, remap?: Remap): Promise<Reading> {
  const { hasHeader, headers, firstJob, samples } = layoutOf(await topOf(rows), format === 'json');
  const named = mappingOf(headers, lengthsOf(headers, samples));
  const isExport = isOwnExport(headers);
  const fields = isExport ? named : withContents(named, samples, hasHeader ? headers : undefined);
  const suggested = fields.map((field, index): ImportColumn => {
    const example = samples[index]?.[0] ?? '';
    return {
      header: storable(oneLine(headers[index] ?? '').slice(0, 100)),
      field,
      example: storable(oneLine(example.slice(0, 120))),
    };
  });
  const mapping = remap?.(suggested) ?? suggested.map(({ field }) => field);
  const columns = suggested.map((column, index) => ({ ...column, field: mapping[index] ?? null }));
  const read = recordReader(headers, mapping);

  async function* postings(): AsyncGenerator<Posting> {
    let index = -1;
    for await (const cells of rows()) {
      if (++index < firstJob) continue;
      // In a spreadsheet the header counts as a row, and in a JSON list it doesn't.
      if (format === 'json') yield { row: index, ...read(cells) };
      else if (filled(cells).length > 0)
        yield {
          row: index + 1,
          skip: faultOf(cells, headers, format),
          shortfall: shortfallOf(cells, headers),
          ...read(cells.map(unguardedCell)),
        };
    }
  }
  return {
    format,
    source: isExport ? 'farhire' : 'table',
    isExport,
    columns,
    postings,
    warnings: [
      ...warnings,
      ...(hasHeader ? guessedTitle(columns, named, fields) : [NO_HEADER]),
      ...unreadColumns(columns, isExport),
    ],
  };
}
