import type { Kysely } from 'kysely';
import type { AccountTables } from '../../modules/accounts/tables.js';
import type { ApplicationTables } from '../../modules/applications/tables.js';
import type { CompanyTables } from '../../modules/companies/tables.js';
import type { FileTables } from '../../modules/files/tables.js';
import type { JobTables } from '../../modules/jobs/tables.js';
import type { ProfileTables } from '../../modules/profiles/tables.js';
import type { SiteTables } from '../../modules/sites/tables.js';

interface PlatformTables {
  installation: { name: string; value: string };
  rateCounters: { key: string; used: number; expiresAt: string };
  outbox: {
    id: string;
    kind: string;
    payload: string;
    /** While a row with this key waits, no second one is queued. */
    uniqueKey: string | null;
    attempts: number;
    /** Claiming a row moves this ahead, so the work of a process that died comes due again. */
    runAt: string;
    lastError: string | null;
    failedAt: string | null;
    createdAt: string;
  };
}

/** Names are camelCase here and snake_case in the database. */
export type Tables = PlatformTables &
  AccountTables &
  ApplicationTables &
  CompanyTables &
  FileTables &
  JobTables &
  ProfileTables &
  SiteTables;

export type Db = Kysely<Tables>;
export type Engine = 'sqlite' | 'postgres';
