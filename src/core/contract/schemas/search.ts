import { z } from 'zod';
import { jobFiltersWith, type JobFilterWith } from '../../domain/job-filters.js';
import type { CallSchemas } from '../route.js';
import { id, page, paging } from './common.js';
import { hiresFrom, hours } from './job-fields.js';
import { jobSummary } from './jobs.js';
import { candidateCard } from './profiles.js';
import { candidateFilters, jobFilters } from './search-filters.js';
import { boardSite, siteKey } from './sites.js';

const facet = z.array(z.object({ value: z.string(), count: z.number().int() }));

const outcome = {
  ...page,
  /** Past 1,000 matches, the count is a lower bound. Paging still reaches every match. */
  countCapped: z.boolean(),
  /** Some facet counts are lower bounds. A facet leaves its own filter out, so this can hold alone. */
  facetsCapped: z.boolean(),
  /** The query that was searched instead, where the given one found nothing. */
  correctedQuery: z.string().nullable(),
};

const jobSearch = jobFilters.extend(paging);

const jobFacets = Object.fromEntries(jobFiltersWith('hasFacet').map((name) => [name, facet]));

const jobResults = z.object({
  jobs: z.array(jobSummary),
  /** On the marketplace's first page: up to three matches that the operator features. They keep their place in `jobs` too. */
  featured: z.array(jobSummary).optional(),
  facets: z.object(jobFacets as Record<JobFilterWith<'hasFacet'>, typeof facet>),
  ...outcome,
});

/** What it leaves out is taken from the site's saved attributes. */
const boardSearch = jobSearch.extend({
  key: siteKey.optional(),
  limit: paging.limit.unwrap().optional(),
});

export const boardResults = jobResults.extend({
  site: boardSite.optional(),
  /** Where the site lists one company, and that takes general applications. */
  generalJobId: id.optional(),
});

const candidateSearch = candidateFilters.extend(paging);

const candidateResults = z.object({
  candidates: z.array(candidateCard),
  facets: z.object({ skills: facet, country: facet, type: facet }),
  ...outcome,
});

export type BoardSearch = z.output<typeof boardSearch>;
export type BoardResults = z.infer<typeof boardResults>;
export type CandidateSearch = z.output<typeof candidateSearch>;
export type CandidateResults = z.infer<typeof candidateResults>;
export type Facet = z.infer<typeof facet>;
export type JobSearch = z.output<typeof jobSearch>;
export type JobResults = z.infer<typeof jobResults>;

export const searchCalls = {
  searchJobs: { summary: 'Search the open jobs', input: jobSearch, reply: jobResults },
  findJobsByTitle: {
    summary: 'Search the open jobs by their titles',
    input: jobSearch.extend({ title: jobFilters.shape.query }),
    reply: jobResults,
  },
  searchBoard: {
    summary: 'Search the open jobs that a site lists, with no preflight',
    input: boardSearch,
    reply: boardResults,
  },
  measureReach: {
    summary:
      'Count the people who could take a job with these countries and hours, and name the change that adds most',
    input: z.object({ hiresFrom, hours: hours.nullable().default(null) }),
    reply: z.object({
      /** Those whom the company can find in search. Null while it may not search. */
      candidates: z.number().int().nullable(),
      /** Further people who asked to be told when the company hires where they are. */
      subscribers: z.number().int(),
      best: z
        .object({
          change: z.enum(['country', 'later', 'earlier', 'less-overlap']),
          country: z.string().optional(),
          adds: z.number().int(),
        })
        .nullable(),
    }),
  },
  searchCandidates: {
    summary: 'Search the people who chose to be found',
    input: candidateSearch,
    reply: candidateResults,
  },
} satisfies Record<string, CallSchemas>;
