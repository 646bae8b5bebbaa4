import { setImmediate } from 'node:timers/promises';
import { BARE_WARNING, type Draft, type RowResult, type Skipped } from './drafts.js';
import type { Outcome } from './reconcile.js';
import { warningGroups } from './warning-groups.js';

/** Small enough that writing one holds the database, and the event loop, only for a moment. */
const BATCH_ROWS = 100;
const BATCH_CHARACTERS = 400_000;

export interface Batch {
  drafts: Draft[];
  skipped: Skipped[];
  /** A warning without a row is about the whole file. */
  warnings: { row: number | null; text: string }[];
  lastRow: number;
  isLast?: true;
}

function emptyBatch(): Batch {
  return { drafts: [], skipped: [], warnings: [], lastRow: 0 };
}

export type BatchSettler = (batch: Batch, outcomes: Pick<Outcome, 'draft' | 'isBare'>[]) => Batch;

/**
 * Only writing a row tells whether its job is left without a description and a link, or keeps those that it has.
 * Given every batch in turn, this adds one warning about such rows to the last.
 */
export function batchSettler(): BatchSettler {
  const bareRows = warningGroups();
  return (batch, outcomes) => {
    for (const { draft, isBare } of outcomes)
      if (isBare) bareRows.add({ row: draft.row, text: BARE_WARNING });
    return batch.isLast ? { ...batch, warnings: [...batch.warnings, ...bareRows.rest()] } : batch;
  };
}

export async function* batchesOf(
  results: AsyncIterable<RowResult>,
  fileWarnings: string[] = [],
): AsyncGenerator<Batch> {
  let batch: Batch = { ...emptyBatch(), warnings: fileWarnings.map((text) => ({ row: null, text })) };
  let characters = 0;
  const groups = warningGroups();
  for await (const { warnings, ...result } of results) {
    // A batch is sent only once another row follows, so that the last one can take the grouped warnings.
    if (batch.drafts.length + batch.skipped.length >= BATCH_ROWS || characters >= BATCH_CHARACTERS) {
      await setImmediate();
      yield batch;
      [batch, characters] = [emptyBatch(), 0];
    }
    batch.lastRow = result.row;
    for (const text of warnings)
      if (text !== BARE_WARNING) batch.warnings.push(...groups.add({ row: result.row, text }));
    if ('reason' in result) batch.skipped.push({ row: result.row, reason: result.reason });
    else {
      batch.drafts.push(result);
      characters += result.columns.description.length;
    }
  }
  batch.warnings.push(...groups.rest());
  if (batch.lastRow > 0 || batch.warnings.length > 0) yield { ...batch, isLast: true };
}
