import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../config.js';
import { UsageError } from '../usage-error.js';

/** A command that only reads must not leave an empty installation behind. */
export function isInstalled(config: Config): boolean {
  return config.DATABASE_URL !== undefined || existsSync(join(config.DATA_DIR, 'farhire.sqlite'));
}

export function requireInstalled(config: Config): void {
  if (!isInstalled(config))
    throw new UsageError(
      `There is no data in ${config.DATA_DIR}. Set DATA_DIR or DATABASE_URL as for the server.`,
    );
}
