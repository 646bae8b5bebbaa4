import type { Hours } from '../../../core/contract/schemas/job-fields.js';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import type { User } from '../../../core/contract/schemas/profiles.js';
import { SALARY_PERIODS, type SalaryPeriod } from '../../../core/contract/vocabulary.js';
import { amountIn } from '../../../core/domain/typed-number.js';
import type { CandidateQuery } from '../../../core/stores/candidates.js';
import { ownTimeZone } from '../../components/forms/own-time-zone.js';

/** The most values that the search takes for one filter. */
const MAX_COUNTRIES = 50;

/** As the fields hold them, and under the names that they have in the address. */
export interface Filters {
  q: string;
  skill: string[];
  country: string[];
  overlap: string;
  pay: string;
  currency: string;
  per: SalaryPeriod;
  contractor: boolean;
}

export type TeamHours = Omit<Hours, 'minOverlap'>;

export const NO_FILTERS: Filters = {
  q: '',
  skill: [],
  country: [],
  overlap: '',
  pay: '',
  currency: 'USD',
  per: 'year',
  contractor: false,
};

export function filtersIn(params: URLSearchParams): Filters {
  return {
    q: params.get('q') ?? '',
    skill: params.getAll('skill'),
    country: params.getAll('country').filter((code) => /^[A-Z]{2}$/.test(code)),
    overlap: params.get('overlap') ?? '',
    pay: params.get('pay') ?? '',
    currency: params.get('currency') ?? NO_FILTERS.currency,
    per: SALARY_PERIODS.find((period) => period === params.get('per')) ?? NO_FILTERS.per,
    contractor: params.has('contractor'),
  };
}

export function withFilters(params: URLSearchParams, filters: Filters): URLSearchParams {
  const next = new URLSearchParams(params);
  for (const name of Object.keys(filters) as (keyof Filters)[]) {
    next.delete(name);
    if (filters[name] !== NO_FILTERS[name])
      for (const value of [filters[name]].flat()) next.append(name, String(value));
  }
  return next;
}

export function countFilters({ skill, country, overlap, pay, contractor }: Filters): number {
  return [skill.length, country.length, overlap, pay, contractor].filter(Boolean).length;
}

/** Shared hours are counted against the job's team, else against the recruiter's own day. */
export function teamHoursOf(job: JobSummary | undefined, user: User): TeamHours {
  return job?.hours ?? { ...user.workingHours, timeZone: ownTimeZone(user) };
}

export function queryOf(filters: Filters, teamHours: TeamHours): CandidateQuery {
  const [max, minOverlap] = [amountIn(filters.pay), Number(filters.overlap)];
  return {
    query: filters.q,
    skills: filters.skill,
    country: filters.country,
    hours: minOverlap ? { ...teamHours, minOverlap } : undefined,
    pay: max === null ? undefined : { max, currency: filters.currency, period: filters.per },
    type: filters.contractor ? ['contractor'] : [],
  };
}

/** Who could take the job, by place and hours. Skills and pay are left to judgement. */
export function filtersOfJob({ hiresFrom, hours }: JobSummary): Partial<Filters> {
  return {
    ...(Array.isArray(hiresFrom) && hiresFrom.length <= MAX_COUNTRIES && { country: hiresFrom }),
    ...(hours?.minOverlap && { overlap: String(hours.minOverlap) }),
  };
}
