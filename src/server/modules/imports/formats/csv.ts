import { pipeline, Readable } from 'node:stream';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseText } from 'csv-parse/sync';
import { unreadable } from '../posting.js';
import type { TextFile } from '../sources/decode.js';
import { findHeader, type HeaderScore, KNOWN_NAME_SCORE, type Table, TOP_ROWS } from './table.js';

const DELIMITERS = [',', ';', '\t', '|'];
/** A first row such as `Title|~|Company|~|Place`. Its writer expects bars in the texts. */
const LONG_DELIMITER = /^[\p{L}\d _()-]{1,60}(\|[~^*#@$]{1,3}\||[~^*#@$]\|[~^*#@$])[\p{L}\d _()-]{1,60}\1/u;
const MAX_ROW_BYTES = 10 * 1024 * 1024;

const LENIENT: Options = {
  record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: MAX_ROW_BYTES,
};

function topRows(head: string, delimiter: string): string[][] {
  // The head may end within a quoted cell.
  return parseText(head, { ...LENIENT, delimiter, to: TOP_ROWS, skip_records_with_error: true });
}

/** How many rows are as wide as the first, where that has several cells. */
function evenRows(rows: string[][]): number {
  const width = rows[0]?.length ?? 0;
  return width > 1 ? rows.filter((cells) => cells.length === width).length : 0;
}

/** Excel's `sep=;` line or a long delimiter, or else the delimiter that gives the best header. Without a known header, even rows count first. */
function delimiterOf(head: string, scoreOf?: HeaderScore): string {
  const declared = /^"?sep=(.)"?[\r\n]/i.exec(head)?.[1] ?? LONG_DELIMITER.exec(head)?.[1];
  if (declared) return declared;
  const tables = DELIMITERS.map((delimiter) => topRows(head, delimiter));
  const ofHeaders = tables.map((rows) => findHeader(rows, scoreOf).score);
  const hasKnownHeader = ofHeaders.some((score) => score >= KNOWN_NAME_SCORE);
  const scores = ofHeaders.map((score, index) =>
    hasKnownHeader ? score : evenRows(tables[index] ?? []) * KNOWN_NAME_SCORE + score,
  );
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

export function csvTable(file: TextFile, scoreOf?: HeaderScore): Table {
  const delimiter = delimiterOf(file.head, scoreOf);
  async function* rows(): AsyncGenerator<string[]> {
    const parser = parse({ ...LENIENT, delimiter });
    try {
      // A failure on either side reaches the loop as an error of the parser.
      yield* pipeline(
        Readable.from(file.chunks(), { highWaterMark: 1 }),
        parser,
        () => undefined,
      ) as AsyncIterable<string[]>;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      throw unreadable(
        `The table is broken in row ${parser.info.records + 1}: a quote opens and never closes. Is the file cut off?`,
      );
    }
  }
  return { format: 'csv', rows };
}
