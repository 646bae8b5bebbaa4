import { type Context, timestamp } from '../../context.js';
import { toJson } from '../../platform/database/json-column.js';
import { locked } from '../../platform/database/locking.js';
import type { Passage } from '../search/index.js';
import { holdEachJob, holdFirstJob } from './holds.js';
import type { JobColumns } from './job-columns.js';
import { indexJobs } from './search/index-jobs.js';
import { readStageTemplate } from './stage-template.js';
import type { JobRow } from './tables.js';

/** What an import sets. It comes from `columnsOf`, so the description is clean. */
export type ImportedColumns = JobColumns & Pick<JobRow, 'companyName' | 'externalId' | 'status'>;

export type StoredJob = ImportedColumns & Pick<JobRow, 'id' | 'version'>;

export interface ImportedWrites {
  created: { id: string; columns: ImportedColumns; postedAt: string | null; passage?: Passage }[];
  changed: { id: string; changes: Partial<ImportedColumns> }[];
}

export interface Importer {
  companyId: string;
  userId: string | null;
}

/** The company's own among these jobs. Within a transaction, nobody edits them until it ends. */
export async function lockStoredJobs(
  tx: Context,
  companyId: string,
  ids: string[],
): Promise<Map<string, StoredJob>> {
  if (ids.length === 0) return new Map();
  // The company is checked here, because SQLite would otherwise walk all its jobs by that index.
  const rows = await locked(tx, tx.db.selectFrom('jobs').selectAll().where('id', 'in', ids)).execute();
  return new Map(rows.filter((row) => row.companyId === companyId).map((row) => [row.id, row]));
}

/** Writes one batch, in the caller's transaction. */
export async function writeImported(
  tx: Context,
  { companyId, userId }: Importer,
  { created, changed }: ImportedWrites,
): Promise<void> {
  const now = timestamp(tx);
  const deactivatedAt = (status: JobRow['status']): string | null => (status === 'inactive' ? now : null);
  const stages = created.some(({ columns }) => !columns.applyUrl)
    ? await readStageTemplate(tx, companyId)
    : [];
  const awaitsApproval = created.length > 0 ? await holdEachJob(tx, userId) : 0;
  // The spread comes last, as V8 is several times slower to add keys to an object that began as a copy.
  const rows = created.map(({ id, columns, postedAt }) => ({
    awaitsApproval,
    stages: toJson(columns.applyUrl ? [] : stages),
    id,
    companyId,
    userId,
    version: 1,
    postedAt: postedAt ?? now,
    createdAt: now,
    updatedAt: now,
    deactivatedAt: deactivatedAt(columns.status),
    ...columns,
  }));
  if (rows.length > 0) {
    await holdFirstJob(tx, companyId);
    await tx.db.insertInto('jobs').values(rows).execute();
  }

  for (const { id, changes } of changed) {
    await tx.db
      .updateTable('jobs')
      .set({
        ...changes,
        updatedAt: now,
        ...(changes.closesAt !== undefined && { closingMovedAt: now }),
        ...(changes.status && { deactivatedAt: deactivatedAt(changes.status) }),
      })
      .set((eb) => ({ version: eb('version', '+', 1) }))
      .where('id', '=', id)
      .execute();
  }
  const ids = [...created, ...changed].map(({ id }) => id);
  if (ids.length > 0) await indexJobs(tx, ids, new Map(created.map(({ id, passage }) => [id, passage])));
}
