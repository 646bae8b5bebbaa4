import type { JobSummary } from '../contract/schemas/jobs.js';

export const SIMILAR_JOBS = 4;
/** Of each kind. The home page folds the rest away. */
export const TOPICS_IN_VIEW = 12;

export function othersThan(job: JobSummary, found: JobSummary[]): JobSummary[] {
  return found.filter(({ id }) => id !== job.id).slice(0, SIMILAR_JOBS);
}
