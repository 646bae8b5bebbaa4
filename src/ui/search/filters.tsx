import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Narrowing } from '../../core/contract/schemas/public-pages.js';
import type { JobResults } from '../../core/contract/schemas/search.js';
import { RECENT_DAYS } from '../../core/domain/job-filters.js';
import type { SearchChoices } from '../../core/domain/job-search-url.js';
import { usePublicLanguage } from '../public/visit.js';
import { stack } from '../styles/layout.js';
import { FacetGroup, type FacetOption } from './facet-group.js';
import {
  type ChangeChoices,
  countInWords,
  type FilterChoice,
  type ListChoice,
  listFilters,
} from './filter-words.js';
import { PayFilter } from './pay-filter.js';

export interface FiltersProps {
  choices: SearchChoices;
  results: JobResults | null;
  /** What the page itself is about. It is not offered. */
  topic?: Narrowing | null;
  onChange: ChangeChoices;
}

/** A value that no job has is left out, and so is a filter that would narrow nothing. */
export function Filters({ choices, results, topic, onChange }: FiltersProps): ReactElement {
  const language = usePublicLanguage();
  const { locale, t, words } = language;

  function offered(
    facet: keyof JobResults['facets'],
    values: string[],
    chosen: string[],
    labelOf: (value: string) => string,
  ): FacetOption[] {
    const { count: total = 0, facetsCapped = false } = results ?? {};
    const counted = values.map((value) => ({
      value,
      count: results?.facets[facet].find((one) => one.value === value)?.count ?? 0,
    }));
    // Where only a sample was counted, finding none in it says nothing.
    if (chosen.length === 0 && !facetsCapped && counted.every(({ count }) => count === 0 || count === total))
      return [];
    return counted
      .filter(({ value, count }) => count > 0 || facetsCapped || chosen.includes(value))
      .map(({ value, count }) => ({
        value,
        label: labelOf(value),
        count:
          !results || (count === 0 && facetsCapped) ? undefined : countInWords(count, facetsCapped, locale),
      }));
  }

  function group(name: ListChoice): ReactElement | null {
    if (topic && name in topic) return null;
    const { label, names } = listFilters(language)[name];
    const chosen: string[] = choices[name] ?? [];
    const found = results?.facets[name].map(({ value }) => value) ?? [];
    const values = names ? Object.keys(names) : [...new Set([...found, ...chosen])];
    return (
      <FacetGroup
        {...{ label, name, chosen }}
        choices={offered(name, values, chosen, (value) => names?.[value] ?? value)}
        onToggle={(value, isChosen) =>
          onChange({ [name]: isChosen ? [...chosen, value] : chosen.filter((other) => other !== value) })
        }
      />
    );
  }

  const days = String(choices.postedWithinDays ?? '');
  const posted = offered(
    'postedWithinDays',
    [...new Set([...RECENT_DAYS.map(String), days])].filter(Boolean),
    days ? [days] : [],
    t.lastDays,
  );
  const controls: Record<FilterChoice, ReactNode> = {
    eligibility: group('eligibility'),
    workplace: group('workplace'),
    employmentType: group('employmentType'),
    salary: (
      <PayFilter
        salary={choices.salary}
        currencies={results?.facets.salary.map(({ value }) => value) ?? []}
        onChange={onChange}
      />
    ),
    postedWithinDays: posted.length > 0 && (
      <FacetGroup
        label={t.filters.postedWithinDays}
        name="days"
        isRadio
        choices={[{ value: '', label: words.anyTime }, ...posted]}
        chosen={[days]}
        onToggle={(value) => onChange({ postedWithinDays: Number(value) || undefined })}
      />
    ),
    department: group('department'),
    skills: group('skills'),
    company: group('company'),
  };
  return (
    <div className={stack(5)}>
      {Object.entries(controls).map(([name, control]) => (
        <Fragment key={name}>{control}</Fragment>
      ))}
    </div>
  );
}
