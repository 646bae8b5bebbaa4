import type { Context } from '../../context.js';
import { isStored } from '../../platform/files/file-store.js';

/** Catches a process that shares the database with others, or with its own past, but not their files. */
export async function warnOfMissingFiles({ db, files, log }: Context): Promise<void> {
  const file = await db.selectFrom('files').select('id').limit(1).executeTakeFirst();
  if (file && !(await isStored(files, file.id)))
    log.warn(
      { fileId: file.id },
      'The database names a file that is not stored here. Every process needs the same S3_* settings, or the same DATA_DIR.',
    );
}
