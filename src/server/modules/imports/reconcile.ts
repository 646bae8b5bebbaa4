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
} from '../jobs/index.js';
import { rememberWords } from '../search/index.js';
import type { Draft } from './drafts.js';
import { traitsOfOrigin } from './matching/known-jobs.js';
import type { Matches } from './matching/match-rows.js';
import type { Traits } from './matching/traits.js';
import { merge, type Snapshot, snapshotOf } from './merge.js';
import type { OriginRow } from './tables.js';
import { statedOf } from './unmapped.js';

const SHARED_ID_DIGITS = 4;
/** Few enough that the sitemap, which parts jobs by the start of their id, stays even. */
const IDS_WITH_ONE_START = 20;

export interface Destination extends Importer {
  source: string;
  /** The subscription that is reading. */
  feedId?: string;
  /** The subscription to the address that is being imported, even where the import is not one of its reads. */
  addressFeedId?: string;
}

export interface Outcome {
  draft: Draft;
  jobId: string;
  result: 'created' | 'updated' | 'unchanged';
  keptEdits: boolean;
  /** The job is left with neither a description nor a link. */
  isBare: boolean;
}

export interface Plan extends Outcome {
  changes: ImportedWrites['changed'][number]['changes'];
  /** The job as it is now, unless it is new. */
  stored?: StoredJob;
  /** This is null where the job came from this installation's own export, or another feed updates it. */
  origin: { snapshot: Snapshot; traits: Traits } | null;
}

/** Ids that start alike lie together in each index, so a batch changes few of its pages. */
function neighbouringIds(): () => string {
  let [start, given] = ['', 0];
  return () => {
    const id = randomUUID();
    if (given++ % IDS_WITH_ONE_START === 0) start = id.slice(0, SHARED_ID_DIGITS);
    return start + id.slice(SHARED_ID_DIGITS);
  };
}

function creation(draft: Draft, jobId: string): Plan {
  const { columns, traits, isBare } = draft;
  const origin = { snapshot: snapshotOf(columns), traits };
  return { draft, jobId, result: 'created', keptEdits: false, isBare, changes: {}, origin };
}

function update(draft: Draft, stored: StoredJob, origin: OriginRow | undefined, feedId?: string): Plan {
  const last = origin ? fromJson(origin.snapshot) : snapshotOf(stored);
  const { columns, traits } = statedOf(draft, stored, origin && traitsOfOrigin(origin, stored), last);
  // Release 1.0 did not record its mapping, so a status column may be what closed the job.
  const wasClosedBySource = origin?.traits === null && last.status === 'inactive' && !feedId;
  if (wasClosedBySource && !traits.fields?.includes('status') && (stored.description || stored.applyUrl)) {
    delete columns.status;
    traits.fields?.push('status');
  }
  const { changes, snapshot, keptEdits } = merge(stored, last, columns);
  const hasChanges = Object.keys(changes).length > 0;
  const isBare = draft.isBare && columns.status === 'inactive';
  const untouched: Plan = {
    draft,
    stored,
    isBare,
    jobId: stored.id,
    result: 'unchanged',
    keptEdits: false,
    changes: {},
    origin: null,
  };
  // Two feeds that word one job differently would otherwise undo each other every hour.
  if (feedId && origin?.feedId && origin.feedId !== feedId) return untouched;
  // The job was edited after the export was made, so the file is the older word.
  if (!origin && stored.version !== draft.exported?.version) return { ...untouched, keptEdits: hasChanges };
  const result = hasChanges ? 'updated' : 'unchanged';
  return { ...untouched, result, keptEdits, changes, origin: origin ? { snapshot, traits } : null };
}

/** What writing these rows would do. */
export async function planBatch(
  context: Context,
  { companyId, source, feedId }: Destination,
  { jobOfRow, considered }: Matches,
  drafts: Draft[],
): Promise<Plan[]> {
  const select = context.db.selectFrom('importedJobs').selectAll();
  const matchedIds = drafts.flatMap(({ row }) => jobOfRow.get(row) ?? []);
  const newKeys = drafts.filter(({ row }) => !jobOfRow.has(row)).map(({ key }) => key);
  const matched = matchedIds.length > 0 ? await select.where('jobId', 'in', matchedIds).execute() : [];
  // Another import may have created a row's job since the rows were matched.
  const ofSource = select.where('companyId', '=', companyId).where('source', '=', source);
  const sameKeys = newKeys.length > 0 ? await ofSource.where('key', 'in', newKeys).execute() : [];
  const recent = sameKeys.filter(({ jobId }) => !considered.has(jobId));

  const origins = drafts.map(
    ({ row, key, variant }) =>
      matched.find(({ jobId }) => jobId === jobOfRow.get(row)) ??
      recent.find((origin) => origin.key === key && origin.variant === variant),
  );
  const ids = drafts.map(({ exported }, index) => origins[index]?.jobId ?? exported?.id);
  const jobs = await lockStoredJobs(
    context,
    companyId,
    ids.flatMap((id) => id ?? []),
  );
  const newId = neighbouringIds();
  return drafts.map((draft, index) => {
    const stored = jobs.get(ids[index] ?? '');
    return stored ? update(draft, stored, origins[index], feedId) : creation(draft, newId());
  });
}

async function remember(
  tx: Context,
  { companyId, source, feedId }: Destination,
  plans: Plan[],
): Promise<void> {
  const rows = plans.flatMap(({ draft: { key, variant }, jobId, origin }) => {
    if (!origin) return [];
    const said = { snapshot: toJson(origin.snapshot), traits: toJson(origin.traits) };
    return { jobId, companyId, source, key, variant, ...said, feedId: feedId ?? null };
  });
  if (rows.length > 0)
    await tx.db
      .insertInto('importedJobs')
      .values(rows)
      .onConflict((conflict) =>
        conflict.column('jobId').doUpdateSet((eb) => ({
          source,
          key: eb.ref('excluded.key'),
          variant: eb.ref('excluded.variant'),
          snapshot: eb.ref('excluded.snapshot'),
          traits: eb.ref('excluded.traits'),
          ...(feedId && { feedId }),
        })),
      )
      .execute();
  if (feedId && plans.length > 0)
    await tx.db
      .insertInto('feedJobs')
      .values(plans.map(({ jobId }) => ({ feedId, jobId, leftAt: null })))
      .onConflict((conflict) => conflict.columns(['feedId', 'jobId']).doUpdateSet({ leftAt: null }))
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
  matches: Matches,
  drafts: Draft[],
  admit = (plans: Plan[]): Plan[] => plans,
): Promise<Plan[]> {
  return inTransaction(context, async (tx) => {
    await lockImports(tx, destination.companyId);
    const plans = admit(await planBatch(tx, destination, matches, drafts));
    await writeImported(tx, destination, {
      created: plans
        .filter(({ result }) => result === 'created')
        .map(({ jobId, draft: { columns, postedAt, readAhead } }) => ({
          id: jobId,
          columns,
          postedAt,
          passage: readAhead?.passage,
        })),
      changed: plans
        .filter(({ result }) => result === 'updated')
        .map(({ jobId, changes }) => ({ id: jobId, changes })),
    });
    await remember(tx, destination, plans);
    // Also those of rows that were not written, as later rows don't bring the same words again.
    await rememberWords(
      tx,
      drafts.flatMap(({ readAhead }) => readAhead?.newWords ?? []),
    );
    return plans;
  });
}
