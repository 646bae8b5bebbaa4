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

export const subscriptionCalls = {
  subscribeToBoard: {
    summary:
      "Ask for a site's new jobs by mail, or without a key the marketplace's. Nothing more is sent until the mailed link is confirmed.",
    input: z.object({ key: siteKey.optional(), email, filters: filters.default({}), language: languageTag }),
    reply: notice,
  },
} satisfies Record<string, CallSchemas>;
