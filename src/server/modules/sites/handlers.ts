import type { siteCalls } from '../../../core/contract/schemas/sites.js';
import type { Handlers } from '../../http/handler.js';
import { createSite, listSites, updateSite } from './sites.js';

export const siteHandlers: Handlers<keyof typeof siteCalls> = {
  createSite: async ({ context, input, caller }) => ({
    site: await createSite(context, caller.companyId, input),
  }),
  updateSite: async ({ context, input, caller }) => ({
    site: await updateSite(context, caller.companyId, input),
  }),
  listSites: ({ context, input, caller }) => listSites(context, caller.companyId, input),
};
