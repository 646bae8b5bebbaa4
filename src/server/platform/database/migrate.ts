import { type Kysely, sql } from 'kysely';
import { UsageError } from '../../usage-error.js';
import { createInitialTables } from './migrations/0001-initial/initial.js';
import { addImportLists } from './migrations/0002-import-lists.js';
import { addDepartments } from './migrations/0003-departments.js';
import { addVersionsAndEndSharing } from './migrations/0004-versions-and-sharing.js';
import { extendReviewing } from './migrations/0005-reviewing.js';
import { createKeyedWrites } from './migrations/0006-keyed-writes.js';
import { refoldCompanyNames } from './migrations/0007-company-name-keys.js';
import { addOutboxOwners } from './migrations/0008-outbox-owners.js';
import { watchBoardChanges } from './migrations/0009-board-changes.js';
import { addSiteChoices } from './migrations/0010-careers-sites.js';
import { addMailLanguagesAndNotices } from './migrations/0011-mail.js';
import { addApplicationExtras } from './migrations/0012-application-extras.js';
import { createBoardSubscriptions } from './migrations/0013-board-subscriptions.js';
import { addHiringTeams } from './migrations/0014-hiring-teams.js';
import { addInterviewsAndOffers } from './migrations/0015-interviews-and-offers.js';
import { addPublicMarketplace } from './migrations/0016-public-marketplace.js';
import { addConsentTimes } from './migrations/0017-consent-times.js';
import type { Db, Engine } from './schema.js';

/** A released migration is never edited: add the next one. */
export const MIGRATIONS: Record<string, (db: Kysely<unknown>, engine: Engine) => Promise<void>> = {
  '0001-initial': createInitialTables,
  '0002-import-lists': addImportLists,
  '0003-departments': addDepartments,
  '0004-versions-and-sharing': addVersionsAndEndSharing,
  '0005-reviewing': extendReviewing,
  '0006-keyed-writes': createKeyedWrites,
  '0007-company-name-keys': refoldCompanyNames,
  '0008-outbox-owners': addOutboxOwners,
  '0009-board-changes': watchBoardChanges,
  '0010-careers-sites': addSiteChoices,
  '0011-mail': addMailLanguagesAndNotices,
  '0012-application-extras': addApplicationExtras,
  '0013-board-subscriptions': createBoardSubscriptions,
  '0014-hiring-teams': addHiringTeams,
  '0015-interviews-and-offers': addInterviewsAndOffers,
  '0016-public-marketplace': addPublicMarketplace,
  '0017-consent-times': addConsentTimes,
};

/** Any number will do, so long as every release uses the same. */
const SCHEMA_LOCK = 4_627_483_001;

export function isKnownMigration(name: string): boolean {
  return Object.hasOwn(MIGRATIONS, name);
}

/** Keeps other processes from migrating until the transaction ends. On SQLite a transaction already does. */
export async function lockSchema(tx: Db, engine: Engine): Promise<void> {
  if (engine === 'postgres') await sql`select pg_advisory_xact_lock(${sql.lit(SCHEMA_LOCK)})`.execute(tx);
}

/** Oldest first. A database that has one which this release doesn't know is refused. */
export async function appliedMigrations(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from migrations order by name`.execute(db);
  const names = rows.map(({ name }) => name);
  if (!names.every(isKnownMigration))
    throw new UsageError('This database was written by a newer version of Farhire. Install that version.');
  return names;
}

/**
 * Runs what is pending, up to and with `last`, all or nothing. Unlike Kysely's migrator it can join a
 * transaction, as a restore needs.
 */
export async function migrate(db: Db, engine: Engine, last?: string): Promise<void> {
  if (!db.isTransaction) return db.transaction().execute((tx) => migrate(tx, engine, last));
  await lockSchema(db, engine);
  await sql`create table if not exists migrations (name text primary key, applied_at text not null)`.execute(
    db,
  );
  const applied = await appliedMigrations(db);
  for (const [name, run] of Object.entries(MIGRATIONS)) {
    if (!applied.includes(name)) {
      await run(db.withoutPlugins() as Kysely<unknown>, engine);
      await sql`insert into migrations values (${name}, ${new Date().toISOString()})`.execute(db);
    }
    if (name === last) return;
  }
}
