import type { Logger } from 'pino';
import type { Config } from './config.js';
import type { ModulePart, Questions } from './module-part.js';
import type { Db, Engine } from './platform/database/schema.js';
import type { BusEvents, EventBus } from './platform/event-bus.js';
import type { FileStore } from './platform/files/file-store.js';
import type { Mailer } from './platform/mail/mailer.js';

/** The session or secret key that a reply is for. */
export interface Reader {
  id: string;
  /** Set for a site session. */
  siteId?: string;
}

/** All that a module needs from outside itself. */
export interface Context {
  /** Inside `inTransaction`, the transaction. */
  db: Db;
  /** Use it through `aside`. */
  slowReads: Db;
  engine: Engine;
  config: Config;
  /** The origin on which people reach this server. */
  publicUrl: string;
  log: Logger;
  now: () => Date;
  secret: Buffer;
  files: FileStore;
  mailer: Mailer;
  events: EventBus;
  /** What each module adds to work that spans modules, such as erasing an account. */
  parts: readonly ModulePart[];
  /** What a module may ask of those above it, which it cannot import. */
  ask: Questions;
  /** Set while a request with a token is answered. The file links in its reply last only as long as this reader's right. */
  reader?: Reader;
  /** Runs an action once the surrounding transaction has committed, or at once outside of one. */
  afterCommit: (action: () => void) => void;
  /** Runs as the last step of each transaction. */
  beforeCommit?: (tx: Context) => Promise<void>;
}

/**
 * Joins the surrounding transaction where there is one. Use only the context that `work` is given:
 * SQLite has one connection, so a query on the outer context would wait for ever.
 */
export async function inTransaction<Result>(
  context: Context,
  work: (tx: Context) => Promise<Result>,
): Promise<Result> {
  if (context.db.isTransaction) return work(context);
  const actions: (() => void)[] = [];
  const result = await context.db.transaction().execute(async (db) => {
    const tx: Context = { ...context, db, afterCommit: (action) => actions.push(action) };
    const made = await work(tx);
    await context.beforeCommit?.(tx);
    return made;
  });
  for (const action of actions) action();
  return result;
}

/**
 * For reading only, where that may take long, as a report does. SQLite then works in a thread and holds up no request.
 * It sees all that has been committed, and inside a transaction it is that transaction.
 */
export function aside(context: Context): Context {
  return context.db.isTransaction ? context : { ...context, db: context.slowReads };
}

/** Tells of a write once it has committed. */
export function announce<Name extends keyof BusEvents>(
  context: Context,
  name: Name,
  payload: BusEvents[Name],
): void {
  context.afterCommit(() => context.events.publish(name, payload));
}

/** The time, or that many seconds from now, as it is stored. */
export function timestamp(context: Context, secondsFromNow = 0): string {
  return new Date(context.now().getTime() + secondsFromNow * 1000).toISOString();
}
