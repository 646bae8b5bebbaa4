import { createReadStream } from 'node:fs';
import { mkdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { FORMAT_NAMES } from '../../../../core/contract/import-vocabulary.js';
import { MAX_IMPORT_BYTES } from '../../../../core/contract/limits.js';
import type { Context } from '../../../context.js';
import { Refusal } from '../../../refusal.js';
import { firstPage, pageAfter } from '../formats/systems/systems.js';
import type { Remap } from '../formats/table.js';
import { openReading } from '../open-reading.js';
import { type PageRequest, type Posting, type Reading, unreadable } from '../posting.js';
import { completePage } from './complete-page.js';
import { download, failure } from './download.js';

export const MAX_PAGES = 500;
const MAX_MINUTES = 10;

/** The files that make up one list. An upload has one. */
export type Pages = [first: string, ...later: string[]];

async function isEmpty(reading: Reading): Promise<boolean> {
  for await (const posting of reading.postings()) if (posting) return false;
  return true;
}

function fieldsOf({ columns = [] }: Reading): Set<string> {
  return new Set(columns.flatMap(({ field }) => field ?? []));
}

/** A server's error message may arrive with status 200, in the place of a later page. */
function requireAlike(first: Reading, later: Reading): void {
  if (later.format !== first.format)
    throw unreadable(`It is ${FORMAT_NAMES[later.format]}, and the first is ${FORMAT_NAMES[first.format]}.`);
  const [expected, found] = [fieldsOf(first), fieldsOf(later)];
  if (expected.size > 0 && [...expected].filter((field) => found.has(field)).length <= expected.size / 2)
    throw unreadable('It lacks the columns of the first.');
}

function resolved(next: PageRequest, base: string): PageRequest {
  if (!URL.canParse(next.url, base)) throw failure('Its link to the next page is not an address.');
  return { ...next, url: new URL(next.url, base).href };
}

/**
 * Saves every page of the list at an address into `folder`, or fails as a whole. The list ends at a page that names
 * no next one, has no jobs, or was seen before.
 */
export async function downloadPages(
  context: Pick<Context, 'config'>,
  url: string,
  folder: string,
): Promise<Pages> {
  await mkdir(folder, { recursive: true });
  const endsAt = Date.now() + MAX_MINUTES * 60_000;
  const later: string[] = [];
  const seen = new Set<string>();
  let first: Reading | undefined;
  let bytesLeft = MAX_IMPORT_BYTES;

  async function take(request: PageRequest, path: string): Promise<PageRequest | undefined> {
    seen.add(JSON.stringify([request.url, request.json]));
    const reply = await download(context, request, path, bytesLeft);
    if (seen.has(reply.sha256)) return undefined;
    seen.add(reply.sha256);
    bytesLeft -= reply.size;
    const reading = await openReading(path);
    if (await isEmpty(reading)) return undefined;
    if (first) {
      requireAlike(first, reading);
      later.push(path);
    }
    first ??= reading;
    bytesLeft -= await completePage(context, reading, { url: reply.url, path }, { bytesLeft, endsAt });
    const named =
      pageAfter(reading, request) ??
      (await reading.nextPage?.(request)) ??
      (reply.next ? { url: reply.next } : undefined);
    const next = named && resolved(named, reply.url);
    return next && !seen.has(JSON.stringify([next.url, next.json])) ? next : undefined;
  }

  const firstPath = join(folder, '1');
  let next = await take(firstPage(url), firstPath);
  for (let page = 2; next; page++) {
    if (page > MAX_PAGES) throw failure(`The list has more than ${MAX_PAGES} pages.`);
    if (Date.now() > endsAt) throw failure(`The list's pages took more than ${MAX_MINUTES} minutes to read.`);
    next = await take(next, join(folder, String(page))).catch((error: unknown) => {
      throw error instanceof Refusal ? failure(`Page ${page} could not be read. ${error.message}`) : error;
    });
  }
  return [firstPath, ...later];
}

async function endsMidLine(path: string): Promise<boolean> {
  // In UTF-16 a line break takes two bytes.
  const end = await buffer(createReadStream(path, { start: Math.max((await stat(path)).size - 2, 0) }));
  return !/[\r\n]\0?$/.test(end.toString('latin1'));
}

/** Opens the pages as one list, whose rows are numbered straight through. */
export async function openPages([firstPath, ...laterPaths]: Pages, remap?: Remap): Promise<Reading> {
  const first: Reading = {
    ...(await openReading(firstPath, remap)),
    endsMidLine: await endsMidLine(laterPaths.at(-1) ?? firstPath),
  };
  if (laterPaths.length === 0) return first;
  const readings = [first];
  for (const path of laterPaths) readings.push(await openReading(path, remap));

  async function* postings(): AsyncGenerator<Posting> {
    let row = 0;
    for (const reading of readings) {
      const before = row;
      for await (const posting of reading.postings()) yield { ...posting, row: (row = before + posting.row) };
    }
  }
  // A key of a JSON list may first appear on a later page.
  const columns = first.columns && [...first.columns];
  for (const column of readings.flatMap((reading) => reading.columns ?? []))
    if (!columns?.some(({ header }) => header === column.header)) columns?.push(column);
  const warnings = [...new Set(readings.flatMap((reading) => reading.warnings ?? []))];
  return { ...first, columns, warnings, postings };
}
