import { z } from 'zod';
import { TEAM_ROLES } from '../hiring-vocabulary.js';
import { MAX_QUERY_LENGTH } from '../limits.js';
import { JOB_HOLDS } from '../operator-vocabulary.js';
import { RICH_TEXT_TAGS, type RichTextNode } from '../rich-text.js';
import type { CallSchemas } from '../route.js';
import { EMPLOYMENT_TYPES, JOB_STATUSES, WORKPLACES } from '../vocabulary.js';
import { application, statusCounts } from './applications.js';
import { byId, day, id, instant, page, paging, text } from './common.js';
import { furtherFile, futureRoles, hiresFrom, hours, jobFields, question, salary } from './job-fields.js';
import { boardSite, siteKey } from './sites.js';
import { hiringProcess } from './stages.js';

const richTextNode: z.ZodType<RichTextNode> = z.lazy(() =>
  z.union([
    z.string(),
    z.object({ tag: z.enum(RICH_TEXT_TAGS), href: z.string().optional(), children: z.array(richTextNode) }),
  ]),
);

/** A job in a list. */
export const jobSummary = z.object({
  id,
  slug: z.string(),
  /** Who posted it; null once that account is deleted. */
  userId: id.nullable(),
  /** The company that receives the applications. */
  company: z.object({
    id,
    name: z.string(),
    logoUrl: z.string().nullable(),
    privacyUrl: z.string().nullable(),
  }),
  /** The name shown, which an import may set to another company's. */
  companyName: z.string(),
  title: z.string(),
  department: z.string().nullable(),
  employmentType: z.enum(EMPLOYMENT_TYPES).nullable(),
  workplace: z.enum(WORKPLACES).nullable(),
  location: z.string().nullable(),
  hiresFrom: hiresFrom.nullable(),
  hours: hours.nullable(),
  salary: salary.nullable(),
  skills: z.array(z.string()),
  questions: z.array(question),
  furtherFile: furtherFile.nullable(),
  futureRoles: futureRoles.nullable(),
  closesOn: day.nullable(),
  timeZone: z.string().nullable(),
  replyWithinDays: z.number().int().nullable(),
  /** The share of its applications, in percent, that the company answered in time. Null until ten have come due. */
  replyRate: z.number().int().nullable(),
  applyUrl: z.string().nullable(),
  externalId: z.string().nullable(),
  /** It takes the company's general applications. No search or feed lists it, and no plan counts it. */
  isGeneral: z.boolean(),
  /** An inactive job that has never been published. Only its team sees it, and activating it publishes it. */
  isDraft: z.boolean(),
  isUnlisted: z.boolean(),
  status: z.enum(JOB_STATUSES),
  /** Why the operator keeps it from the public, whatever its status. */
  hold: z.enum(JOB_HOLDS).nullable(),
  /** Active, not held, and not past its closing day. */
  isOpen: z.boolean(),
  version: z.number().int(),
  postedAt: instant,
  updatedAt: instant,
});

export const job = jobSummary.extend({
  description: z.string(),
  descriptionNodes: z.array(richTextNode),
  /** Null where the job has no stages. */
  process: hiringProcess.nullable(),
});

const companyJob = jobSummary.extend({
  /** The caller's. An interviewer's counts cover only those whom they are asked to assess. */
  role: z.enum(TEAM_ROLES),
  hasStages: z.boolean(),
  /** The operator's words, where the job was suspended or declined. */
  holdReason: z.string().nullable(),
  applicantCount: z.number().int(),
  newApplicantCount: z.number().int(),
  applicantCounts: statusCounts,
  /** New and shortlisted applicants whose applications have not been closed. */
  undecidedCount: z.number().int(),
});

export type JobSummary = z.infer<typeof jobSummary>;
export type Job = z.infer<typeof job>;
export type CompanyJob = z.infer<typeof companyJob>;

const oneJob = z.object({ job });

export const jobCalls = {
  createJob: {
    summary:
      "Post a job. With `isGeneral`, it is the company's one post for general applications. With `isDraft`, only the company sees it until it is activated.",
    input: jobFields.extend({
      userId: id,
      isGeneral: z.boolean().optional(),
      isDraft: z.boolean().optional(),
    }),
    reply: oneJob,
  },
  updateJob: {
    summary: 'Change a job. A field left out stays as it is, and null clears it.',
    input: jobFields.partial().extend({ userId: id, id, version: z.number().int().optional() }),
    reply: oneJob,
  },
  getJob: { summary: 'Read a job', input: byId, reply: oneJob },
  getJobWithApplication: {
    summary: "Read a job, with the caller's live application for it",
    input: byId,
    reply: oneJob.extend({ application: application.nullable() }),
  },
  getPublicJob: { summary: 'Read a job without signing in', input: byId, reply: oneJob },
  getBoardJob: {
    summary: 'Read a job that a site lists, with no preflight',
    input: z.object({ id, key: siteKey.optional(), markup: z.literal('json-ld').optional() }),
    reply: oneJob.extend({
      /** Only where it was asked for: the job's `JobPosting`, or null where it has none. */
      jsonLd: z.string().nullish(),
      /** The job's canonical address. */
      url: z.string(),
      site: boardSite.optional(),
    }),
  },
  activateJob: { summary: 'Activate a job', input: z.object({ jobId: id }), reply: oneJob },
  deactivateJob: { summary: 'Deactivate a job', input: z.object({ jobId: id }), reply: oneJob },
  listCompanyJobs: {
    summary: "List the company's jobs, newest first",
    input: z.object({
      userId: id,
      // The specification's client sends an empty `status=` for "all".
      status: z.enum([...JOB_STATUSES, 'draft', '']).optional(),
      /** Keeps the jobs whose title holds this text. */
      title: text(MAX_QUERY_LENGTH).optional(),
      ...paging,
    }),
    reply: z.object({
      items: z.array(companyJob),
      activeCount: z.number().int(),
      inactiveCount: z.number().int(),
      draftCount: z.number().int(),
      /** The post for general applications, active or not. */
      generalJobId: id.nullable(),
      ...page,
    }),
  },
} satisfies Record<string, CallSchemas>;
