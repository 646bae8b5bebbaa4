import type { Readable } from 'node:stream';

/** Both ends are included, as in HTTP, and lie within the file. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Bytes by id. Names and rights live in the database. */
export interface FileStore {
  /** Takes over a file in the scratch folder. It is safely stored when this resolves. */
  put: (id: string, scratchPath: string) => Promise<void>;
  /** Rejects with the code `ENOENT` where there is no such file. */
  read: (id: string, range?: ByteRange) => Promise<Readable>;
  /** Does nothing where there is no such file. */
  remove: (id: string) => Promise<void>;
}

export async function readIfThere(files: FileStore, id: string): Promise<Readable | null> {
  return files.read(id).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    return null;
  });
}

export async function isStored(files: FileStore, id: string): Promise<boolean> {
  return Boolean((await readIfThere(files, id))?.destroy());
}
