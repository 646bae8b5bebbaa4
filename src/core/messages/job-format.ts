import type { HiresFrom, Salary } from '../contract/schemas/job-fields.js';
import type { JobSummary } from '../contract/schemas/jobs.js';
import type { Language } from './language.js';

const MAX_NAMED_COUNTRIES = 3;

const formatters = new Map<string, unknown>();

/** Making a formatter costs far more than using one, and a list needs the same few for every job. */
function formatter<Formatter, Options>(
  Kind: new (locale: string, options: Options) => Formatter,
  locale: string,
  options: NoInfer<Options>,
): Formatter {
  const key = JSON.stringify([Kind.name, locale, options]);
  if (!formatters.has(key)) formatters.set(key, new Kind(locale, options));
  return formatters.get(key) as Formatter;
}

export function formatSalary({ min, max, currency, period }: Salary, { locale, t }: Language): string {
  const { format } = formatter(Intl.NumberFormat, locale, {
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
  const names = formatter(Intl.DisplayNames, locale, { type: 'region' });
  return formatter(Intl.ListFormat, locale, {}).format(
    codes.map((code) => names.of(code) ?? code).sort(formatter(Intl.Collator, locale, {}).compare),
  );
}

export function formatHiresFrom(hiresFrom: HiresFrom, { locale, t }: Language): string {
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
  return formatter(Intl.RelativeTimeFormat, locale, { numeric: days < 30 ? 'auto' : 'always' }).format(
    -Math.floor(count),
    unit,
  );
}

/** The company, place and type of a job in one line, without the parts that aren't stated. `lead` takes the place of the company's name. */
export function formatOutline(
  job: JobSummary,
  { locale, t }: Language,
  lead: string = job.companyName,
): string {
  const workplace = job.workplace && t.workplaces[job.workplace];
  const isInLocation = workplace && job.location?.includes(workplace);
  return [
    lead,
    !isInLocation && workplace,
    job.location ??
      (job.workplace === 'onsite' && Array.isArray(job.hiresFrom) && formatCountries(job.hiresFrom, locale)),
    job.employmentType && t.employmentTypes[job.employmentType],
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The outline and the pay in one line, for a mail or a link's preview. */
export function formatBrief(job: JobSummary, language: Language): string {
  return formatOutline(job, language) + (job.salary ? ` · ${formatSalary(job.salary, language)}` : '');
}
