import type { CallName, Route } from './route.js';
import * as accounts from './routes/accounts.js';
import * as applications from './routes/applications.js';
import * as companies from './routes/companies.js';
import * as files from './routes/files.js';
import * as jobs from './routes/jobs.js';
import * as profiles from './routes/profiles.js';
import * as search from './routes/search.js';
import * as sites from './routes/sites.js';
import * as system from './routes/system.js';

/** Every route, by name. A call that has schemas and no route fails to compile here. */
export const routes = {
  ...accounts,
  ...applications,
  ...companies,
  ...files,
  ...jobs,
  ...profiles,
  ...search,
  ...sites,
  ...system,
} satisfies { [Name in CallName]: Route<Name> };
