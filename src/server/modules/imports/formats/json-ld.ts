import { Parser } from 'htmlparser2';
import { isCountryCode } from '../../../../core/domain/countries.js';
import { depthWatcher } from '../../../platform/html-depth.js';
import { type Posting, type PostingValues, type Reading, unreadable } from '../posting.js';
import type { TextFile } from '../sources/decode.js';
import { countriesNamed } from '../values/country-names.js';
import { descriptionHtml } from '../values/description.js';
import { hasAmount } from '../values/salary.js';
import { compact, decodeEntities, stated } from '../values/text.js';
import { at, isObject, joined, listAt, parseJson, textAt } from './loose-json.js';
import { estimateWarning } from './pay-columns.js';

const MAX_DEPTH = 8;
const MAX_PLACES_SHOWN = 12;
const HOLDERS = ['@graph', 'itemListElement', 'item', 'mainEntity', 'jobs'];
/** Remote OK gives its own estimates as `baseSalary`, and stars them only in the text that follows the job's data. */
const STARRED_PAY = /^\s*💰 \$(\d+)k - \$\d+k\*\s*$/u;
const SECTIONS = { responsibilities: 'Responsibilities', qualifications: 'Qualifications' };

/** The JobPostings of a document: itself, or those in its graph or lists. */
export function jobPostingsIn(value: unknown, depth = 0): unknown[] {
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) return value.flatMap((item) => jobPostingsIn(item, depth + 1));
  if (!isObject(value)) return [];
  if (listAt(value, '@type').some((type) => /(?:^|[/:])JobPosting$/i.test(textAt(type) ?? '')))
    return [value];
  const jobs = HOLDERS.flatMap((name) => jobPostingsIn(value[name], depth + 1));
  const things = new Map(listAt(value, '@graph').map((thing) => [textAt(thing, '@id'), thing]));
  return jobs.map((job) => {
    const id = nameAt(job, 'hiringOrganization') ? undefined : textAt(job, 'hiringOrganization', '@id');
    return id && isObject(job) && things.has(id) ? { ...job, hiringOrganization: things.get(id) } : job;
  });
}

/** Nearly every property may be a text, or a thing with a name. */
function nameAt(value: unknown, ...path: string[]): string | undefined {
  const [thing] = listAt(value, ...path);
  return stated(textAt(thing) ?? textAt(thing, 'name') ?? textAt(thing, '@value'));
}

function namesAt(value: unknown, name: string): (string | undefined)[] {
  return listAt(value, name).map((thing) => nameAt(thing));
}

function placesOf(job: unknown): PostingValues {
  const places = listAt(job, 'jobLocation').map((place) => {
    const [address = place] = listAt(place, 'address');
    const town =
      textAt(address) ?? joined([nameAt(address, 'addressLocality'), nameAt(address, 'addressRegion')], ', ');
    const country = nameAt(address, 'addressCountry');
    return { town, country, text: joined([town, country], ', ') ?? nameAt(place) };
  });
  const isRemote = /telecommute|remote/i.test(joined(namesAt(job, 'jobLocationType')) ?? '');
  // Before `applicantLocationRequirements` existed, a remote job listed its countries as locations.
  const listed = isRemote && places.every(({ town }) => !town) ? places.map(({ country }) => country) : [];
  const countries = [...new Set(places.map(({ country }) => country))];
  return {
    location:
      places.length > MAX_PLACES_SHOWN && listed.length > 0
        ? undefined
        : joined(places.map(({ text }) => text)),
    country: countries.length === 1 ? countries[0] : undefined,
    hiresFrom:
      joined(namesAt(job, 'applicantLocationRequirements')) ??
      joined(listed.filter((country = '') => isCountryCode(country) || countriesNamed(country))),
    workplace: joined(namesAt(job, 'jobLocationType')),
  };
}

function payAt(job: unknown, property: string): PostingValues {
  const [pay] = listAt(job, property);
  const amount = isObject(at(pay, 'value')) ? at(pay, 'value') : pay;
  return {
    salary: textAt(amount, 'value') ?? textAt(amount),
    salaryMin: textAt(amount, 'minValue'),
    salaryMax: textAt(amount, 'maxValue'),
    salaryCurrency: textAt(pay, 'currency') ?? textAt(amount, 'currency') ?? textAt(job, 'salaryCurrency'),
    salaryPeriod: textAt(amount, 'unitText') ?? textAt(pay, 'unitText'),
  };
}

