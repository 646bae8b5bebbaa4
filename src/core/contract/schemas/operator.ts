import { z } from 'zod';
import { MAX_QUERY_LENGTH } from '../limits.js';
import {
  APPROVAL_KINDS,
  APPROVAL_STATES,
  JOB_HOLDS,
  MAX_REASON_LENGTH,
  OPERATOR_ACTIONS,
  REPORT_KINDS,
  REPORT_REASONS,
  REPORT_STATES,
} from '../operator-vocabulary.js';
import { COMPANY_ROLES } from '../profile-vocabulary.js';
import type { CallSchemas } from '../route.js';
import { JOB_STATUSES } from '../vocabulary.js';
import { byId, id, instant, nothing, notice, page, paging, text } from './common.js';
import { company } from './company-fields.js';
import { job } from './jobs.js';

const stated = z.string().nullable();
const suspension = { suspendedAt: instant.nullable(), suspensionReason: stated };

const account = z.object({
  id,
  email: z.string(),
  name: z.string(),
  company: z.object({ id, name: z.string(), role: z.enum(COMPANY_ROLES) }).nullable(),
  isOperator: z.boolean(),
  createdAt: instant,
  ...suspension,
});

export const listedJob = z.object({
  id,
  title: z.string(),
  /** That of the company which receives the applications. */
  companyName: z.string(),
  /** Null once that account is deleted. */
  posterId: id.nullable(),
  status: z.enum(JOB_STATUSES),
  hold: z.enum(JOB_HOLDS).nullable(),
  /** This job itself waits for an operator, whatever holds its company. */
  awaitsApproval: z.boolean(),
  isImported: z.boolean(),
  /** Null unless it is featured now. */
  featuredUntil: instant.nullable(),
  createdAt: instant,
  ...suspension,
});

const report = z.object({
  id,
  kind: z.enum(REPORT_KINDS),
  targetId: id,
  reason: z.enum(REPORT_REASONS),
  details: stated,
  state: z.enum(REPORT_STATES),
  createdAt: instant,
  /** Null for a visitor, or once the account is deleted. */
  reporterEmail: stated,
  /** What was reported, as it was then. */
  title: z.string(),
  excerpt: z.string(),
  /** Who wrote it, and the job where it is one, as they are now. */
  account: account.nullable(),
  job: listedJob.nullable(),
});

const approval = z.object({
  id,
  kind: z.enum(APPROVAL_KINDS),
  state: z.enum(APPROVAL_STATES),
  reason: stated,
  createdAt: instant,
  company,
  ownerEmail: stated,
  /** The company's oldest few. */
  jobs: z.array(z.object({ id, title: z.string() })),
  jobCount: z.number().int(),
});

const failedTask = z.object({
  id,
  /** `mail`, or the name of other background work. */
  kind: z.string(),
  /** Set for mail. Its text, code and links never leave the server. */
  mail: z.object({ to: z.string(), subject: z.string() }).nullable(),
  error: z.string(),
  attempts: z.number().int(),
  /** Null once it has been given up. */
  nextAttemptAt: instant.nullable(),
  createdAt: instant,
});

const failedWebhook = z.object({
  id,
  companyName: z.string(),
  /** The rest of an address may be a secret. */
  host: z.string(),
  type: z.string(),
  outcome: stated,
  attempts: z.number().int(),
  createdAt: instant,
});

const loggedAction = z.object({
  id,
  /** Null for the command line. */
  operatorEmail: stated,
  action: z.enum(OPERATOR_ACTIONS),
  targetId: id,
  subject: z.string(),
  reason: stated,
  createdAt: instant,
});

export type ListedAccount = z.infer<typeof account>;
export type ListedJob = z.infer<typeof listedJob>;
export type Report = z.infer<typeof report>;
export type Approval = z.infer<typeof approval>;
export type FailedTask = z.infer<typeof failedTask>;
export type FailedWebhook = z.infer<typeof failedWebhook>;
export type LoggedAction = z.infer<typeof loggedAction>;

