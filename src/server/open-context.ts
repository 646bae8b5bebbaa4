import { mkdir } from 'node:fs/promises';
import { type Config, localUrl } from './config.js';
import type { Context } from './context.js';
import { migrate } from './platform/database/migrate.js';
import { closeDatabase, openDatabase } from './platform/database/open-database.js';
import { createEventBus, type EventBus } from './platform/event-bus.js';
import { openFileStore } from './platform/files/open-file-store.js';
import { createLogger, type LogDestination } from './platform/logger.js';
import { createMailer } from './platform/mail/mailer.js';
import { loadSecret } from './platform/secret.js';
import { parts, questions } from './wiring.js';

export interface ContextOptions {
  now?: () => Date;
  logTo?: LogDestination;
}

export interface OpenContext {
  context: Context;
  close: () => Promise<void>;
}

export type Storage = Pick<Context, 'config' | 'log' | 'db' | 'slowReads' | 'engine' | 'files'>;

/** The database and the files as they are: nothing is migrated or written. */
export async function openStorage(config: Config, logTo?: LogDestination): Promise<Storage> {
  await mkdir(config.DATA_DIR, { recursive: true, mode: 0o700 });
  const log = createLogger(config, logTo);
  return { config, log, files: await openFileStore(config), ...(await openDatabase(config, log)) };
}

/** A context on storage that is migrated. Its events reach no other process. */
export async function contextOf(
  { config, log, db, slowReads, engine, files }: Storage,
  now = (): Date => new Date(),
): Promise<Context> {
  return {
    db,
    slowReads,
    engine,
    config,
    log,
    files,
    now,
    publicUrl: config.PUBLIC_URL ?? localUrl(config.HOST, config.PORT),
    secret: await loadSecret(db, config),
    mailer: createMailer(config),
    events: createEventBus(log),
    parts,
    ask: questions,
    afterCommit: (action) => action(),
  };
}

async function sharedEvents({ config, log, events }: Context): Promise<EventBus> {
  if (!config.DATABASE_URL) return events;
  return (await import('./platform/shared-event-bus.js')).shareEvents(events, config.DATABASE_URL, log);
}

/** Opens and migrates the installation's data, for the server and for every command alike. */
export async function openContext(config: Config, options: ContextOptions = {}): Promise<OpenContext> {
  const storage = await openStorage(config, options.logTo);
  try {
    await migrate(storage.db, storage.engine);
    const context = await contextOf(storage, options.now);
    context.events = await sharedEvents(context);
    return {
      context,
      async close() {
        context.mailer.close();
        await context.events.close();
        await closeDatabase(context);
      },
    };
  } catch (error) {
    await closeDatabase(storage);
    throw error;
  }
}
