import { join } from 'node:path';
import { CamelCasePlugin, Kysely, sql } from 'kysely';
import type { Logger } from 'pino';
import type { Config } from '../../config.js';
import { UsageError } from '../../usage-error.js';
import type { Db, Engine } from './schema.js';

export async function openDatabase(config: Config, log: Logger): Promise<{ db: Db; engine: Engine }> {
  const url = config.DATABASE_URL;
  const dialect = url
    ? (await import('./postgres-dialect.js')).postgresDialect(url, log)
    : (await import('./sqlite-dialect.js')).sqliteDialect(join(config.DATA_DIR, 'farhire.sqlite'));
  const db: Db = new Kysely({ dialect, plugins: [new CamelCasePlugin()] });
  try {
    await sql`select 1`.execute(db);
  } catch (error) {
    await db.destroy();
    throw new UsageError(
      `The database in ${url ? 'DATABASE_URL' : 'DATA_DIR'} cannot be opened: ${(error as Error).message}`,
    );
  }
  return { db, engine: url ? 'postgres' : 'sqlite' };
}
