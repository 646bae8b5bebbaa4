import type { ImportCounts } from '../../../core/contract/schemas/imports.js';
import type { Batch } from './batches.js';
import type { Outcome } from './reconcile.js';

export const NO_COUNTS: ImportCounts = {
  created: 0,
  updated: 0,
  unchanged: 0,
  kept: 0,
  skipped: 0,
  closed: 0,
  warnings: 0,
};

export function counted(
  before: ImportCounts,
  batch: Batch,
  outcomes: Pick<Outcome, 'result' | 'keptEdits'>[],
): ImportCounts {
  const counts = { ...before };
  counts.skipped += batch.skipped.length;
  counts.warnings += batch.warnings.length;
  for (const { result, keptEdits } of outcomes) {
    counts[result]++;
    if (keptEdits) counts.kept++;
  }
  return counts;
}
