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
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  // Unheard, the loss of a connection would end the process.
  const report = (error: Error): void => log.warn({ err: error }, 'A database connection was lost');
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', report));
  return new PostgresDialect({ pool });
}
