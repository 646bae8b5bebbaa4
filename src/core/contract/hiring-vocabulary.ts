/** An admin works on all of the company's hiring, and a limited member on the jobs whose team they are on. */
export const MEMBER_ACCESS = ['admin', 'limited'] as const;
export const TEAM_ROLES = ['manager', 'interviewer'] as const;
export const RECOMMENDATIONS = ['strong-no', 'no', 'yes', 'strong-yes'] as const;
/** How someone came to a job without applying for it. */
export const ADDED_AS = ['added', 'referred', 'imported', 'considered'] as const;
export const ACTIVITY_KINDS = [
  'applied',
  'interview-asked',
  'interview-booked',
  'interview-moved',
  'interview-cancelled',
  'offer-sent',
  'offer-withdrawn',
  'offer-accepted',
  'offer-declined',
  'mail-received',
  'mail-bounced',
] as const;
export const CANDIDATE_FIELDS = [
  'name',
  'firstName',
  'lastName',
  'email',
  'phone',
  'country',
  'job',
  'stage',
  'source',
  'appliedOn',
  'note',
] as const;

export type MemberAccess = (typeof MEMBER_ACCESS)[number];
export type TeamRole = (typeof TEAM_ROLES)[number];
export type Recommendation = (typeof RECOMMENDATIONS)[number];
export type AddedAs = (typeof ADDED_AS)[number];
export type ActivityKind = (typeof ACTIVITY_KINDS)[number];
export type CandidateField = (typeof CANDIDATE_FIELDS)[number];

export const MAX_STAGES = 12;
export const MAX_STAGE_NAME_LENGTH = 60;
export const MAX_CRITERIA = 12;
export const MAX_TEAM_SIZE = 100;
export const MAX_REJECTION_REASON_LENGTH = 200;
export const MAX_NOTES = 200;
export const MAX_CANDIDATE_FILE_BYTES: number = 10 * 1024 * 1024;
export const MAX_CANDIDATE_ROWS = 10_000;

export const INTERVIEW_STATUSES = ['asked', 'booked', 'cancelled'] as const;
export const OFFER_STATUSES = ['open', 'accepted', 'declined', 'withdrawn', 'replaced', 'expired'] as const;
/** Why a mail in the mailbox for replies was left there. */
export const UNFILED_REASONS = [
  'no-token',
  'wrong-token',
  'blocked',
  'too-many',
  'too-large',
  'unreadable',
] as const;

export type InterviewStatus = (typeof INTERVIEW_STATUSES)[number];
export type OfferStatus = (typeof OFFER_STATUSES)[number];
export type UnfiledReason = (typeof UNFILED_REASONS)[number];

export const MAX_INTERVIEWERS = 10;
export const MAX_ATTACHMENTS = 5;
/** Of one message or offer, so that its mail passes the usual limit of 25 MB once it is encoded. */
export const MAX_ATTACHED_BYTES: number = 15 * 1024 * 1024;
export const MAX_REPLY_BYTES: number = 25 * 1024 * 1024;
