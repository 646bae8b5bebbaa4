import type { Salary } from '../contract/schemas/job-fields.js';
import type { Job } from '../contract/schemas/jobs.js';
import type { EmploymentType } from '../contract/vocabulary.js';
import { endOfDay } from './calendar.js';
import { COUNTRY_CODES } from './countries.js';
import { addressOf } from './job-address.js';
import { logoOf } from './job-company.js';

const EMPLOYMENT_TYPES: Record<EmploymentType, string> = {
  'full-time': 'FULL_TIME',
  'part-time': 'PART_TIME',
  contract: 'CONTRACTOR',
  temporary: 'TEMPORARY',
  internship: 'INTERN',
};

function placeOf(job: Job): object {
  const { workplace, location, hiresFrom } = job;
  const { city, region, country } = addressOf(job);

  if (workplace === 'remote' || (!workplace && /^remote\b/i.test(location ?? ''))) {
    // The vocabulary has no word for "anywhere", so every country is named.
    const codes = hiresFrom === 'anywhere' ? COUNTRY_CODES : (hiresFrom ?? [country]);
    const allowed = COUNTRY_CODES.filter((code) => codes.includes(code));
    const names = new Intl.DisplayNames('en', { type: 'region' });
    return {
      jobLocationType: 'TELECOMMUTE',
      applicantLocationRequirements:
        allowed[0] && allowed.map((code) => ({ '@type': 'Country', name: names.of(code) })),
    };
  }

  if (!country && !city) return {};
  const address = {
    '@type': 'PostalAddress',
    addressLocality: city,
    addressRegion: region,
    addressCountry: country,
  };
  return { jobLocation: { '@type': 'Place', address } };
}

function payOf({ min, max, currency, period }: Salary): object {
  const amount = min === max ? { value: min } : { minValue: min ?? undefined, maxValue: max ?? undefined };
  return {
    '@type': 'MonetaryAmount',
    currency,
    value: { '@type': 'QuantitativeValue', ...amount, unitText: period.toUpperCase() },
  };
}

/**
 * The text of a job's `application/ld+json` script, with `<` escaped so that it can stand in a page.
 * Null for a closed job, as search engines penalise one that is marked up as open, and for general
 * applications or a job with no description beyond its title, which Google refuses. An unlisted job has none either.
 */
export function jobPostingJsonLd(job: Job, url: string): string | null {
  const text = job.description.replace(/<[^>]*>/g, '').trim();
  if (!job.isOpen || job.isGeneral || job.isUnlisted || !text || text === job.title) return null;
  const posting = {
    '@context': 'https://schema.org',
    '@type': 'JobPosting',
    title: job.title,
    description: job.description,
    url,
    identifier: { '@type': 'PropertyValue', name: job.companyName, value: job.id },
    datePosted: job.postedAt,
    validThrough: job.closesOn ? new Date(+endOfDay(job.closesOn, job.timeZone ?? 'UTC') - 1000) : undefined,
    hiringOrganization: { '@type': 'Organization', name: job.companyName, logo: logoOf(job) },
    employmentType: job.employmentType ? EMPLOYMENT_TYPES[job.employmentType] : undefined,
    employmentUnit: job.department ? { '@type': 'Organization', name: job.department } : undefined,
    ...placeOf(job),
    baseSalary: job.salary ? payOf(job.salary) : undefined,
    skills: job.skills.join(', ') || undefined,
    directApply: !job.applyUrl,
  };
  return JSON.stringify(posting).replaceAll('<', '\\u003c');
}
