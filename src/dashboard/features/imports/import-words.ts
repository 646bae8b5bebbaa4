import type { ImportField } from '../../../core/contract/import-vocabulary.js';
import type { ImportCounts, JobImport } from '../../../core/contract/schemas/imports.js';
import { EMPLOYER_PATHS } from '../../../core/domain/paths.js';

export const FIELD_NAMES: Record<ImportField, string> = {
  title: 'Title',
  description: 'Description',
  applyUrl: 'Link to apply at',
  location: 'Location',
  city: 'City',
  state: 'State or province',
  country: 'Country',
  hiresFrom: 'Hires from',
  workplace: 'Remote or on-site',
  employmentType: 'Employment type',
  department: 'Department',
  salary: 'Pay, as text',
  salaryMin: 'Pay: minimum',
  salaryMax: 'Pay: maximum',
  salaryCurrency: 'Pay: currency',
  salaryPeriod: 'Pay: period',
  skills: 'Skills',
  postedAt: 'Posting date',
  closesOn: 'Closing day',
  status: 'Active or not',
  id: 'Id in this source',
  companyName: 'Company (not shown)',
  externalId: 'External id',
  replyWithinDays: 'Days to reply',
  timeZone: 'Time zone',
  hours: 'Team hours (JSON)',
  questions: 'Questions (JSON)',
  version: 'Version of an export',
};

export function importPath(id: string): string {
  return `${EMPLOYER_PATHS.imports}/${id}`;
}

export function isUnderWay({ status }: JobImport): boolean {
  return status === 'queued' || status === 'running';
}

export function shortName({ name, url }: Pick<JobImport, 'name' | 'url'>): string {
  return url?.replace(/^https?:\/\/(www\.)?/i, '') ?? name;
}

export function countsInWords({
  created,
  updated,
  closed,
  unchanged,
  skipped,
}: Partial<ImportCounts>): string {
  const parts = Object.entries({ new: created, updated, closed, unchanged, skipped }).flatMap(
    ([what, count]) => (count ? `${count.toLocaleString('en')} ${what}` : []),
  );
  return parts.join(', ') || 'No jobs';
}

export function inactiveJobsInWords({
  created,
  inactive = 0,
}: Pick<ImportCounts, 'created' | 'inactive'>): string {
  const share = inactive < created ? `${inactive.toLocaleString('en')} of the new jobs` : 'All the new jobs';
  return created === 1 ? 'The new job' : share;
}

/** What an import did, in a line. */
export function outcomeOf({ status, counts, failure }: JobImport): string {
  if (status === 'draft') return 'Waiting for your review';
  return status === 'done' ? countsInWords(counts) : (failure ?? 'Under way');
}