function payOf(job: unknown): Omit<Posting, 'row'> {
  const { salary, salaryMin, salaryMax } = payAt(job, 'estimatedSalary');
  const estimate = at(job, 'baseSalary') ? undefined : (salary ?? joined([salaryMin, salaryMax], ' - '));
  return {
    ...payAt(job, 'baseSalary'),
    ...(estimate && hasAmount(estimate) && { warnings: estimateWarning(estimate) }),
  };
}

function withStarredAsEstimate(job: unknown, starredThousands: string | undefined): unknown {
  const isStarred = starredThousands && payAt(job, 'baseSalary').salaryMin === `${starredThousands}000`;
  return isStarred && isObject(job) ? { ...job, baseSalary: null, estimatedSalary: job.baseSalary } : job;
}

function lettersOf(html: string): string {
  return compact(decodeEntities(html.replace(/<[^<>]*>/g, '')));
}

/** Some pages keep parts of the text in properties of their own, and others repeat them there. */
function descriptionOf(job: unknown): string | undefined {
  const main = nameAt(job, 'description');
  const sections = Object.entries(SECTIONS).flatMap(([name, heading]) => {
    const html = descriptionHtml(joined(namesAt(job, name), '\n') ?? '');
    const isNew = html && !lettersOf(descriptionHtml(main ?? '')).includes(lettersOf(html));
    return isNew ? `<h3>${heading}</h3>${html}` : [];
  });
  return sections.length > 0 ? descriptionHtml(main ?? '') + sections.join('') : main;
}

export function valuesOfJobPosting(job: unknown): Omit<Posting, 'row'> {
  return {
    id: textAt(listAt(job, 'identifier')[0], 'value') ?? textAt(job, 'identifier'),
    title: nameAt(job, 'title') ?? nameAt(job, 'name'),
    companyName: nameAt(job, 'hiringOrganization'),
    description: descriptionOf(job),
    applyUrl: textAt(job, 'url'),
    employmentType: joined(namesAt(job, 'employmentType'), ','),
    department: nameAt(job, 'employmentUnit') ?? nameAt(job, 'department'),
    skills: joined(namesAt(job, 'skills'), ','),
    postedAt: nameAt(job, 'datePosted'),
    closesOn: nameAt(job, 'validThrough'),
    ...placesOf(job),
    ...payOf(job),
  };
}

export function openJsonLd(jobs: unknown[], pageUrl?: string): Reading {
  return {
    format: 'json-ld',
    source: 'json-ld',
    *postings() {
      for (const [index, job] of jobs.entries()) {
        const values = valuesOfJobPosting(job);
        yield {
          row: index + 1,
          ...values,
          applyUrl: values.applyUrl ?? (jobs.length === 1 ? pageUrl : undefined),
        };
      }
    },
  };
}

export async function openPage(file: TextFile): Promise<Reading> {
  const blocks: { text: string; starred?: string }[] = [];
  let [isInBlock, pageUrl] = [false, undefined as string | undefined];
  const parser = new Parser({
    onopentag(tag, { type = '', rel, href, property, content }) {
      isInBlock = tag === 'script' && /ld\+json/i.test(type);
      if (isInBlock) blocks.push({ text: '' });
      if (rel === 'canonical') pageUrl = href;
      if (property === 'og:url') pageUrl ??= content;
    },
    ontext(text) {
      const block = blocks.at(-1);
      if (block && isInBlock) block.text += text;
      else if (block) block.starred ??= STARRED_PAY.exec(text)?.[1];
    },
    onclosetag: () => (isInBlock = false),
  });
  const isTooDeep = depthWatcher();
  for await (const chunk of file.chunks()) {
    if (isTooDeep(chunk)) throw unreadable('The page is broken: hundreds of its tags are never closed.');
    parser.write(chunk);
  }
  parser.end();

  const ofBlocks: unknown[][] = [];
  for (const block of blocks.filter(({ text }) => /JobPosting/i.test(text))) {
    const text = (block.text.includes('"') ? block.text : decodeEntities(block.text)).trimEnd();
    const json = text.slice(text.search(/[[{](?!CDATA)(?<!CDATA\[)/));
    const found = jobPostingsIn(
      await parseJson(json.replace(/(?:\/\/|\/\*)? ?(?:\]\]>|-->) ?(?:\*\/)?$|;$/, '')),
    );
    ofBlocks.push(found.map((job) => withStarredAsEstimate(job, block.starred)));
  }
  const jobs = ofBlocks.flat();
  if (jobs.length === 0)
    throw unreadable(
      "This is a web page without JobPosting data. Use the page of one job, or the address of the site's feed.",
    );
  return openJsonLd(jobs, pageUrl);
}
