import type { Readable } from 'node:stream';

/** Bytes by id. Names and rights live in the database. */
export interface FileStore {
  /** Takes over a file in the scratch folder. It is safely stored when this resolves. */
  put: (id: string, scratchPath: string) => Promise<void>;
  read: (id: string) => Promise<Readable>;
  remove: (id: string) => Promise<void>;
}
