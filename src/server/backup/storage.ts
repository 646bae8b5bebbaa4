import type { Config } from '../config.js';
import { openStorage, type Storage } from '../open-context.js';
import { closeDatabase } from '../platform/database/open-database.js';

export async function withStorage<Result>(
  config: Config,
  work: (storage: Storage) => Promise<Result>,
): Promise<Result> {
  const storage = await openStorage(config);
  return work(storage).finally(() => closeDatabase(storage));
}
