import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../limits.js';
import type { CallSchemas } from '../route.js';
import { JOB_STATUSES } from '../vocabulary.js';
import { applicant } from './applications.js';
import { byId, id, instant, line, notice, page, paging } from './common.js';
import { jobCalls } from './jobs.js';

const secretKey = z.object({
  id,
  name: z.string(),
  /** Its last four characters, to tell keys apart. */
  ending: z.string(),
  createdAt: instant,
  lastUsedAt: instant.nullable(),
});

export type SecretKey = z.infer<typeof secretKey>;

const { createJob, updateJob, listCompanyJobs } = jobCalls;
const withoutUser = { userId: true } as const;

export const companyApiCalls = {
  createSecretKey: {
    summary: "Make a key for the company's own server. It is shown only here.",
    input: z.object({ name: line(MAX_NAME_LENGTH) }),
    reply: z.object({ secretKey, secret: z.string() }),
  },
  listSecretKeys: {
    summary: "List the company's secret keys",
    input: z.object(paging),
    reply: z.object({ secretKeys: z.array(secretKey), ...page }),
  },
  revokeSecretKey: { summary: 'Revoke a secret key', input: byId, reply: notice },
  keyListApplications: {
    summary: "List the company's live applications, newest first, with links to their résumés",
    input: z.object({ jobId: id.optional(), since: z.iso.datetime({ offset: true }).optional(), ...paging }),
    reply: z.object({ applications: z.array(applicant), ...page }),
  },
  keyGetApplication: {
    summary: 'Read a live application',
    input: byId,
    reply: z.object({ application: applicant }),
  },
  keyListJobs: { ...listCompanyJobs, input: listCompanyJobs.input.omit(withoutUser) },
  keyCreateJob: { ...createJob, input: createJob.input.omit(withoutUser) },
  keyUpdateJob: {
    ...updateJob,
    input: updateJob.input.omit(withoutUser).extend({ status: z.enum(JOB_STATUSES).optional() }),
  },
} satisfies Record<string, CallSchemas>;
