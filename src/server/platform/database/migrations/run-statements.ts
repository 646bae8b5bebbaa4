import { type Kysely, sql } from 'kysely';

/** Runs a script's statements one by one, as SQLite's driver needs. Each ends its line with a semicolon. */
export async function runStatements(db: Kysely<unknown>, script: string): Promise<void> {
  for (const statement of script.split(/;$/m)) {
    if (statement.trim()) await sql.raw(statement).execute(db);
  }
}
