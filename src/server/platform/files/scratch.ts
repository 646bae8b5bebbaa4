import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { DAY_MS } from '../../../core/domain/calendar.js';
import type { Context } from '../../context.js';

export interface ScratchFile {
  path: string;
  size: number;
  sha256: string;
}

function scratchFolder(context: Context): string {
  return join(context.config.DATA_DIR, 'scratch');
}

/** Writes a stream to disk, lends the file to `work`, and removes it afterwards. */
export async function withScratchFile<Result>(
  context: Context,
  content: Readable,
  limit: { maxBytes: number; refusal: Error },
  work: (file: ScratchFile) => Promise<Result>,
): Promise<Result> {
  await mkdir(scratchFolder(context), { recursive: true });
  const path = join(scratchFolder(context), randomUUID());
  const hash = createHash('sha256');
  let size = 0;

  async function* measure(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > limit.maxBytes) throw limit.refusal;
      hash.update(chunk);
      yield chunk;
    }
  }

  try {
    await pipeline(measure(content), createWriteStream(path, { mode: 0o600 }));
    return await work({ path, size, sha256: hash.digest('hex') });
  } finally {
    await rm(path, { force: true });
  }
}

/** Removes what a process that was killed left behind. */
export async function clearOldScratchFiles(context: Context): Promise<void> {
  const folder = scratchFolder(context);
  for (const name of await readdir(folder).catch(() => [])) {
    const found = await stat(join(folder, name)).catch(() => null);
    if (found && found.mtimeMs < Date.now() - DAY_MS) await rm(join(folder, name), { force: true });
  }
}
