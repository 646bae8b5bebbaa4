import { once } from 'node:events';
import { MAX_IMPORT_BYTES } from '../../../../core/contract/limits.js';
import { startWorker } from '../../../platform/run-worker.js';
import { Refusal } from '../../../refusal.js';
import { quoted, unreadable } from '../posting.js';
import { findHeader, type HeaderScore, type Table } from './table.js';
import { declaresEntities } from './xml-records.js';

const MAX_UNPACKED_BYTES = 2 * MAX_IMPORT_BYTES;
const MAX_HEAP_MB = 1024;
const MAX_READING_MS = 5 * 60 * 1000;

export type WorkbookKind = 'xlsx' | 'xls';

/** By a file's first four bytes, in hex. Other programs' files start so too. */
export const WORKBOOK_KINDS: Partial<Record<string, WorkbookKind>> = { '504b0304': 'xlsx', d0cf11e0: 'xls' };

const DAMAGED: Record<WorkbookKind, string> = {
  xlsx: 'This archive is damaged, or is not an Excel workbook. Save it as .xlsx or CSV.',
  xls: 'This workbook is damaged, has a password or is older than Excel 97, or it is a Word file. Save it as .xlsx or CSV, without a password.',
};

export interface WorkbookTask {
  path: string;
  kind: WorkbookKind;
  maxBytes: number;
}

export type WorkbookMessage = { sheet: string; rows: string[][] } | { fault: 'too-large' | 'entities' };

function tooLargeUnpacked(): Refusal {
  return new Refusal(
    'too_large',
    `The workbook is too large once unpacked (the limit is ${MAX_UNPACKED_BYTES / 1024 / 1024} MB). Save it as CSV.`,
  );
}

/** In a thread, because the libraries read a workbook whole and without a pause. */
async function readSheets(path: string, kind: WorkbookKind): Promise<Map<string, string[][]>> {
  const task: WorkbookTask = { path, kind, maxBytes: MAX_UNPACKED_BYTES };
  const worker = startWorker('workbook', task, MAX_HEAP_MB);
  const sheets = new Map<string, string[][]>();
  let refusal = null as Refusal | null;
  worker.on('message', (message: WorkbookMessage) => {
    if ('fault' in message) refusal = message.fault === 'entities' ? declaresEntities() : tooLargeUnpacked();
    else if (sheets.has(message.sheet)) sheets.get(message.sheet)?.push(...message.rows);
    else sheets.set(message.sheet, message.rows);
  });
  try {
    await once(worker, 'exit', { signal: AbortSignal.timeout(MAX_READING_MS) });
  } catch (error) {
    await worker.terminate();
    const { code } = error as NodeJS.ErrnoException;
    if (code?.includes('MODULE_NOT_FOUND'))
      throw new Error('The workbook reader is not built.', { cause: error });
    throw code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooLargeUnpacked() : unreadable(DAMAGED[kind]);
  }
  if (refusal) throw refusal;
  return sheets;
}

/** The sheet with the best header. A workbook often starts with a cover or instructions. */
export async function workbookTable(path: string, kind: WorkbookKind, scoreOf?: HeaderScore): Promise<Table> {
  const sheets = [...(await readSheets(path, kind))].map(([name, rows]) => ({
    name,
    rows,
    score: findHeader(rows, scoreOf).score,
  }));
  const [best, ...others] = sheets.toSorted((a, b) => b.score - a.score);
  if (!best) throw unreadable('The workbook is empty.');
  const warnings =
    others.length > 0
      ? [
          `Only the sheet ${quoted(best.name)} is read, not ${others.map(({ name }) => quoted(name)).join(', ')}.`,
        ]
      : [];
  return { format: 'xlsx', rows: () => best.rows, warnings };
}
