import type { JobValues } from './job-values.js';

/** Fields that only make sense together are merged together. */
const PARTS = {
  title: ['title'],
  description: ['description'],
  department: ['department'],
  'employment type': ['employmentType'],
  workplace: ['workplace'],
  location: ['location'],
  skills: ['skills'],
  countries: ['places', 'countries'],
  'team hours': ['hasHours', 'hoursZone', 'start', 'end', 'minOverlap'],
  pay: ['minPay', 'maxPay', 'currency', 'period'],
  questions: ['questions'],
  'further file': ['asksForFile', 'fileLabel', 'isFileRequired'],
  'future roles': ['asksForConsent', 'consentMonths', 'consentWording'],
  'closing day': ['closesOn', 'timeZone'],
  'reply time': ['replyWithinDays'],
  'application link': ['applyUrl'],
  listing: ['isUnlisted'],
} satisfies Record<string, (keyof JobValues)[]>;

export type Part = keyof typeof PARTS;

export function partsOf(values: JobValues, parts: Part[]): Partial<JobValues> {
  return Object.fromEntries(parts.flatMap((part) => PARTS[part].map((key) => [key, values[key]])));
}

export function changedParts(from: JobValues, to: JobValues): Part[] {
  const textOf = (values: JobValues, part: Part): string => JSON.stringify(partsOf(values, [part]));
  return (Object.keys(PARTS) as Part[]).filter((part) => textOf(from, part) !== textOf(to, part));
}

export interface Merge {
  /** Changed by the colleague alone. */
  taken: Part[];
  /** Changed by both, in different ways. */
  contested: Part[];
}

export function compareEdits(base: JobValues, mine: JobValues, theirs: JobValues): Merge {
  const [changedByMe, different] = [changedParts(base, mine), changedParts(mine, theirs)];
  const changedByThem = changedParts(base, theirs).filter((part) => different.includes(part));
  return {
    taken: changedByThem.filter((part) => !changedByMe.includes(part)),
    contested: changedByThem.filter((part) => changedByMe.includes(part)),
  };
}
