import { escapeHtml } from '../../../platform/html.js';
import type { Posting } from '../posting.js';
import { numberText } from '../values/amounts.js';
import { descriptionHtml } from '../values/description.js';
import { decodeEntities } from '../values/text.js';
import { at, joined, listAt, textAt } from './loose-json.js';

export interface JsonFormat {
  recognizes: (item: unknown) => boolean;
  read: (item: unknown) => Omit<Posting, 'row'>;
}

/** Lever, Ashby and older Greenhouse replies name the company only in their links: `jobs.lever.co/tidewater-labs/…`. */
function companyInLink(link: string | undefined): string | undefined {
  const board =
    /^https:\/\/(?:jobs|(?:job-)?boards)\.(?:eu\.)?(?:lever\.co|ashbyhq\.com|greenhouse\.io)\/(?!embed\/)([^/?#]+)\//.exec(
      link ?? '',
    )?.[1];
  return board?.replace(/%20|[-_]/g, ' ').replace(/(?<=^| )[a-z]/g, (letter) => letter.toUpperCase());
}

function metadata(job: unknown, name: RegExp): string | undefined {
  const entry = listAt(job, 'metadata').find((one) => name.test(textAt(one, 'name') ?? ''));
  return joined(
    listAt(entry, 'value').map((value) => textAt(value)),
    ', ',
  );
}

/** The list of jobs has no pay field, but Greenhouse writes the ranges into the text in a fixed form. */
function greenhousePay(job: unknown, html: string): Omit<Posting, 'row'> {
  const ranges = listAt(job, 'pay_input_ranges');
  if (ranges.length === 0) {
    const written = [...html.matchAll(/<div class="pay-range">(.{0,400}?)<\/div>/gs)];
    return {
      salary: joined(written.map(([, range = '']) => decodeEntities(range.replace(/<[^>]*>/g, ' ')))),
    };
  }
  // Ranges by level or by city are spanned, as far as they share the first one's currency.
  const currency = textAt(ranges[0], 'currency_type');
  const alike = ranges.filter((range) => textAt(range, 'currency_type') === currency);
  const end = (name: string, pick: (...cents: number[]) => number): string | undefined => {
    const cents = alike.map((range) => Number(at(range, name))).filter(Boolean);
    return cents.length > 0 ? numberText(pick(...cents) / 100) : undefined;
  };
  return {
    salaryMin: end('min_cents', Math.min),
    salaryMax: end('max_cents', Math.max),
    salaryCurrency: currency,
    salaryPeriod: /hour|month|annual|year/i.exec(textAt(ranges[0], 'title') ?? '')?.[0],
  };
}

export const greenhouse: JsonFormat = {
  recognizes: (job) => at(job, 'absolute_url') !== undefined || at(job, 'internal_job_id') !== undefined,
  read(job) {
    const description = descriptionHtml(textAt(job, 'content') ?? '');
    return {
      id: textAt(job, 'id'),
      title: textAt(job, 'title'),
      companyName: textAt(job, 'company_name') ?? companyInLink(textAt(job, 'absolute_url')),
      description,
      applyUrl: textAt(job, 'absolute_url'),
      location:
        textAt(job, 'location', 'name') ??
        textAt(job, 'location') ??
        joined(listAt(job, 'offices').map((office) => textAt(office, 'name'))),
      workplace: metadata(
        job,
        /^(workplace|location|work(ing)?) ?(type|model|arrangement)$|^(workplace|remote)\??$/i,
      ),
      employmentType: metadata(job, /^(employment|job|time) ?type$/i),
      postedAt: textAt(job, 'first_published') ?? textAt(job, 'updated_at'),
      closesOn: textAt(job, 'application_deadline'),
      ...greenhousePay(job, description),
    };
  },
};

function leverPart(job: unknown, name: string): string {
  return descriptionHtml(textAt(job, name) ?? textAt(job, `${name}Plain`) ?? '');
}

function leverList(list: unknown): string {
  const content = textAt(list, 'content') ?? '';
  const heading = escapeHtml(decodeEntities(textAt(list, 'text') ?? ''));
  return `<h3>${heading}</h3>${/^\s*<li/i.test(content) ? `<ul>${content}</ul>` : content}`;
}

export const lever: JsonFormat = {
  recognizes: (job) =>
    at(job, 'hostedUrl') !== undefined ||
    (at(job, 'text') !== undefined && at(job, 'categories') !== undefined),
  read(job) {
    const parts = [
      leverPart(job, 'description') || leverPart(job, 'opening') + leverPart(job, 'descriptionBody'),
      ...listAt(job, 'lists').map(leverList),
      leverPart(job, 'salaryDescription'),
      leverPart(job, 'additional'),
    ];
    const places = [at(job, 'categories', 'location'), ...listAt(job, 'categories', 'allLocations')];
    return {
      id: textAt(job, 'id'),
      title: textAt(job, 'text'),
      companyName: companyInLink(textAt(job, 'hostedUrl')),
      description: parts.map((part) => `<div>${part}</div>`).join(''),
      applyUrl: textAt(job, 'applyUrl') ?? textAt(job, 'hostedUrl'),
      location: joined(places.map((place) => textAt(place))),
      country: textAt(job, 'country'),
      workplace: textAt(job, 'workplaceType'),
      employmentType: textAt(job, 'categories', 'commitment'),
      salaryMin: textAt(job, 'salaryRange', 'min'),
      salaryMax: textAt(job, 'salaryRange', 'max'),
      salaryCurrency: textAt(job, 'salaryRange', 'currency'),
      salaryPeriod: textAt(job, 'salaryRange', 'interval'),
      postedAt: textAt(job, 'createdAt'),
    };
  },
};

export const ashby: JsonFormat = {
  recognizes: (job) =>
    ['isListed', 'secondaryLocations'].some((name) => at(job, name) !== undefined) ||
    /ashbyhq\.com/.test(textAt(job, 'jobUrl') ?? ''),
  read(job) {
    const isShown = textAt(job, 'shouldDisplayCompensationOnJobPostings') !== 'false';
    const components = isShown ? listAt(job, 'compensation', 'summaryComponents') : [];
    const pay = components.find((component) => textAt(component, 'compensationType') === 'Salary');
    return {
      skip: textAt(job, 'isListed') === 'false' ? 'It is unlisted at Ashby.' : undefined,
      id: textAt(job, 'id'),
      title: textAt(job, 'title'),
      companyName: companyInLink(textAt(job, 'jobUrl')),
      description: textAt(job, 'descriptionHtml') ?? textAt(job, 'descriptionPlain'),
      applyUrl: textAt(job, 'applyUrl') ?? textAt(job, 'jobUrl'),
      location: joined([job, ...listAt(job, 'secondaryLocations')].map((place) => textAt(place, 'location'))),
      country: textAt(job, 'address', 'postalAddress', 'addressCountry'),
      workplace: textAt(job, 'workplaceType'),
      // It is true for hybrid jobs too, so it counts last.
      usualWorkplace: textAt(job, 'isRemote') === 'true' ? 'remote' : undefined,
      employmentType: textAt(job, 'employmentType'),
      salaryMin: textAt(pay, 'minValue'),
      salaryMax: textAt(pay, 'maxValue'),
      salaryCurrency: textAt(pay, 'currencyCode'),
      salaryPeriod: textAt(pay, 'interval')?.replace(/^[2-9] \w+/, 'other'),
      postedAt: textAt(job, 'publishedAt'),
    };
  },
};
