import { setImmediate } from 'node:timers/promises';
import { type Context, inTransaction } from '../../../context.js';
import { fromJson, toJson } from '../../../platform/database/json-column.js';
import { type Importer, lockStoredJobs, writeImported } from '../../jobs/write-imported.js';
import { lockImports, type FeedRead } from '../reconcile.js';

const BATCH_SIZE = 100;

async function closeBatch(
  tx: Context,
  importer: Importer,
  { feedId, runId }: FeedRead,
): Promise<number | null> {
  await lockImports(tx, importer.companyId);
  const departed = await tx.db
    .selectFrom('importedJobs')
    .select(['jobId', 'snapshot'])
    .where('feedId', '=', feedId)
    .where('runId', '!=', runId)
    .limit(BATCH_SIZE)
    .execute();
  if (departed.length === 0) return null;

  const jobs = await lockStoredJobs(
    tx,
    importer.companyId,
    departed.map(({ jobId }) => jobId),
  );
  const closing: string[] = [];
  for (const { jobId, snapshot } of departed) {
    const last = fromJson(snapshot);
    const closes = last.status === 'active' && jobs.get(jobId)?.status === 'active';
    if (closes) closing.push(jobId);
    // The closing counts as the feed's word, so the job opens again if it returns.
    const changes = {
      feedId: null,
      runId: null,
      ...(closes && { snapshot: toJson({ ...last, status: 'inactive' }) }),
    };
    await tx.db.updateTable('importedJobs').set(changes).where('jobId', '=', jobId).execute();
  }
  await writeImported(tx, importer, {
    created: [],
    changed: closing.map((id) => ({ id, changes: { status: 'inactive' } })),
  });
  return closing.length;
}

/** Deactivates the jobs that a feed had and this read didn't list. Returns how many. */
export async function closeDeparted(context: Context, importer: Importer, read: FeedRead): Promise<number> {
  for (let total = 0; ; await setImmediate()) {
    const closed = await inTransaction(context, (tx) => closeBatch(tx, importer, read));
    if (closed === null) return total;
    total += closed;
  }
}
