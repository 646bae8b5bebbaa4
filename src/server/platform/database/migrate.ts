import { type Kysely, Migrator } from 'kysely';
import { UsageError } from '../../usage-error.js';
import { createInitialTables } from './migrations/0001-initial/initial.js';
import type { Db, Engine } from './schema.js';

/** A released migration is never edited: add the next one. */
const MIGRATIONS: Record<string, (db: Kysely<unknown>, engine: Engine) => Promise<void>> = {
  '0001-initial': createInitialTables,
};

export async function migrate(db: Db, engine: Engine): Promise<void> {
  const migrations = Object.entries(MIGRATIONS).map(
    ([name, run]) => [name, { up: (tx: Kysely<unknown>) => run(tx, engine) }] as const,
  );
  const migrator = new Migrator({
    db: db.withoutPlugins(),
    provider: { getMigrations: () => Promise.resolve(Object.fromEntries(migrations)) },
  });
  const { error } = await migrator.migrateToLatest();
  if (!(error instanceof Error)) return;
  if (/previously executed migration .* is missing/.test(error.message)) {
    throw new UsageError('This database was written by a newer version of Farhire. Install that version.');
  }
  throw error;
}
