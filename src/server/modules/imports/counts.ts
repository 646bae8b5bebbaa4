import type { ImportCounts } from '../../../core/contract/schemas/imports.js';
import type { Batch } from './batches.js';
import { REPEATS_ROW } from './drafts.js';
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

export function arrivesInactive({ result, draft }: Pick<Outcome, 'result' | 'draft'>): boolean {
  return result === 'created' && draft.columns.status === 'inactive';
}

export function counted(
  before: ImportCounts,
  batch: Batch,
  outcomes: Pick<Outcome, 'result' | 'keptEdits' | 'draft'>[],
  overLimit = 0,
): ImportCounts {
  const counts = { ...before };
  counts.skipped += batch.skipped.length;
  counts.warnings += batch.warnings.length;
  if (overLimit > 0) counts.overLimit = (counts.overLimit ?? 0) + overLimit;
  const repeated = batch.skipped.filter(({ reason }) => reason.startsWith(REPEATS_ROW)).length;
  if (repeated > 0) counts.repeated = (counts.repeated ?? 0) + repeated;
  for (const outcome of outcomes) {
    counts[outcome.result]++;
    if (outcome.keptEdits) counts.kept++;
    if (arrivesInactive(outcome)) counts.inactive = (counts.inactive ?? 0) + 1;
  }
  return counts;
}
