import type { ImportNote } from '../../../../core/contract/schemas/imports.js';
import { type Context, inTransaction, timestamp } from '../../../context.js';
import { fromJson, toJson } from '../../../platform/database/json-column.js';
import { locked } from '../../../platform/database/locking.js';
import { withScratchPath } from '../../../platform/files/scratch.js';
import { isPassingFault } from '../../../platform/passing-fault.js';
import { Refusal } from '../../../refusal.js';
import { roomFor } from '../../billing/index.js';
import { eraseBytes } from '../../files/index.js';
import { type Batch, batchesOf, type BatchSettler, batchSettler } from '../batches.js';
import { counted } from '../counts.js';
import { isCurated } from '../curating.js';
import { underOwnName } from '../drafts.js';
import { sourceOf } from '../identity.js';
import { type Matches, matchRows } from '../matching/match-rows.js';
import { missingTitle } from '../open-reading.js';
import { quoted, unreadable } from '../posting.js';
import { newRowsReader } from '../read-ahead.js';
import { type Destination, lockImports, planBatch, writeBatch } from '../reconcile.js';
import { type SurveyedList, withSpool } from '../spool.js';
import type { ImportRow } from '../tables.js';
import { withinLimit } from '../within-limit.js';
import { admitRead, endRead } from './feed-reads.js';
import { destinationOf, updateImport } from './records.js';
import { keepDownload, withReading } from './stored-file.js';

function notesOf({ skipped, warnings }: Batch): Omit<ImportNote, 'id'>[] {
  const notes = [
    ...skipped.map(({ row, reason }) => ({ kind: 'skipped' as const, row, text: reason })),
    ...warnings.map((warning) => ({ kind: 'warning' as const, ...warning })),
  ];
  return notes.sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
}

interface Run {
  importId: string;
  destination: Destination;
  matches: Matches;
  keepsNames: boolean;
  settled: BatchSettler;
}

/** Jobs, report and progress are written together, so a run that was cut off goes on exactly where it stopped. */
async function saveBatch(
  tx: Context,
  { importId, destination, matches, keepsNames, settled }: Run,
  batch: Batch,
): Promise<void> {
  await lockImports(tx, destination.companyId);
  const progress = tx.db
    .selectFrom('imports')
    .select(['counts', 'lastRow', 'feedId'])
    .where('id', '=', importId);
  const current = await locked(tx, progress).executeTakeFirst();
  if (!current) return;
  if (batch.lastRow <= current.lastRow) {
    // An earlier attempt wrote these rows, but the warning about the bare ones is still to come.
    const bare = batch.drafts.filter(({ isBare }) => isBare);
    if (bare.length > 0) settled(batch, await planBatch(tx, destination, matches, bare));
    return;
  }

  // The subscription may have been ended meanwhile.
  const target = current.feedId ? destination : { ...destination, feedId: undefined };
  const before = fromJson(current.counts);
  const { left, reason } = await roomFor(tx, destination.companyId, 'activeJobs');
  const outcomes = await writeBatch(
    tx,
    target,
    matches,
    keepsNames ? batch.drafts : batch.drafts.map(underOwnName),
    (plans) => withinLimit(plans, keepsNames ? Infinity : left),
  );
  const written = new Set(outcomes.map(({ draft }) => draft.row));
  const refused = batch.drafts.filter(({ row }) => !written.has(row));
  const skipped = [
    ...batch.skipped,
    ...refused.map(({ row, columns }) => ({
      row,
      reason: `There is no room for ${quoted(columns.title)}. ${reason}`,
    })),
  ];
  const reported = { ...settled(batch, outcomes), skipped };
  const notes = notesOf(reported).map(({ row, ...note }, index) => ({
    ...note,
    importId,
    rowNumber: row,
    position: before.skipped + before.warnings + index,
  }));
  if (notes.length > 0) await tx.db.insertInto('importNotes').values(notes).execute();
  await updateImport(tx, importId, {
    counts: toJson(counted(before, reported, outcomes, refused.length)),
    lastRow: batch.lastRow,
  });
}

async function importReading(
  context: Context,
  row: ImportRow,
  { reading, survey, results }: SurveyedList,
): Promise<Partial<ImportRow>> {
  const choices = fromJson(row.choices);
  const destination = await destinationOf(context, row, sourceOf(reading, choices.source));
  const matches = await matchRows(context, destination, reading, results());

  const doubt = row.feedId && (await admitRead(context, row, { reading, survey, matches }));
  if (doubt) return { status: 'failed', failure: doubt, hold: 'held' };
  const keepsNames = await isCurated(context, row, choices);
  const run = { importId: row.id, destination, matches, keepsNames, settled: batchSettler() };
  const readAhead = newRowsReader(matches);
  for await (const given of batchesOf(results(), reading.warnings)) {
    const batch = { ...given, drafts: readAhead(given.drafts) };
    await inTransaction(context, (tx) => saveBatch(tx, run, batch));
  }
  return { status: 'done' };
}

type Outcome = Partial<ImportRow> & { isUnreadable?: boolean };

function failedOutcome(context: Context, row: ImportRow, error: unknown): Outcome {
  if (error instanceof Refusal)
    return { status: 'failed', failure: error.message, isUnreadable: error.code === 'unsupported_file' };
  // The outbox tries again, and the import goes on where it stopped.
  if (isPassingFault(error)) throw error;
  context.log.error({ err: error, importId: row.id }, 'An import failed');
  return {
    status: 'failed',
    failure: 'The import stopped on a fault of ours. Import the file again: no job will be doubled.',
  };
}

async function finish(
  context: Context,
  row: ImportRow,
  { isUnreadable = false, ...outcome }: Outcome,
): Promise<void> {
  const superseded = await inTransaction(context, async (tx) => {
    await lockImports(tx, row.companyId);
    await updateImport(tx, row.id, { ...outcome, finishedAt: timestamp(tx) });
    return row.feedId ? endRead(tx, { ...row, ...outcome }, isUnreadable) : [];
  });
  await eraseBytes(context, outcome.hold === 'held' ? superseded : [...superseded, row.id]);
}

/** Downloads the file of a feed's read. Returns null where that failed, which ends the import. */
export async function withFetchedFile(context: Context, row: ImportRow): Promise<ImportRow | null> {
  if (row.format || !row.url) return row;
  await updateImport(context, row.id, { status: 'running' });
  try {
    const file = await keepDownload(context, row.id, row.url);
    await updateImport(context, row.id, file);
    return { ...row, ...file };
  } catch (error) {
    await finish(context, row, failedOutcome(context, row, error));
    return null;
  }
}

export async function runImport(context: Context, row: ImportRow): Promise<void> {
  await updateImport(context, row.id, { status: 'running' });
  // As of the import's start, so that a second attempt makes the same batches.
  const [choices, now] = [fromJson(row.choices), new Date(row.createdAt)];
  const outcome = await withReading(context, row, choices, (reading) => {
    const problem = missingTitle(reading);
    if (problem) throw unreadable(problem);
    return withScratchPath(context, (path) =>
      withSpool(reading, { path, choices, now }, (list) => importReading(context, row, list)),
    );
  }).catch((error: unknown) => failedOutcome(context, row, error));
  await finish(context, row, outcome);
}
