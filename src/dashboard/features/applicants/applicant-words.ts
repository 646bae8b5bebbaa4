import type { Applicant } from '../../../core/contract/schemas/applications.js';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import type { FoundApplicant } from '../../../core/contract/schemas/people.js';
import type { ApplicationStatus } from '../../../core/contract/vocabulary.js';
import type { Answer } from '../../../core/domain/answers.js';
import { dayIn } from '../../../core/domain/calendar.js';
import { UNDECIDED } from '../../../core/domain/decisions.js';
import type { Eligibility, Verdict } from '../../../core/domain/eligibility.js';
import { type FutureRolesConsent, holdsConsent } from '../../../core/domain/future-roles.js';
import { fullName } from '../../../core/domain/text.js';
import { STATUS_NAMES } from '../../../core/messages/application-status.js';
import { formatDay } from '../../../core/messages/job-format.js';
import type { Departure } from '../../../core/stores/applicant-review.js';
import type { Tone } from '../../../ui/primitives/badge.js';
import { counted } from '../../components/hiring/hiring-words.js';

const countryNames = new Intl.DisplayNames('en', { type: 'region' });

export const STATUS_TONES: Record<ApplicationStatus, Tone> = {
  new: 'neutral',
  shortlisted: 'accent',
  accepted: 'accent',
  rejected: 'danger',
};

export const VERDICTS: Record<Verdict, { label: string; tone: Tone }> = {
  eligible: { label: 'Eligible', tone: 'accent' },
  ineligible: { label: 'Not eligible', tone: 'warning' },
  unknown: { label: 'Eligibility unknown', tone: 'neutral' },
};

export const DEPARTURES: Record<Departure, { label: string; says: string }> = {
  withdrawn: { label: 'Withdrawn', says: 'has withdrawn this application' },
  erased: { label: 'Erased', says: 'is no longer an applicant: the application has been erased' },
};

export function nameOf(applicant: Applicant): string {
  return fullName(applicant) || applicant.email;
}

export function countryOf({ country }: Applicant): string | undefined {
  return country ? countryNames.of(country) : undefined;
}

export function eligibilityReasons(applicant: Applicant, { place, hours }: Eligibility): string[] {
  const country = countryOf(applicant) ?? 'Country not given';
  const reasons = [place === 'unlisted' ? `${country}, where this job doesn’t hire` : country];
  if (hours.reason === 'zone-unknown') reasons.push('Time zone not given');
  if ('shared' in hours)
    reasons.push(`Shares ${counted(Math.floor(hours.shared * 100) / 100, 'hour')}, ${hours.needed} needed`);
  return reasons;
}

/** Empty where the question was left out. */
export function answerText(answer: Answer): string {
  if (typeof answer === 'boolean') return answer ? 'Yes' : 'No';
  return Array.isArray(answer) ? answer.join(', ') : (answer ?? '');
}

export function isWaiting({ status, answeredAt, closedAt, isSent, isPartial }: Applicant): boolean {
  return status === 'new' && isSent && !isPartial && !answeredAt && !closedAt;
}

export function urgencyOf(
  applicant: Applicant,
  job: JobSummary,
  now: number,
): 'Overdue' | 'Due today' | null {
  const replyBy = isWaiting(applicant) ? applicant.replyBy : applicant.stageReplyBy;
  if (!replyBy) return null;
  const today = dayIn(now, job.timeZone ?? 'UTC');
  return replyBy < today ? 'Overdue' : replyBy === today ? 'Due today' : null;
}

export function consentState(consent: FutureRolesConsent, now: number): string {
  if (consent.withdrawnAt) return `Consent withdrawn on ${formatDay(consent.withdrawnAt, 'en')}`;
  const day = formatDay(consent.endsAt, 'en');
  return holdsConsent(consent, now) ? `May be kept until ${day}` : `Consent ended on ${day}`;
}

/** The `utm_` values beside the source, such as "medium: email". */
export function campaignDetails({ utm }: Applicant): string[] {
  return Object.entries(utm).flatMap(([name, value]) => (name === 'source' ? [] : `${name}: ${value}`));
}

export function placeName({ stageName, status, closedAt }: FoundApplicant): string {
  return closedAt && UNDECIDED.includes(status) ? 'Closed' : (stageName ?? STATUS_NAMES[status]);
}
