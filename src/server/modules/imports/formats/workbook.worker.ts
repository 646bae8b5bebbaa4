import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { Unzip, UnzipInflate } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { readXls } from 'xls-reader';
import { numberText } from '../../../../core/domain/typed-number.js';
import type { WorkbookMessage, WorkbookTask } from './workbook.js';

const ROWS_PER_MESSAGE = 500;
const LEAST_CELL_BYTES = 10;
const { path, kind, maxBytes } = workerData as WorkbookTask;

function send(message: WorkbookMessage): void {
  parentPort?.postMessage(message);
}

/** Really unpacks it, a little at a time, because an archive can lie about its sizes. */
async function faultOfArchive(): Promise<'too-large' | 'entities' | null> {
  let [bytes, hasEntities] = [0, false];
  const unzip = new Unzip((entry) => {
    let isStart = true;
    entry.ondata = (error, chunk) => {
      if (error) throw error;
      bytes += chunk.length;
      hasEntities ||= isStart && Buffer.from(chunk.subarray(0, 2000)).includes('<!ENTITY');
      isStart &&= chunk.length === 0;
    };
    if ((entry.originalSize ?? 0) > maxBytes) bytes = Infinity;
    else entry.start();
  });
  unzip.register(UnzipInflate);
  for await (const chunk of createReadStream(path, { highWaterMark: 16 * 1024 }) as AsyncIterable<Buffer>) {
    unzip.push(chunk);
    if (bytes > maxBytes) return 'too-large';
  }
  return hasEntities ? 'entities' : null;
}

function textOf(cell: unknown): string {
  if (cell instanceof Date)
    return Number.isNaN(cell.getTime())
      ? ''
      : new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().replace('T00:00:00.000Z', '');
  if (typeof cell === 'number') return numberText(cell);
  // Excel writes a carriage return as _x000D_.
  if (typeof cell === 'string')
    return cell.replace(/_x([\dA-F]{4})_/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  return typeof cell === 'boolean' ? String(cell) : '';
}

async function sheetsOfFile(): Promise<{ sheet: string; data: unknown[][] }[]> {
  if (kind === 'xlsx') return readWorkbook(path);
  return readXls(await readFile(path)).sheets.map(({ name, rows }) => ({
    sheet: name,
    data: rows as unknown[][],
  }));
}

function withoutEmptyEnd<Item>(items: Item[], isFilled: (item: Item) => boolean): Item[] {
  return items.slice(0, items.findLastIndex(isFilled) + 1);
}

/** A sheet reaches as far as its last formatted cell, which may be far beyond its values. */
function filledRows(rows: unknown[][]): unknown[][] {
  const cut = rows.map((cells) => withoutEmptyEnd(cells, (cell) => cell !== null));
  return withoutEmptyEnd(cut, (cells) => cells.length > 0);
}

/** A workbook stores a text once, however many cells show it, and an empty cell not at all. */
function bytesOf(rows: unknown[][]): number {
  let bytes = 0;
  for (const cells of rows)
    for (const cell of cells) bytes += Math.max(typeof cell === 'string' ? cell.length : 0, LEAST_CELL_BYTES);
  return bytes;
}

const ofArchive = kind === 'xlsx' ? await faultOfArchive() : null;
const sheets = (ofArchive ? [] : await sheetsOfFile()).map(({ sheet, data }) => ({
  sheet,
  data: filledRows(data),
}));
const fault = bytesOf(sheets.flatMap(({ data }) => data)) > maxBytes ? 'too-large' : ofArchive;
if (fault) send({ fault });
for (const { sheet, data } of fault ? [] : sheets) {
  for (let start = 0; start < data.length; start += ROWS_PER_MESSAGE)
    send({ sheet, rows: data.slice(start, start + ROWS_PER_MESSAGE).map((cells) => cells.map(textOf)) });
}
