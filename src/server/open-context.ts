import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type Config, localUrl } from './config.js';
import type { Context } from './context.js';
import { migrate } from './platform/database/migrate.js';
import { openDatabase } from './platform/database/open-database.js';
import { createEventBus } from './platform/event-bus.js';
import { diskFileStore } from './platform/files/disk-file-store.js';
import { createLogger, type LogDestination } from './platform/logger.js';
import { createMailer } from './platform/mail/mailer.js';
import { loadSecret } from './platform/secret.js';

export interface ContextOptions {
  now?: () => Date;
  logTo?: LogDestination;
}

export interface OpenContext {
  context: Context;
  close: () => Promise<void>;
}

/** Opens and migrates the installation's data, for the server and for every command alike. */
export async function openContext(config: Config, options: ContextOptions = {}): Promise<OpenContext> {
  await mkdir(config.DATA_DIR, { recursive: true, mode: 0o700 });
  const log = createLogger(config, options.logTo);
  const { db, engine } = await openDatabase(config, log);
  try {
    await migrate(db, engine);
    const mailer = createMailer(config);
    const context: Context = {
      db,
      engine,
      config,
      log,
      mailer,
      publicUrl: config.PUBLIC_URL ?? localUrl(config.HOST, config.PORT),
      now: options.now ?? (() => new Date()),
      secret: await loadSecret(db, config),
      files: diskFileStore(join(config.DATA_DIR, 'files')),
      events: createEventBus(log),
      afterCommit: (action) => action(),
    };
    return {
      context,
      async close() {
        mailer.close();
        await db.destroy();
      },
    };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
