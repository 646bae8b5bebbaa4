import { accountCalls } from './schemas/accounts.js';
import { applicationCalls } from './schemas/applications.js';
import { companyCalls } from './schemas/companies.js';
import { fileCalls } from './schemas/files.js';
import { jobCalls } from './schemas/jobs.js';
import { profileCalls } from './schemas/profiles.js';
import { searchCalls } from './schemas/search.js';
import { siteCalls } from './schemas/sites.js';
import { systemCalls } from './schemas/system.js';

/** The schemas of every call, by name. Browser code imports this for its types only. */
export const calls = {
  ...accountCalls,
  ...applicationCalls,
  ...companyCalls,
  ...fileCalls,
  ...jobCalls,
  ...profileCalls,
  ...searchCalls,
  ...siteCalls,
  ...systemCalls,
};
