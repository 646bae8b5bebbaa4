export const REPORT_KINDS = ['job', 'profile', 'message'] as const;
export const REPORT_REASONS = ['scam', 'spam', 'abuse', 'discrimination', 'misleading', 'other'] as const;
export const REPORT_STATES = ['open', 'resolved', 'dismissed'] as const;
export const APPROVAL_KINDS = ['first-job', 'candidate-search'] as const;
export const APPROVAL_STATES = ['pending', 'approved', 'declined'] as const;
/** Why a job is kept from the public, whatever its status. All but the first can hold every job of a company. */
export const JOB_HOLDS = ['suspended', 'owner-suspended', 'awaiting-approval', 'declined'] as const;
export const OPERATOR_ACTIONS = [
  'operator.added',
  'operator.removed',
  'account.suspended',
  'account.restored',
  'job.suspended',
  'job.restored',
  'job.approved',
  'job.featured',
  'job.unfeatured',
  'job.edited',
  'job.removed',
  'marketplace.changed',
  'page.saved',
  'page.removed',
  'report.resolved',
  'report.dismissed',
  'first-job.approved',
  'first-job.declined',
  'candidate-search.approved',
  'candidate-search.declined',
  'delivery.retried',
  'delivery.discarded',
] as const;

export const MAX_REASON_LENGTH = 2000;

export type ReportKind = (typeof REPORT_KINDS)[number];
export type ReportReason = (typeof REPORT_REASONS)[number];
export type ReportState = (typeof REPORT_STATES)[number];
export type ApprovalKind = (typeof APPROVAL_KINDS)[number];
export type ApprovalState = (typeof APPROVAL_STATES)[number];
export type JobHold = (typeof JOB_HOLDS)[number];
export type CompanyHold = Exclude<JobHold, 'suspended'>;
export type OperatorAction = (typeof OPERATOR_ACTIONS)[number];
