import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FileStore } from './file-store.js';

async function flush(path: string): Promise<void> {
  const handle = await open(path, 'r+');
  await handle.sync().finally(() => handle.close());
}

async function flushFolder(path: string): Promise<void> {
  // Windows cannot open a folder, and keeps its entries by itself.
  if (process.platform === 'win32') return;
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}

export function diskFileStore(folder: string): FileStore {
  const pathOf = (id: string): string => join(folder, id.slice(0, 2), id);
  return {
    async put(id, scratchPath) {
      const path = pathOf(id);
      await mkdir(dirname(path), { recursive: true });
      await flush(scratchPath);
      await rename(scratchPath, path);
      await flushFolder(dirname(path));
    },
    read: async (id, range) => (await open(pathOf(id))).createReadStream(range),
    remove: (id) => rm(pathOf(id), { force: true }),
  };
}
