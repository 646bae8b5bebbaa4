import type { Salary } from '../../../core/contract/schemas/job-fields.js';
import { addressOf } from '../../../core/domain/job-address.js';
import { publicJobPath } from '../../../core/domain/job-links.js';
import type { Context } from '../../context.js';
import { numberText } from '../../../core/domain/typed-number.js';
import { countriesNamed, countryIn } from '../imports/index.js';
import { type DescribedJob, describedJobs, isOpen } from './described-jobs.js';
import { cdata, elements, XML_DECLARATION } from './xml.js';

const REMOTE_TYPES = { remote: 'Fully remote', hybrid: 'Hybrid remote', onsite: null };

function payText({ min, max, currency, period }: Salary): string {
  const amounts = [...new Set([min, max])].flatMap((amount) => (amount === null ? [] : numberText(amount)));
  const bound = min === null ? 'Up to ' : max === null ? 'From ' : '';
  return `${bound}${amounts.join(' - ')} ${currency} per ${period}`;
}

function placeOf(job: DescribedJob): Record<string, string | undefined> {
  const { city, region, country } = addressOf(job);
  // "Europe" and "LATAM" stand where a city would.
  const unlessManyCountries = (name = ''): string | undefined =>
    (countriesNamed(name)?.length ?? 0) > 1 ? undefined : name;
  return {
    city: unlessManyCountries(city),
    state: unlessManyCountries(region),
    country: countryIn(job.location ?? '', false, country) ?? country,
  };
}

function jobOf(job: DescribedJob, { config, publicUrl }: Context): string {
  const values = {
    title: job.title,
    date: job.postedAt,
    referencenumber: job.id,
    requisitionid: job.externalId ?? job.id,
    url: publicUrl + publicJobPath(job),
    company: job.companyName,
    sourcename: job.companyName,
    ...placeOf(job),
    email: config.INDEED_EMAIL,
    description: job.description,
    salary: job.salary && payText(job.salary),
    jobtype: job.employmentType?.replace('-', ''),
    department: job.department,
    remotetype: job.workplace && REMOTE_TYPES[job.workplace],
    expirationdate: job.closesOn,
  };
  return `<job>\n${elements(values, cdata)}</job>\n`;
}

export async function* indeedFeed(context: Context): AsyncGenerator<string> {
  const { config, publicUrl } = context;
  yield `${XML_DECLARATION}<source>\n${elements({ publisher: config.SITE_NAME, publisherurl: publicUrl })}`;
  for await (const jobs of describedJobs(context, isOpen(context)))
    yield jobs.map((job) => (job.isOpen ? jobOf(job, context) : '')).join('');
  yield '</source>\n';
}
