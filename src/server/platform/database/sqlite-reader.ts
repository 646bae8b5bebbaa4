import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import { packagePath } from '../../package-root.js';

export type ReaderQuery = Pick<CompiledQuery, 'sql' | 'parameters'>;
export type ReaderAnswer = { rows: unknown[] } | { fault: { message: string; code?: string } };

/** Enough that a quick read seldom waits behind another company's report. */
const MAX_THREADS = 3;

class ReaderThread implements DatabaseConnection {
  private worker: Worker | undefined;

  constructor(private readonly path: string) {}

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    this.worker ??= new Worker(packagePath('dist/server/sqlite-reader.worker.js'), {
      workerData: this.path,
    }).once('error', () => (this.worker = undefined));
    this.worker.postMessage({ sql, parameters } satisfies ReaderQuery);
    const [answer] = (await once(this.worker, 'message')) as [ReaderAnswer];
    if ('fault' in answer) throw Object.assign(new Error(), answer.fault);
    return { rows: answer.rows as Row[] };
  }

  streamQuery(): never {
    throw new Error('The reader does not stream.');
  }

  async close(): Promise<void> {
    await this.worker?.terminate();
  }
}

/** The thread that was used last is used next, so the others start only under load. */
function readerDriver(path: string): Driver {
  const idle = Array.from({ length: MAX_THREADS }, () => new ReaderThread(path));
  const waiting: ((thread: ReaderThread) => void)[] = [];
  const acquire = async (): Promise<ReaderThread> =>
    idle.pop() ?? new Promise((resolve) => waiting.push(resolve));
  const refuse = (): Promise<never> => Promise.reject(new Error('The reader has no transactions.'));
  return {
    init: () => Promise.resolve(),
    acquireConnection: acquire,
    releaseConnection(thread: ReaderThread) {
      const next = waiting.shift();
      if (next) next(thread);
      else idle.push(thread);
      return Promise.resolve();
    },
    ...{ beginTransaction: refuse, commitTransaction: refuse, rollbackTransaction: refuse },
    async destroy() {
      for (let closed = 0; closed < MAX_THREADS; closed++) await (await acquire()).close();
    },
  };
}

/** Further connections, which only read, each in a thread that starts with its first query. */
export function sqliteReaderDialect(path: string): Dialect {
  return {
    createDriver: () => readerDriver(path),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
