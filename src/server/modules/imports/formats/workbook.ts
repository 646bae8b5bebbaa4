import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { MAX_IMPORT_BYTES } from '../../../../core/contract/limits.js';
import { packagePath } from '../../../package-root.js';
import { Refusal } from '../../../refusal.js';
import { quoted, unreadable } from '../posting.js';
import { findHeader, type HeaderScore, type Table } from './table.js';
import { declaresEntities } from './xml-records.js';

const MAX_UNPACKED_BYTES = 2 * MAX_IMPORT_BYTES;
const MAX_HEAP_MB = 1024;

export interface WorkbookTask {
  path: string;
  maxBytes: number;
}

export type WorkbookMessage = { sheet: string; rows: string[][] } | { fault: 'too-large' | 'entities' };

function tooLargeUnpacked(): Refusal {
  return new Refusal(
    'too_large',
    `The workbook is too large once unpacked (the limit is ${MAX_UNPACKED_BYTES / 1024 / 1024} MB). Save it as CSV.`,
  );
}

/** In a thread, because the library reads a workbook whole and without a pause. */
async function readSheets(path: string): Promise<Map<string, string[][]>> {
  const workerData: WorkbookTask = { path, maxBytes: MAX_UNPACKED_BYTES };
  const worker = new Worker(packagePath('dist/server/workbook.worker.js'), {
    workerData,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  const sheets = new Map<string, string[][]>();
  let refusal = null as Refusal | null;
  worker.on('message', (message: WorkbookMessage) => {
    if ('fault' in message) refusal = message.fault === 'entities' ? declaresEntities() : tooLargeUnpacked();
    else if (sheets.has(message.sheet)) sheets.get(message.sheet)?.push(...message.rows);
    else sheets.set(message.sheet, message.rows);
  });
  await once(worker, 'exit').catch(({ code }: NodeJS.ErrnoException) => {
    if (code?.includes('MODULE_NOT_FOUND')) throw new Error('The workbook reader is not built.');
    throw code === 'ERR_WORKER_OUT_OF_MEMORY'
      ? tooLargeUnpacked()
      : unreadable('This archive is damaged, or is not an Excel workbook. Save it as .xlsx or CSV.');
  });
  if (refusal) throw refusal;
  return sheets;
}

/** The sheet with the best header. A workbook often starts with a cover or instructions. */
export async function workbookTable(path: string, scoreOf?: HeaderScore): Promise<Table> {
  const sheets = [...(await readSheets(path))].map(([name, rows]) => ({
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
