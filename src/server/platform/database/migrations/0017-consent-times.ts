import type { Kysely } from 'kysely';
import { runStatements } from './run-statements.js';

export function addConsentTimes(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, 'alter table applications add column consent_given_at text;');
}
