import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { isErasureHeld } from '../../platform/files/erasure-hold.js';
import { enqueue, type Task } from '../../platform/outbox/task.js';
import type { FilePurpose } from './tables.js';

/** A day longer than an application's draft keeps its file. */
const UNUSED_LIFETIME_SECONDS = 8 * 24 * 3600;
const BATCH_SIZE = 200;
const HELD_RETRY_SECONDS = 60;

function isUnused({ parts }: Context): RawBuilder<SqlBool> {
  const unreferenced = parts
    .flatMap(({ fileColumns = [] }) => fileColumns)
    .map(
      ([table, column]) =>
        sql`not exists (select 1 from ${sql.table(table)} where ${sql.ref(`${table}.${column}`)} = files.id)`,
    );
  return sql`${sql.join(unreferenced, sql` and `)}`;
}

/** Whether this person uploaded the file for one of these purposes, and nothing refers to it yet. */
export async function isFreeUpload(
  context: Context,
  ownerId: string,
  id: string,
  purposes: FilePurpose[],
): Promise<boolean> {
  const file = context.db
    .selectFrom('files')
    .select('id')
    .where((eb) => eb.and({ id, ownerId }))
    .where('purpose', 'in', purposes);
  return Boolean(await file.where(isUnused(context)).executeTakeFirst());
}

/** The bytes go after the rows' removal has committed: a row must never point at nothing. */
export const eraseBytesTask: Task<{ ids: string[] }> = {
  kind: 'erase-file-bytes',
  async run(context, { ids }) {
    await eraseBytes(context, ids);
  },
};

/** Erases now, unless a backup is under way: it may still have their rows, and the bytes then wait for it. */
export async function eraseBytes(context: Context, ids: string[]): Promise<void> {
  if (await isErasureHeld(context))
    return enqueue(context, eraseBytesTask, { ids }, { delaySeconds: HELD_RETRY_SECONDS });
  for (const id of ids) await context.files.remove(id);
}

/** Removes those of these files that nothing refers to. */
export async function removeUnusedFiles(context: Context, fileIds: string[]): Promise<void> {
  for (let start = 0; start < fileIds.length; start += BATCH_SIZE) {
    await inTransaction(context, async (tx) => {
      const removed = await tx.db
        .deleteFrom('files')
        .where('id', 'in', fileIds.slice(start, start + BATCH_SIZE))
        .where(isUnused(context))
        .returning('id')
        .execute();
      if (removed.length > 0) await enqueue(tx, eraseBytesTask, { ids: removed.map(({ id }) => id) });
    });
  }
}

export const sweepUnusedFilesTask: Task = {
  kind: 'sweep-unused-files',
  everySeconds: 6 * 3600,
  async run(context) {
    const unused = await context.db
      .selectFrom('files')
      .select('id')
      .where((eb) =>
        eb('createdAt', '<', timestamp(context, -UNUSED_LIFETIME_SECONDS)).or('ownerId', 'is', null),
      )
      .where(isUnused(context))
      .execute();
    await removeUnusedFiles(
      context,
      unused.map(({ id }) => id),
    );
  },
};
