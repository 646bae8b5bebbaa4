import { z } from 'zod';
import { MAX_MESSAGE_LENGTH, MAX_NAME_LENGTH } from '../limits.js';
import type { CallSchemas } from '../route.js';
import { APPLICATION_STATUSES } from '../vocabulary.js';
import { day, id, instant, line, page, paging, text } from './common.js';
import { file } from './files.js';
import { question } from './job-fields.js';

const status = z.enum(APPLICATION_STATUSES);

const answer = z.union(
  [text(MAX_MESSAGE_LENGTH), z.boolean(), z.array(text(200)).max(50), z.null()],
  'Answer with text, true or false, or a list of options.',
);

const answers = z.record(text(64), answer);

const submitted = z.object({
  id,
  jobId: id,
  userId: id,
  status,
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  phone: z.string().nullable(),
  coverLetter: z.string().nullable(),
  /** As they were when the application was sent. */
  questions: z.array(question),
  answers,
  resume: file.nullable(),
  replyBy: day,
  history: z.array(
    z.object({ event: z.enum(['applied', ...APPLICATION_STATUSES, 'withdrawn', 'closed']), at: instant }),
  ),
  createdAt: instant,
  withdrawnAt: instant.nullable(),
  closedAt: instant.nullable(),
});

/** The seeker's view. A decision shows here only once the time to undo it has passed. */
export const application = submitted.extend({
  job: z.object({ id, slug: z.string(), title: z.string(), companyName: z.string() }),
});

/** The hiring company's view. */
export const applicant = submitted.extend({ site: z.object({ id, name: z.string() }).nullable() });

export type Answers = z.infer<typeof answers>;
export type Application = z.infer<typeof application>;
export type Applicant = z.infer<typeof applicant>;

const byId = z.object({ id });
const ofJob = z.object({ jobId: id, ...paging });
const applicants = z.object({
  applicants: z.array(applicant),
  counts: z.record(status, z.number().int()),
  ...page,
});
const moved = z.object({ application: applicant });

export const applicationCalls = {
  createApplication: {
    summary: 'Apply to a job. A repeat returns the same application.',
    input: z.object({
      jobId: id,
      firstName: line(MAX_NAME_LENGTH).optional(),
      lastName: text(MAX_NAME_LENGTH).optional(),
      resumeFileId: id.nullish(),
      phone: text(40).nullish(),
      coverLetter: text(MAX_MESSAGE_LENGTH).nullish(),
      answers: answers.nullish(),
      clientId: line(100).nullish(),
    }),
    reply: z.object({ application }),
  },
  listApplications: {
    summary: "List the caller's applications; for a site session, those made through that site",
    input: z.object({ jobId: id.optional(), ...paging }),
    reply: z.object({ applications: z.array(application), ...page }),
  },
  withdrawApplication: { summary: 'Withdraw an application', input: byId, reply: z.object({ application }) },
  listApplicants: {
    summary: "List a job's applicants, all of them unless `status` picks a group",
    input: ofJob.extend({ status: status.optional() }),
    reply: applicants,
  },
  listNewApplicants: { summary: "List a job's new applicants", input: ofJob, reply: applicants },
  listShortlistedApplicants: { summary: "List a job's shortlist", input: ofJob, reply: applicants },
  listRejectedApplicants: { summary: "List a job's rejected applicants", input: ofJob, reply: applicants },
  acceptApplicant: { summary: 'Accept an applicant', input: byId, reply: moved },
  rejectApplicant: { summary: 'Reject an applicant', input: byId, reply: moved },
  shortlistApplicant: { summary: 'Shortlist an applicant', input: byId, reply: moved },
  reopenApplicant: { summary: 'Move an applicant back to new', input: byId, reply: moved },
  getResumeLink: {
    summary: "Get a fresh link to an application's résumé, as its sender or the hiring company",
    input: byId,
    reply: z.object({ file }),
  },
} satisfies Record<string, CallSchemas>;
