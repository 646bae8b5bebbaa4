import type { Kysely } from 'kysely';
import { runStatements } from '../run-statements.js';
import { ACCOUNTS } from './accounts.js';
import { APPLICATIONS } from './applications.js';
import { COMPANIES } from './companies.js';
import { FILES } from './files.js';
import { JOBS } from './jobs.js';
import { PLATFORM } from './platform.js';
import { PROFILES } from './profiles.js';
import { SESSIONS } from './sessions.js';
import { SITES } from './sites.js';

/** Ids, instants (ISO 8601, UTC) and JSON are text, so that a row means the same on both engines. */
export async function createInitialTables(db: Kysely<unknown>): Promise<void> {
  const scripts = [PLATFORM, ACCOUNTS, COMPANIES, SITES, SESSIONS, FILES, PROFILES, JOBS, APPLICATIONS];
  for (const script of scripts) await runStatements(db, script);
}
