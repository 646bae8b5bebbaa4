import type { JobResults } from '../../core/contract/schemas/search.js';
import { jobFiltersWith } from '../../core/domain/job-filters.js';
import type { Choice, SearchChoices } from '../../core/domain/job-search-url.js';
import { formatSalary } from '../../core/messages/job-format.js';
import { PUBLIC_ENGLISH } from '../../core/messages/public/public-language.js';
import type { SearchLanguage } from '../public/visit.js';

export type ListChoice = {
  [Name in Choice]: NonNullable<SearchChoices[Name]> extends string[] ? Name : never;
}[Choice];

/** The choices beside the search field. */
export type FilterChoice = Exclude<Choice, 'query'>;

export type ChangeChoices = (changes: SearchChoices, how?: 'typed') => void;

/** `names` words a filter's values, where they are fixed. */
export function listFilters({
  t,
  words,
}: SearchLanguage): Record<ListChoice, { label: string; names?: Record<string, string> }> {
  return {
    eligibility: { label: words.eligibility, names: words.verdicts },
    workplace: { label: t.filters.workplace, names: t.workplaces },
    employmentType: { label: t.filters.employmentType, names: t.employmentTypes },
    department: { label: t.filters.department },
    skills: { label: words.skills },
    company: { label: t.filters.company },
  };
}

export const NO_FILTERS: SearchChoices = Object.fromEntries(
  jobFiltersWith('url').flatMap((name) => (name === 'query' ? [] : [[name, undefined]])),
);

export interface ChosenFilter {
  label: string;
  /** The change that takes it away. */
  removal: SearchChoices;
}

export function chosenFilters(choices: SearchChoices, language: SearchLanguage): ChosenFilter[] {
  const { salary, postedWithinDays } = choices;
  const chosen: ChosenFilter[] = Object.entries(listFilters(language)).flatMap(([name, { names }]) => {
    const values: string[] = choices[name as ListChoice] ?? [];
    return values.map((value) => ({
      label: names?.[value] ?? value,
      removal: { [name]: values.filter((other) => other !== value) },
    }));
  });
  const others: Record<Exclude<FilterChoice, ListChoice>, string | undefined> = {
    salary: salary && formatSalary({ ...salary, max: null }, language),
    postedWithinDays: postedWithinDays ? language.t.lastDays(String(postedWithinDays)) : undefined,
  };
  for (const [name, label] of Object.entries(others))
    if (label) chosen.push({ label, removal: { [name]: undefined } });
  return chosen;
}

export function searchInWords(choices: SearchChoices, language: SearchLanguage = PUBLIC_ENGLISH): string {
  const terms = [choices.query?.trim(), ...chosenFilters(choices, language).map(({ label }) => label)];
  return terms.filter(Boolean).join(' · ') || language.t.allJobs;
}

export function countInWords(count: number, isCapped: boolean, locale: string): string {
  return count.toLocaleString(locale) + (isCapped ? '+' : '');
}

export function jobCountOf({ count, countCapped }: JobResults, { locale, words }: SearchLanguage): string {
  return words.found(count, countInWords(count, countCapped, locale));
}
