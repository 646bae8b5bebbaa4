import type { Kysely } from 'kysely';
import type { Engine } from '../../schema.js';
import { runStatements } from '../run-statements.js';
import { ACCOUNTS } from './accounts.js';
import { APPLICATIONS } from './applications.js';
import { BILLING } from './billing.js';
import { CHAT } from './chat.js';
import { COMPANIES } from './companies.js';
import { COMPANY_API } from './company-api.js';
import { CONSENTS } from './consents.js';
import { FILES } from './files.js';
import { IMPORTS } from './imports.js';
import { INSIGHTS } from './insights.js';
import { INVITES } from './invites.js';
import { JOBS } from './jobs.js';
import { NOTIFICATIONS } from './notifications.js';
import { OPERATOR } from './operator.js';
import { PLATFORM } from './platform.js';
import { PROFILES } from './profiles.js';
import { SAVED } from './saved.js';
import { SEARCH } from './search.js';
import { SESSIONS } from './sessions.js';
import { SITES } from './sites.js';
import { WEBHOOKS } from './webhooks.js';

/** Ids, instants (ISO 8601, UTC) and JSON are text, so that a row means the same on both engines. */
export async function createInitialTables(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const scripts = [
    PLATFORM,
    ACCOUNTS,
    COMPANIES,
    SITES,
    SESSIONS,
    FILES,
    PROFILES,
    JOBS,
    APPLICATIONS,
    CONSENTS,
    IMPORTS,
    INVITES,
    CHAT,
    NOTIFICATIONS,
    SAVED,
    INSIGHTS,
    WEBHOOKS,
    COMPANY_API,
    BILLING,
    OPERATOR,
    SEARCH[engine],
  ];
  for (const script of scripts) await runStatements(db, script);
}
