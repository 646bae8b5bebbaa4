import type { HiresFrom } from '../contract/schemas/job-fields.js';
import type { JobSummary } from '../contract/schemas/jobs.js';
import { COUNTRY_CODES } from '../domain/countries.js';
import { formatCountries, formatDay, formatSalary } from './job-format.js';
import type { DetailLanguage } from './language.js';

export type Fact = [label: string, value: string | null | false, note?: string | false];

/** Past this many countries, it is shorter to name the others. */
const MOST_NAMED = 150;

/** The names of the countries that a job leaves out, where it hires from most. */
export function formatExceptions(hiresFrom: HiresFrom | null, locale: string): string | false {
  return (
    Array.isArray(hiresFrom) &&
    hiresFrom.length > MOST_NAMED &&
    formatCountries(
      COUNTRY_CODES.filter((code) => !hiresFrom.includes(code)),
      locale,
    )
  );
}

export function jobFacts(job: JobSummary, language: DetailLanguage): Fact[] {
  const { locale, t } = language;
  const { hiresFrom, hours } = job;
  const exceptions = formatExceptions(hiresFrom, locale);
  const places = Array.isArray(hiresFrom)
    ? exceptions
      ? t.countryCount(hiresFrom.length)
      : formatCountries(hiresFrom, locale)
    : hiresFrom && t.anywhere;
  const promise = job.replyWithinDays !== null && t.withinDays(job.replyWithinDays);
  const rate =
    job.replyRate !== null && t.replyRate((job.replyRate / 100).toLocaleString(locale, { style: 'percent' }));
  return [
    [t.pay, job.salary ? formatSalary(job.salary, language) : t.notStated],
    [
      t.hiresFrom,
      places ?? (job.workplace !== 'onsite' && t.notStated),
      exceptions && t.notHiringFrom(exceptions),
    ],
    [t.department, job.department],
    [
      t.teamHours,
      hours && `${hours.start}–${hours.end} ${hours.timeZone.replaceAll('_', ' ')}`,
      !!hours?.minOverlap && t.overlap(hours.minOverlap.toLocaleString(locale)),
    ],
    [t.lastDay, job.closesOn && formatDay(job.closesOn, locale)],
    // We can promise nothing about applications that are made elsewhere.
    [t.reply, !job.applyUrl && (promise || rate), promise && rate],
  ];
}
