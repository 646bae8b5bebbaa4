import { z } from 'zod';
import { LANGUAGE_CODES } from '../../domain/languages.js';
import { PAID_PLANS } from '../../domain/plans.js';
import { TOPIC_KINDS } from '../marketplace-vocabulary.js';
import { price } from './billing.js';
import { count } from './common.js';
import { company } from './company-fields.js';
import { job, jobSummary } from './jobs.js';
import { boardResults } from './search.js';
import { hiringProcess } from './stages.js';
import { video } from './videos.js';

const link = z.object({ label: z.string(), href: z.string() });

export const publicFrame = z.object({
  name: z.string(),
  logoUrl: z.string().nullable(),
  language: z.enum(LANGUAGE_CODES),
  defaultLanguage: z.enum(LANGUAGE_CODES),
  navigation: z.array(link),
  /** The further pages, and then the legal ones. */
  footer: z.array(link),
});

const topic = z.object({ kind: z.enum(TOPIC_KINDS), name: z.string(), path: z.string(), count });

const listedCompany = z.object({
  name: z.string(),
  logoUrl: z.string().nullable(),
  about: z.string().nullable(),
  /** Its page, or for a company that only an import names, the search for its jobs. */
  path: z.string(),
  count,
});

const names = z.array(z.string()).optional();
const narrowing = z.object({
  query: z.string().optional(),
  skills: names,
  department: names,
  country: names,
});

const pageOfKind = <Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape> => z.object({ kind: z.literal(kind), ...shape });

const publicPage = z.discriminatedUnion('kind', [
  pageOfKind('search', {
    /** Null for Farhire's own headline. */
    heading: z.string().nullable(),
    introduction: z.string().nullable(),
    /** Null on the home page. */
    topic: narrowing.nullable(),
    /** The query string that `results` answers. */
    address: z.string(),
    results: boardResults,
    topics: z.array(topic),

    companies: z.array(listedCompany),
  }),
  pageOfKind('job', {
    job,
    /** Null where an import names another company than the poster. */
    company: company.nullable(),
    video: video.nullable(),
    /** The search that finds `similar`. */
    likeness: narrowing,
    similar: z.array(jobSummary),
  }),
  pageOfKind('company', {
    company,
    video: video.nullable(),
    process: hiringProcess.nullable(),
    replyRate: count.nullable(),
    jobs: z.array(jobSummary),
    count,
    generalPath: z.string().nullable(),
    nextPath: z.string().nullable(),
  }),
  pageOfKind('companies', { companies: z.array(listedCompany), nextPath: z.string().nullable() }),
  pageOfKind('topics', { topics: z.array(topic) }),
  pageOfKind('text', { nodes: job.shape.descriptionNodes }),
  pageOfKind('pricing', { prices: z.record(z.enum(PAID_PLANS), price).nullable(), freeJobs: count }),
  pageOfKind('missing', { subject: z.enum(['job', 'company', 'page']) }),
]);

export const publicView = z.object({ frame: publicFrame, title: z.string(), page: publicPage });

export type PublicFrame = z.infer<typeof publicFrame>;
export type PublicLink = z.infer<typeof link>;
export type Topic = z.infer<typeof topic>;
export type ListedCompany = z.infer<typeof listedCompany>;
export type Narrowing = z.infer<typeof narrowing>;
export type PublicPage = z.infer<typeof publicPage>;
export type PageOfKind<Kind> = Extract<PublicPage, { kind: Kind }>;
export type PublicView = z.infer<typeof publicView>;
