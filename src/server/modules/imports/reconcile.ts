import { randomUUID } from 'node:crypto';
import { type Context, inTransaction } from '../../context.js';
import { fromJson, toJson } from '../../platform/database/json-column.js';
import { locked } from '../../platform/database/locking.js';
import {
  type ImportedWrites,
  type Importer,
  lockStoredJobs,
  type StoredJob,
  writeImported,
} from '../jobs/write-imported.js';
import type { Draft } from './drafts.js';
import { merge, type Snapshot, snapshotOf } from './merge.js';
import type { ImportedJobRow } from './tables.js';

export interface FeedRead {
  feedId: string;
  runId: string;
}

export interface Destination extends Importer {
  source: string;
  /** The subscription that is reading, and which of its reads this is. */
  seenBy?: FeedRead;
}

export interface Outcome {
  draft: Draft;
  jobId: string;
  result: 'created' | 'updated' | 'unchanged';
  keptEdits: boolean;
}

export interface Plan extends Outcome {
  changes: ImportedWrites['changed'][number]['changes'];
  /** Null for a job that came from this installation's own export, and so has no source. */
  snapshot: Snapshot | null;
}

function recordFor(draft: Draft, records: ImportedJobRow[], seenBy?: FeedRead): ImportedJobRow | undefined {
  const ofKey = records.filter(({ key }) => key === draft.key);
  const exact = ofKey.find(({ variant }) => variant === draft.variant);
  if (exact || draft.sharesKey) return exact;
  // Two subscribed spreadsheets may both have a job 1.
  return ofKey.find(({ feedId }) => !seenBy || !feedId || feedId === seenBy.feedId);
}

function planFor(draft: Draft, stored: StoredJob | undefined, last: Snapshot | null): Plan {
  if (!stored)
    return {
      draft,
      jobId: randomUUID(),
      result: 'created',
      keptEdits: false,
      changes: {},
      snapshot: snapshotOf(draft.columns),
    };
  const { changes, snapshot, keptEdits } = merge(stored, last ?? snapshotOf(stored), draft.columns);
  const hasChanges = Object.keys(changes).length > 0;
  // The job was edited after the export was made, so the file is the older word.
  if (!last && stored.version !== draft.exported?.version)
    return {
      draft,
      jobId: stored.id,
      result: 'unchanged',
      keptEdits: hasChanges,
      changes: {},
      snapshot: null,
    };
  return {
    draft,
    jobId: stored.id,
    result: hasChanges ? 'updated' : 'unchanged',
    keptEdits,
    changes,
    snapshot: last && snapshot,
  };
}

/** What writing these rows would do. */
export async function planBatch(
  context: Context,
  { companyId, source, seenBy }: Destination,
  drafts: Draft[],
): Promise<Plan[]> {
  if (drafts.length === 0) return [];
  const records = await context.db
    .selectFrom('importedJobs')
    .selectAll()
    .where('companyId', '=', companyId)
    .where('source', '=', source)
    .where(
      'key',
      'in',
      drafts.map(({ key }) => key),
    )
    .orderBy('variant')
    .execute();
  const ids = [...records.map(({ jobId }) => jobId), ...drafts.flatMap(({ exported }) => exported?.id ?? [])];
  const jobs = await lockStoredJobs(context, companyId, ids);
  return drafts.map((draft) => {
    const record = recordFor(draft, records, seenBy);
    if (record) return planFor(draft, jobs.get(record.jobId), fromJson(record.snapshot));
    return planFor(draft, draft.exported && !draft.sharesKey ? jobs.get(draft.exported.id) : undefined, null);
  });
}

async function remember(
  tx: Context,
  { companyId, source, seenBy }: Destination,
  plans: Plan[],
): Promise<void> {
  const rows = plans.flatMap(({ draft: { key, variant }, jobId, snapshot }) =>
    snapshot ? { jobId, companyId, source, key, variant, snapshot: toJson(snapshot), ...seenBy } : [],
  );
  if (rows.length === 0) return;
  await tx.db
    .insertInto('importedJobs')
    .values(rows)
    .onConflict((conflict) =>
      conflict.column('jobId').doUpdateSet((eb) => ({
        variant: eb.ref('excluded.variant'),
        snapshot: eb.ref('excluded.snapshot'),
        ...seenBy,
      })),
    )
    .execute();
}

/** Keeps a feed's jobs open where their rows could not be read this time. */
export async function markListed(
  tx: Context,
  { companyId, source, seenBy }: Destination,
  keys: string[],
): Promise<void> {
  if (!seenBy || keys.length === 0) return;
  await tx.db
    .updateTable('importedJobs')
    .set(seenBy)
    .where('companyId', '=', companyId)
    .where('source', '=', source)
    .where('key', 'in', keys)
    .execute();
}

/** Makes two imports into one company take turns, so that both can't create the same job. */
export async function lockImports(tx: Context, companyId: string): Promise<void> {
  await locked(tx, tx.db.selectFrom('companies').select('id').where('id', '=', companyId)).execute();
}

/** `admit` picks the rows that are written. Without it, all are. */
export function writeBatch(
  context: Context,
  destination: Destination,
  drafts: Draft[],
  admit = (plans: Plan[]): Plan[] => plans,
): Promise<Outcome[]> {
  return inTransaction(context, async (tx) => {
    await lockImports(tx, destination.companyId);
    const plans = admit(await planBatch(tx, destination, drafts));
    await writeImported(tx, destination, {
      created: plans
        .filter(({ result }) => result === 'created')
        .map(({ jobId, draft: { columns, postedAt } }) => ({ id: jobId, columns, postedAt })),
      changed: plans
        .filter(({ result }) => result === 'updated')
        .map(({ jobId, changes }) => ({ id: jobId, changes })),
    });
    await remember(tx, destination, plans);
    return plans;
  });
}
