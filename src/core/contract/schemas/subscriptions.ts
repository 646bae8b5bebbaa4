import { z } from 'zod';
import type { CallSchemas } from '../route.js';
import { email, languageTag, notice } from './common.js';
import { jobFilters } from './search-filters.js';
import { siteKey } from './sites.js';

const filters = jobFilters.pick({
  query: true,
  workplace: true,
  employmentType: true,
  skills: true,
  company: true,
  department: true,
  country: true,
  salary: true,
  eligibleFrom: true,
});

export type SubscribedFilters = z.output<typeof filters>;

const request = z.object({ email, filters: filters.default({}), language: languageTag });

export const subscriptionCalls = {
  subscribeToMarketplace: {
    summary: "Ask for the marketplace's new jobs by mail, once the mailed link is confirmed",
    input: request,
    reply: notice,
  },
  subscribeToBoard: {
    summary: "Ask for a site's new jobs by mail. Nothing more is sent until the mailed link is confirmed.",
    input: request.extend({ key: siteKey }),
    reply: notice,
  },
} satisfies Record<string, CallSchemas>;
