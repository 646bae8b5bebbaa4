import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../config.js';

/** A command that only reads must not leave an empty installation behind. */
export function isInstalled(config: Config): boolean {
  return config.DATABASE_URL !== undefined || existsSync(join(config.DATA_DIR, 'farhire.sqlite'));
}
