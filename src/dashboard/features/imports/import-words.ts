import type { JobImport } from '../../../core/contract/schemas/imports.js';

export const IMPORTS_PATH = '/employer/imports';

export function importPath(id: string): string {
  return `${IMPORTS_PATH}/${id}`;
}

export function isUnderWay({ status }: JobImport): boolean {
  return status === 'queued' || status === 'running';
}

export function shortName({ name, url }: Pick<JobImport, 'name' | 'url'>): string {
  return url?.replace(/^https?:\/\/(www\.)?/i, '') ?? name;
}

/** What an import did, in a line. */
export function outcomeOf({ status, counts, failure }: JobImport): string {
  if (status === 'draft') return 'Waiting for your review';
  if (status !== 'done') return failure ?? 'Under way';
  const { created, updated, closed, unchanged, skipped } = counts;
  const parts = Object.entries({ new: created, updated, closed, unchanged, skipped }).filter(
    ([, count]) => count > 0,
  );
  return parts.map(([what, count]) => `${count.toLocaleString('en')} ${what}`).join(', ') || 'No jobs';
}
