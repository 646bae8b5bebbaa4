import { valuesOfJobPosting } from '../json-ld.js';
import { at, isObject, joined, listAt, textAt } from '../loose-json.js';
import { type HiringSystem, isSet, placeAt, type SystemPosting } from './system.js';

/** Temporary remote work is no workplace. */
const WORKPLACES: Record<string, string> = { fully: 'remote', hybrid: 'hybrid', none: 'on-site' };

const includedOfReply = new WeakMap<object, Map<string, unknown>>();

function keyOf(item: unknown): string {
  return `${textAt(item, 'type')} ${textAt(item, 'id')}`;
}

/** The attributes of a job's places or department. A reply holds them only where they were asked for with `include`. */
function related(job: unknown, reply: unknown, name: string): unknown[] {
  if (!isObject(reply)) return [];
  const included =
    includedOfReply.get(reply) ?? new Map(listAt(reply, 'included').map((item) => [keyOf(item), item]));
  includedOfReply.set(reply, included);
  return listAt(job, 'relationships', name, 'data').map((one) => at(included.get(keyOf(one)), 'attributes'));
}

function postingOfApi(job: unknown, reply: unknown): SystemPosting {
  const text = (name: string): string | undefined => textAt(job, 'attributes', name);
  const places = ['locations', 'location'].flatMap((name) => related(job, reply, name));
  const isPublic = !isSet(job, 'attributes', 'internal') && text('status') !== 'unlisted';
  return {
    skip: isPublic ? undefined : 'It is internal or unlisted at Teamtailor.',
    id: textAt(job, 'id'),
    title: text('title'),
    companyName: text('company-name'),
    description: text('body') ?? text('pitch'),
    applyUrl: text('external-application-url') ?? textAt(job, 'links', 'careersite-job-url'),
    department: textAt(related(job, reply, 'department')[0], 'name'),
    location: joined(places.map((place) => placeAt(place, 'city', 'country'))),
    usualWorkplace: WORKPLACES[text('remote-status') ?? ''],
    employmentType: text('employment-type'),
    salaryMin: text('min-salary'),
    salaryMax: text('max-salary'),
    salaryCurrency: text('currency'),
    salaryPeriod: text('salary-time-unit'),
    skills: joined(listAt(job, 'attributes', 'tags').map((tag) => textAt(tag))),
    status: text('status'),
    postedAt: text('created-at'),
    closesOn: text('end-date'),
  };
}

function isFromApi(job: unknown): boolean {
  return at(job, 'links', 'careersite-job-url') !== undefined;
}

/** A careers page leads to the RSS feed, which alone has workplaces and departments. This reads `jobs.json`, and a saved reply of the API. */
export const teamtailor: HiringSystem = {
  feedAt: (url) =>
    /^(?!www\.|app\.|api\.)[\w-]+(?:\.na)?\.teamtailor\.com$/.test(url.host) &&
    /^\/(?:jobs\/?)?$/.test(url.pathname)
      ? { url: `https://${url.host}/jobs.rss` }
      : undefined,
  recognizes: (job) => at(job, '_jobposting') !== undefined || isFromApi(job),
  wasTableRow: isFromApi,
  nextPage(reply) {
    const url = textAt(reply, 'next_url');
    return url ? { url } : undefined;
  },
  read(job, reply) {
    if (isFromApi(job)) return postingOfApi(job, reply);
    const posting = valuesOfJobPosting(at(job, '_jobposting'));
    return {
      ...posting,
      id: textAt(job, 'id'),
      title: textAt(job, 'title'),
      companyName: posting.companyName ?? textAt(reply, 'title'),
      description: textAt(job, 'content_html') ?? posting.description,
      applyUrl: textAt(job, 'url'),
      postedAt: textAt(job, 'date_published') ?? posting.postedAt,
    };
  },
};
