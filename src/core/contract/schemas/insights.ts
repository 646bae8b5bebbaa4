import { z } from 'zod';
import type { CallSchemas } from '../route.js';
import { byId, count, day, id, nothing, numeric } from './common.js';
import { siteKey } from './sites.js';

/** `decisions` counts those of the applications that have since been accepted or rejected. */
const funnel = z.object({ views: count, applications: count, decisions: count });

const waitingJob = z.object({
  jobId: id,
  title: z.string(),
  count,
  /** Those of them who wait in a stage, or on the shortlist. */
  inStages: count,
  overdue: count,
  /** Due within 24 hours, and not yet overdue. */
  dueToday: count,
  firstReplyBy: day,
});

const insights = z.object({
  /** The jobs whose applicants have had no answer, the most urgent first. */
  waiting: z.array(waitingJob),
  replies: z.object({ due: count, answered: count }),
  total: funnel,
  /** Every day of the period, in UTC, oldest first. */
  days: z.array(funnel.extend({ day })),
  /** The busiest jobs. */
  jobs: z.array(funnel.extend({ id, title: z.string() })),
  /** Where the company's jobs were seen. `id` and `name` are null for the marketplace itself. */
  sites: z.array(funnel.extend({ id: id.nullable(), name: z.string().nullable() })),
  /** What the company's own sites brought to other companies' jobs. */
  forOthers: z.array(z.object({ id, name: z.string(), applications: count })),
  sources: z.array(z.object({ utmSource: z.string(), applications: count })),
});

export type Funnel = z.infer<typeof funnel>;
export type Insights = z.infer<typeof insights>;

const periodRule = 'Ask for 1 to 366 days.';
export const periodDays = numeric(z.number().int().min(1, periodRule).max(366, periodRule)).default(30);

export const insightCalls = {
  countJobView: {
    summary: "Count a view of a job's page. Sent without a body, it needs no preflight.",
    input: byId,
    reply: nothing,
  },
  countSiteJobView: {
    summary: 'Count a view of a job on a site. Sent without a body, it needs no preflight.',
    input: z.object({ id, key: siteKey }),
    reply: nothing,
  },
  getInsights: {
    summary:
      'Read the unanswered applications, and the numbers of views, applications and decisions by day, job and site',
    input: z.object({ days: periodDays }),
    reply: insights,
  },
} satisfies Record<string, CallSchemas>;
