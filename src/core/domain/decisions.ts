import type { Applicant } from '../contract/schemas/applications.js';
import type { ApplicationStatus } from '../contract/vocabulary.js';

export const MAX_DECISION_SIZE = 1000;
/** A company's reply rate shows once this many of its applications have come due. */
export const MIN_DUE_FOR_REPLY_RATE = 10;

/** Those who still wait for a yes or a no. */
export const UNDECIDED: readonly ApplicationStatus[] = ['new', 'shortlisted'];

/** While it does, its sender may replace it. */
export function awaitsDecision(application: { status: ApplicationStatus; closedAt: string | null }): boolean {
  return !application.closedAt && UNDECIDED.includes(application.status);
}

const PLACEHOLDERS = ['firstName', 'job', 'company'] as const;

export type PlaceholderValues = Record<(typeof PLACEHOLDERS)[number], string>;

/** Fills in one pass, so that a name that looks like a placeholder stays as it is. */
export function fillTemplate(template: string, values: PlaceholderValues): string {
  return template.replace(
    new RegExp(`\\{(${PLACEHOLDERS.join('|')})\\}`, 'g'),
    (_placeholder, name: keyof PlaceholderValues) => values[name],
  );
}

/**
 * Whether the applicant is written to about a move. The status that they know already is news only with a message of
 * its own, and never before a first answer: that mail would give away the decision that was taken back.
 * Someone who doesn't know of their application gets only a message that was written for them.
 */
export function isNewsTo(
  {
    toldStatus,
    toldStageId,
    answeredAt,
    isAware,
  }: Pick<Applicant, 'toldStatus' | 'toldStageId' | 'answeredAt'> & { isAware: boolean | number },
  status: ApplicationStatus,
  hasOwnMessage: boolean,
  stageId: string | null = null,
): boolean {
  if (!isAware && !hasOwnMessage) return false;
  return (
    status !== toldStatus ||
    (stageId !== null && stageId !== toldStageId) ||
    (hasOwnMessage && answeredAt !== null)
  );
}

/** In percent, rounded down, so that 100 means everyone. */
export function replyRateOf({ due, answered }: { due: number; answered: number }): number | null {
  return due < MIN_DUE_FOR_REPLY_RATE ? null : Math.floor((100 * answered) / due);
}
