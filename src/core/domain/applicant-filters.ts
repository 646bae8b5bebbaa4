import type { Applicant } from '../contract/schemas/applications.js';
import type { JobSummary } from '../contract/schemas/jobs.js';
import { eligibilityOf } from './eligibility.js';
import type { Wording } from './wordings.js';

export const APPLICANT_ORDERS = ['oldest', 'rating'] as const;
export const ANSWER_PREFIX = 'answer.';

interface Rated {
  ratings: { stars: number }[];
}

export type Filtered = Rated &
  Pick<Applicant, 'country' | 'timeZone' | 'workingHours' | 'questions' | 'answers'>;

export function averageRating({ ratings }: Rated): number | null {
  if (ratings.length === 0) return null;
  return Math.round((10 * ratings.reduce((sum, { stars }) => sum + stars, 0)) / ratings.length) / 10;
}

export function isApplicantFilter(name: string): boolean {
  return name === 'eligibility' || name === 'rating' || name.startsWith(ANSWER_PREFIX);
}

export function passesFilter(
  applicant: Filtered,
  [name, value]: [string, string],
  { job, now, wordings }: { job: JobSummary; now: number; wordings: Wording[] },
): boolean {
  if (name === 'eligibility') return eligibilityOf(job, applicant, now).verdict === value;
  if (name === 'rating')
    return value === 'none'
      ? applicant.ratings.length === 0
      : (averageRating(applicant) ?? 0) >= Number(value);
  const wording = wordings.find(({ key }) => ANSWER_PREFIX + key === name);
  return [wording?.answerOf(applicant) ?? []].flat().some((answer) => String(answer) === value);
}
