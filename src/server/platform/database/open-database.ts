import { join } from 'node:path';
import { CamelCasePlugin, type Dialect, Kysely, sql } from 'kysely';
import type { Logger } from 'pino';
import type { Config } from '../../config.js';
import { UsageError } from '../../usage-error.js';
import type { Db, Engine } from './schema.js';
import { sqliteReaderDialect } from './sqlite-reader.js';

export interface OpenDatabase {
  db: Db;
  slowReads: Db;
  engine: Engine;
}

function connect(dialect: Dialect): Db {
  return new Kysely({ dialect, plugins: [new CamelCasePlugin()] });
}

async function connections(config: Config, log: Logger): Promise<OpenDatabase> {
  if (config.DATABASE_URL) {
    const db = connect((await import('./postgres-dialect.js')).postgresDialect(config.DATABASE_URL, log));
    return { db, slowReads: db, engine: 'postgres' };
  }
  const path = join(config.DATA_DIR, 'farhire.sqlite');
  const db = connect((await import('./sqlite-dialect.js')).sqliteDialect(path));
  return { db, slowReads: connect(sqliteReaderDialect(path)), engine: 'sqlite' };
}

/** The writer closes last, as only it can fold SQLite's log into the database. */
export async function closeDatabase({ db, slowReads }: OpenDatabase): Promise<void> {
  if (slowReads !== db) await slowReads.destroy();
  await db.destroy();
}

export async function openDatabase(config: Config, log: Logger): Promise<OpenDatabase> {
  const opened = await connections(config, log);
  try {
    await sql`select 1`.execute(opened.db);
  } catch (error) {
    await closeDatabase(opened);
    throw new UsageError(
      `The database in ${config.DATABASE_URL ? 'DATABASE_URL' : 'DATA_DIR'} cannot be opened: ${(error as Error).message}`,
    );
  }
  return opened;
}
