import { z } from 'zod';
import { MAX_QUERY_LENGTH } from '../limits.js';
import type { CallSchemas } from '../route.js';
import { page, paging, text } from './common.js';
import { jobSummary } from './jobs.js';
import { siteKey } from './sites.js';

const jobSearch = z.object({ query: text(MAX_QUERY_LENGTH).optional(), ...paging });

const jobResults = z.object({
  jobs: z.array(jobSummary),
  facets: z.record(z.string(), z.array(z.object({ value: z.string(), count: z.number().int() }))),
  ...page,
});

export type JobSearch = z.output<typeof jobSearch>;
export type JobResults = z.infer<typeof jobResults>;

export const searchCalls = {
  searchJobs: { summary: 'Search the open jobs', input: jobSearch, reply: jobResults },
  searchBoard: {
    summary: 'Search the open jobs that a site lists, with no preflight',
    input: jobSearch.extend({ key: siteKey.optional() }),
    reply: jobResults,
  },
} satisfies Record<string, CallSchemas>;
