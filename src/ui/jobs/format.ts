import type { HiresFrom, Salary } from '../../core/contract/schemas/job-fields.js';
import type { JobSummary } from '../../core/contract/schemas/jobs.js';
import type { Language } from '../messages/use-messages.js';

const MAX_NAMED_COUNTRIES = 3;

export function formatSalary({ min, max, currency, period }: Salary, { locale, t }: Language): string {
  const { format } = new Intl.NumberFormat(locale, {
    style: 'currency',
    currency,
    trailingZeroDisplay: 'stripIfInteger',
  }) as { format: (amount: number) => string };
  const [from, to] = [format(min ?? 0), format(max ?? 0)];
  const amount =
    max === null ? t.payFrom(from) : min === null ? t.payUpTo(to) : min === max ? from : `${from} – ${to}`;
  return `${amount} ${t.periods[period]}`;
}

export function formatCountries(codes: string[], locale: string): string {
  const names = new Intl.DisplayNames(locale, { type: 'region' });
  return new Intl.ListFormat(locale).format(codes.map((code) => names.of(code) ?? code));
}

export function formatHiresFrom(hiresFrom: HiresFrom | null, { locale, t }: Language): string {
  if (hiresFrom === null) return t.hiresFromNotStated;
  if (hiresFrom === 'anywhere') return t.hiresFromAnywhere;
  return t.hiresFromPlaces(
    hiresFrom.length > MAX_NAMED_COUNTRIES
      ? t.countryCount(hiresFrom.length)
      : formatCountries(hiresFrom, locale),
  );
}

/** A calendar day reads the same in every time zone. */
export function formatDay(day: string, locale: string): string {
  return new Date(day).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' });
}

export function formatAge(instant: string, locale: string): string {
  const days = Math.max(0, Math.floor((Date.now() - Date.parse(instant)) / 86_400_000));
  const [count, unit] =
    days < 30
      ? ([days, 'day'] as const)
      : days < 365
        ? ([days / 30, 'month'] as const)
        : ([days / 365, 'year'] as const);
  return new Intl.RelativeTimeFormat(locale, { numeric: days < 30 ? 'auto' : 'always' }).format(
    -Math.floor(count),
    unit,
  );
}

/** Who, where and what kind, leaving out what isn't stated. */
export function formatOutline(job: JobSummary, { t }: Language): string {
  const workplace = job.workplace && t.workplaces[job.workplace];
  const isInLocation = workplace && job.location?.includes(workplace);
  return [
    job.companyName,
    !isInLocation && workplace,
    job.location,
    job.employmentType && t.employmentTypes[job.employmentType],
  ]
    .filter(Boolean)
    .join(' · ');
}

/** An imported job may show another company's name, which this logo is not the logo of. */
export function logoOf({ company, companyName }: JobSummary): string | null {
  return company.name === companyName ? company.logoUrl : null;
}
