import type { Draft, RowResult, Skipped } from './drafts.js';

/** Small enough that writing one holds the database, and the event loop, only for a moment. */
const BATCH_ROWS = 100;
const BATCH_CHARACTERS = 400_000;

export interface Batch {
  drafts: Draft[];
  skipped: Skipped[];
  warnings: { row: number; text: string }[];
}

export async function* batchesOf(results: AsyncIterable<RowResult>): AsyncGenerator<Batch> {
  let batch: Batch = { drafts: [], skipped: [], warnings: [] };
  let characters = 0;
  for await (const { warnings, ...result } of results) {
    batch.warnings.push(...warnings.map((text) => ({ row: result.row, text })));
    if ('reason' in result) batch.skipped.push(result);
    else {
      batch.drafts.push(result);
      characters += result.columns.description.length;
    }
    if (batch.drafts.length + batch.skipped.length < BATCH_ROWS && characters < BATCH_CHARACTERS) continue;
    yield batch;
    batch = { drafts: [], skipped: [], warnings: [] };
    characters = 0;
  }
  if (batch.drafts.length + batch.skipped.length > 0) yield batch;
}
