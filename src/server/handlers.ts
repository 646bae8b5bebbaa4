import type { Handlers } from './http/handler.js';
import { accountHandlers } from './modules/accounts/handlers.js';
import { applicationHandlers } from './modules/applications/handlers.js';
import { companyHandlers } from './modules/companies/handlers.js';
import { fileHandlers } from './modules/files/handlers.js';
import { jobHandlers } from './modules/jobs/handlers.js';
import { profileHandlers } from './modules/profiles/handlers.js';
import { searchHandlers } from './modules/search/handlers.js';
import { siteHandlers } from './modules/sites/handlers.js';
import { systemHandlers } from './modules/system/handlers.js';

/** A call that is in the contract and has no handler fails to compile here. */
export const handlers: Handlers = {
  ...accountHandlers,
  ...applicationHandlers,
  ...companyHandlers,
  ...fileHandlers,
  ...jobHandlers,
  ...profileHandlers,
  ...searchHandlers,
  ...siteHandlers,
  ...systemHandlers,
};
