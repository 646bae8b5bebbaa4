import Database from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type TransactionSettings,
} from 'kysely';

const KEPT_STATEMENTS = 500;
/** Long statements are bulk writes, which seldom repeat. A pragma may act when it is prepared. */
const WORTH_KEEPING = /^\s*(?:select|insert|update|delete|with|begin|commit)\b[^]{0,4000}$/i;

const LONGEST_WAIT_MS = 15_000;
const POLL_MS = 1;

/**
 * SQLite's own waiting slows to ten tries a second, and would miss the short gaps between another process's
 * transactions. A statement that was refused as busy has done nothing.
 */
function whenFree<Result>(attempt: () => Result): Result {
  for (const end = performance.now() + LONGEST_WAIT_MS; ;) {
    try {
      return attempt();
    } catch (error) {
      const isBusy = /^SQLITE_BUSY(?:_RECOVERY)?$/.test((error as NodeJS.ErrnoException).code ?? '');
      if (!isBusy || performance.now() > end) throw error;
    }
  }
}

/** Kysely prepares each query anew, which takes longer than running most. */
function keepingStatements(database: Database.Database): SqliteDatabase {
  const kept = new Map<string, Database.Statement>();
  return {
    close: () => database.close(),
    prepare(sql) {
      const known = kept.get(sql);
      const statement = known && !known.busy ? known : whenFree(() => database.prepare(sql));
      // A map keeps its order, so the first is the one that has gone unused for longest.
      if (kept.delete(sql) || WORTH_KEEPING.test(sql)) kept.set(sql, statement);
      if (kept.size > KEPT_STATEMENTS) kept.delete(kept.keys().next().value ?? '');
      return {
        reader: statement.reader,
        all: (parameters) => whenFree(() => statement.all(parameters)),
        run: (parameters) => whenFree(() => statement.run(parameters)),
        iterate: (parameters) => statement.iterate(parameters),
      };
    },
  };
}

class Driver extends SqliteDriver {
  constructor(private readonly database: Database.Database) {
    super({ database: keepingStatements(database) });
  }

  /** A deferred transaction that writes fails at once, without waiting, when another process writes first. */
  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    const begin = settings?.accessMode === 'read only' ? 'begin' : 'begin immediate';
    await connection.executeQuery(CompiledQuery.raw(begin));
  }

  /** On a full disk SQLite rolls back by itself. A second rollback would fail, and hide the cause. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.database.inTransaction) await super.rollbackTransaction(connection);
  }
}

export function sqliteDialect(path: string): Dialect {
  const database = new Database(path, { timeout: LONGEST_WAIT_MS });
  database.pragma('journal_mode = WAL');
  // Otherwise a power cut can take back a commit that was acknowledged.
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  // A bulk write changes the same index pages again and again. Fewer checkpoints copy each of them less often.
  database.pragma('wal_autocheckpoint = 4000');
  // Otherwise every statement that writes several rows also writes a journal file.
  database.pragma('temp_store = MEMORY');
  database.pragma(`busy_timeout = ${POLL_MS}`);

  const standard = new SqliteDialect({ database });
  return {
    createDriver: () => new Driver(database),
    createAdapter: () => standard.createAdapter(),
    createQueryCompiler: () => standard.createQueryCompiler(),
    createIntrospector: (db) => standard.createIntrospector(db),
  };
}
