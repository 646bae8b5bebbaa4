import { type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';

export function postgresDialect(connectionString: string, log: Logger): Dialect {
  const types = new pg.TypeOverrides();
  // Counts come as 64-bit integers, which the driver would hand over as text.
  types.setTypeParser(pg.types.builtins.INT8, Number);

  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: 10_000,
    // A new connection is slow at its first queries, and would be opened just as a burst begins.
    idleTimeoutMillis: 300_000,
    // One company's report must not take every core, and compiling costs more than our queries do.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits it, though its types don't say so.
    onConnect: (client) => client.query('set max_parallel_workers_per_gather = 0; set jit = off'),
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  // Unheard, the loss of a connection would end the process.
  const report = (error: Error): void => log.warn({ err: error }, 'A database connection was lost');
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', report));
  return new PostgresDialect({ pool });
}