const remark = text(MAX_REASON_LENGTH).optional();
const withReason = byId.extend({ reason: text(MAX_REASON_LENGTH).min(1, 'Say why.') });
const finding = z.object({
  query: text(MAX_QUERY_LENGTH).optional(),
  only: z.literal('suspended').optional(),
  ...paging,
});

function listOf<Item extends z.ZodType>(item: Item): z.ZodObject<typeof page & { items: z.ZodArray<Item> }> {
  return z.object({ items: z.array(item), ...page });
}

export const operatorCalls = {
  createReport: {
    summary: 'Report a job, a profile or a message that the caller can read',
    input: z.object({
      kind: z.enum(REPORT_KINDS),
      targetId: id,
      reason: z.enum(REPORT_REASONS, 'Choose a reason.'),
      details: remark,
    }),
    reply: notice,
  },
  getOperatorCounts: {
    summary: 'Count the reports, approvals and failures that wait for an operator',
    input: nothing,
    reply: z.record(
      z.enum(['reports', 'approvals', 'jobs', 'failedTasks', 'failedWebhooks']),
      z.number().int(),
    ),
  },
  listReports: {
    summary: 'List reports, newest first',
    input: z.object({ state: z.enum(REPORT_STATES).default('open'), ...paging }),
    reply: listOf(report),
  },
  closeReport: {
    summary: 'Resolve or dismiss a report, and the other open ones about the same thing',
    input: byId.extend({ state: z.enum(['resolved', 'dismissed']), reason: remark }),
    reply: notice,
  },
  findAccounts: {
    summary: 'Find accounts by address, name, company or id',
    input: finding,
    reply: listOf(account),
  },
  suspendAccount: {
    summary: 'Suspend an account, and mail it the reason',
    input: withReason,
    reply: z.object({ account }),
  },
  restoreAccount: { summary: 'Restore a suspended account', input: byId, reply: z.object({ account }) },
  findJobs: {
    summary: 'Find jobs by title, company, id or link',
    input: finding.extend({ only: z.enum(['suspended', 'waiting', 'featured']).optional() }),
    reply: listOf(listedJob),
  },
  inspectJob: {
    summary: 'Read a job, even one that is hidden from the public',
    input: byId,
    reply: z.object({ job }),
  },
  suspendJob: {
    summary: 'Suspend a job, and mail its company the reason',
    input: withReason,
    reply: z.object({ job: listedJob }),
  },
  restoreJob: { summary: 'Restore a suspended job', input: byId, reply: z.object({ job: listedJob }) },
  listApprovals: {
    summary: 'List the companies that asked for approval',
    input: z.object({ state: z.enum(APPROVAL_STATES).default('pending'), ...paging }),
    reply: listOf(approval),
  },
  decideApproval: {
    summary: 'Approve or decline, and mail the company. Declining needs a reason.',
    input: byId.extend({ state: z.enum(['approved', 'declined']), reason: remark }),
    reply: notice,
  },
  listFailedTasks: {
    summary: 'List the mail and other background work whose last attempt failed',
    input: z.object(paging),
    reply: listOf(failedTask),
  },
  retryTask: { summary: 'Retry a failed background task now', input: byId, reply: notice },
  discardTask: { summary: 'Delete a background task that has failed for good', input: byId, reply: notice },
  listFailedWebhooks: {
    summary: 'List the webhook deliveries that have failed for good',
    input: z.object(paging),
    reply: listOf(failedWebhook),
  },
  retryWebhook: {
    summary: 'Send a failed webhook delivery again now, once',
    input: byId,
    reply: z.object({ isDelivered: z.boolean(), outcome: stated }),
  },
  listOperatorActions: {
    summary: "Read the log of operators' actions",
    input: z.object(paging),
    reply: listOf(loggedAction),
  },
} satisfies Record<string, CallSchemas>;
