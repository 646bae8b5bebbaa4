import { stat } from 'node:fs/promises';
import { MAX_IMPORT_BYTES } from '../../../core/contract/limits.js';
import { csvTable } from './formats/csv.js';
import { openPage } from './formats/json-ld.js';
import { openJson } from './formats/json.js';
import { LARGE_DOCUMENT_BYTES, openLargeDocument } from './formats/large-document.js';
import { unwrapped } from './formats/loose-json.js';
import { openPersonio, PERSONIO_ROOT } from './formats/systems/personio.js';
import { type HeaderScore, openTable, type Remap, type Table } from './formats/table.js';
import { WORKBOOK_KINDS, workbookTable } from './formats/workbook.js';
import { openXml } from './formats/xml-feeds.js';
import { declaresEntities } from './formats/xml-records.js';
import { quoted, type Reading, unreadable } from './posting.js';
import { headBytes, openText, type TextFile } from './sources/decode.js';
import { tooLarge } from './sources/download.js';

const FORMATS_READ = 'Jobs are read from JSON, XML, RSS, CSV, Excel or a saved web page.';

/** By their first bytes, in hex. */
function refuseOtherFile(start: string, formatsRead: string): void {
  const causes = {
    '25504446': `This is a PDF. ${formatsRead}`,
    '1f8b': 'This file is packed with gzip. Unpack it first.',
  };
  for (const [bytes, cause] of Object.entries(causes)) if (start.startsWith(bytes)) throw unreadable(cause);
}
const PAGE_TAGS =
  /^(?:html|head|body|script|style|meta|link|div|span|main|section|article|header|nav|table|tbody|tr|ul|li|h[1-6]|a|p)$/i;

function openMarkup(file: TextFile, largePath?: string): Reading | Promise<Reading> {
  const head = file.head.replace(/<!--[^]*?(?:-->|$)/g, '');
  const first = /<(?:[\w-]+:)?([a-z][\w-]*)/i.exec(head);
  const root = first?.[1] ?? '';
  if (/<!ENTITY/i.test(head.slice(0, first?.index))) throw declaresEntities();
  if (root === PERSONIO_ROOT) return openPersonio(file);
  if (!PAGE_TAGS.test(root) && !/^\s*<!doctype html/i.test(file.head)) return openXml(file, root);
  return largePath ? openLargeDocument(largePath, true) : openPage(file);
}

/** Returns how the text starts. */
function requireText(file: TextFile, formatsRead: string): string {
  const start = file.head.trimStart();
  if (!start) throw unreadable('The file is empty.');
  const controls = start.slice(0, 1000).match(/[^\P{Cc}\t\n\r]/gu) ?? [];
  if (controls.length > Math.min(start.length, 1000) / 20)
    throw unreadable(`This is not a text file, or its encoding is unknown: save it as UTF-8. ${formatsRead}`);
  return start;
}

async function openTextFile(path: string, size: number, remap?: Remap): Promise<Reading> {
  const file = await openText(path);
  const largePath = size > LARGE_DOCUMENT_BYTES ? path : undefined;
  const start = requireText(file, FORMATS_READ);
  // A table may start with a bracket too: "[Draft] Open roles".
  if (/^(?:\{|"\[?(?:\\[nrt]| )*\{(?:\\[nrt]| )*\\"|\[\s*(?:[[\]{"]|null|\d+\s*,|$))/.test(unwrapped(start)))
    return largePath ? openLargeDocument(largePath, false, remap) : openJson(await file.whole(), remap);
  return /^<[?!a-z]/i.test(start) ? openMarkup(file, largePath) : openTable(csvTable(file), remap);
}

/** Tells a file's format from its content, and never from its name. */
export async function openReading(path: string, remap?: Remap): Promise<Reading> {
  const { size } = await stat(path);
  if (size > MAX_IMPORT_BYTES) throw tooLarge();
  const head = await headBytes(path);
  const start = head.toString('hex', 0, 4);
  const kind = WORKBOOK_KINDS[start];
  if (kind) return openTable(await workbookTable(path, kind), remap);
  refuseOtherFile(start, FORMATS_READ);

  return openTextFile(path, size, remap);
}

/** A table of anything, whose header `scoreOf` knows. */
export async function openPlainTable(
  path: string,
  scoreOf: HeaderScore,
  formatsRead: string,
): Promise<Table> {
  const start = (await headBytes(path)).toString('hex', 0, 4);
  const kind = WORKBOOK_KINDS[start];
  if (kind) return workbookTable(path, kind, scoreOf);
  refuseOtherFile(start, formatsRead);
  const file = await openText(path);
  if (/^(?:\{|\[\s*\{|<[?!a-z])/i.test(requireText(file, formatsRead)))
    throw unreadable(`This is no table. ${formatsRead}`);
  return csvTable(file, scoreOf);
}

/** Why a table can't be imported as it is mapped, if it can't. */
export function missingTitle({ columns }: Reading): string | null {
  if (!columns || columns.some(({ field }) => field === 'title')) return null;
  const headers = columns.slice(0, 12).map(({ header }) => quoted(header));
  return `No column is known to hold the job's title. The columns are ${headers.join(', ')}.`;
}
