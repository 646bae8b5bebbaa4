import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Config } from '../../config.js';
import type { Context } from '../../context.js';
import { UsageError } from '../../usage-error.js';
import { diskFileStore } from './disk-file-store.js';
import type { FileStore } from './file-store.js';
import { NO_LIMIT, withScratchFile } from './scratch.js';

export async function openFileStore(config: Config): Promise<FileStore> {
  if (!config.S3_BUCKET) return diskFileStore(join(config.DATA_DIR, 'files'));
  return (await import('./s3-file-store.js')).s3FileStore(config);
}

/** Writes, reads and removes a file, so that a wrong S3 setting stops the start and not someone's upload. */
export async function checkFileStore(context: Pick<Context, 'config' | 'files'>): Promise<void> {
  const { config, files } = context;
  if (!config.S3_BUCKET) return;
  const id = `check-${randomUUID()}`;
  try {
    await withScratchFile(context, Readable.from([Buffer.from(id)]), NO_LIMIT, ({ path }) =>
      files.put(id, path),
    );
    if ((await text(await files.read(id))) !== id)
      throw new Error('It gave back other bytes than it was given.');
    await files.remove(id);
  } catch (error) {
    throw new UsageError(`The bucket in S3_BUCKET cannot be used. ${(error as Error).message}`);
  }
}
