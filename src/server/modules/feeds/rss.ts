import type { JobSearch } from '../../../core/contract/schemas/search.js';
import { publicJobPath } from '../../../core/domain/job-links.js';
import { listUrlOf } from '../../../core/domain/job-url.js';
import type { Context } from '../../context.js';
import { brandOf } from '../../platform/brand.js';
import { publicImageUrl } from '../files/index.js';
import { jobAddresses, searchJobs } from '../jobs/index.js';
import type { SiteScope } from '../sites/index.js';
import { type DescribedJob, readDescribedJobs } from './described-jobs.js';
import { elements, escapeXml, XML_DECLARATION } from './xml.js';

const NAMESPACES =
  'xmlns:atom="http://www.w3.org/2005/Atom" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:job="urn:farhire:job:1"';

function itemOf(job: DescribedJob, link: string): string {
  const content = elements({
    title: job.title,
    link,
    pubDate: new Date(job.postedAt).toUTCString(),
    'dc:creator': job.companyName,
    description: job.description,
    'job:company': job.companyName,
    'job:department': job.department,
    'job:location': job.location,
    'job:workplace': job.workplace,
    'job:employmentType': job.employmentType,
    'job:hiresFrom': [job.hiresFrom ?? []].flat().join(' | '),
    'job:salaryMin': job.salary?.min,
    'job:salaryMax': job.salary?.max,
    'job:salaryCurrency': job.salary?.currency,
    'job:salaryPeriod': job.salary?.period,
    'job:skills': job.skills.join(', '),
    'job:closesOn': job.closesOn,
  });
  const categories = job.skills.map((category) => elements({ category })).join('');
  // The link follows the title, so it can't be the id.
  return `<item>\n<guid isPermaLink="false">${job.id}</guid>\n${content}${categories}</item>\n`;
}

async function publisherOf(
  context: Context,
  site: SiteScope | null,
): Promise<{ title: string; link: string; logoUrl?: string | null }> {
  const brand = await brandOf(context);
  const link = site?.jobUrl ? listUrlOf(site.jobUrl) : `${context.publicUrl}/`;
  if (!site?.listedCompanyId) return { title: `Jobs on ${brand.name}`, link, logoUrl: brand.logoUrl };
  const { name, logoFileId } = await context.db
    .selectFrom('companies')
    .select(['name', 'logoFileId'])
    .where('id', '=', site.listedCompanyId)
    .executeTakeFirstOrThrow();
  return { title: `Jobs at ${name}`, link, logoUrl: logoFileId && publicImageUrl(context, logoFileId) };
}

/** One page of a search, over the marketplace or what a site lists. `path` is the feed's own, with its query. */
export async function rssFeed(
  context: Context,
  search: JobSearch,
  path: string,
  site: SiteScope | null,
): Promise<string> {
  const found = await searchJobs(context, search, site);
  const jobs = await readDescribedJobs(
    context,
    found.jobs.map(({ id }) => id),
  );
  const self = new URL(path, context.publicUrl);
  const next = new URL(self);
  next.searchParams.set('lastKey', found.lastKey ?? '');
  const link = (rel: string, url: URL): string =>
    `<atom:link rel="${rel}" type="application/rss+xml" href="${escapeXml(url.href)}"/>\n`;
  const query = search.query?.trim();
  const { logoUrl, ...publisher } = await publisherOf(context, site);
  const channel = { ...publisher, title: publisher.title + (query ? `: ${query}` : '') };
  const linkOf = site && (await jobAddresses(context, jobs, site.id));

  return [
    XML_DECLARATION,
    `<rss version="2.0" ${NAMESPACES}>\n<channel>\n`,
    elements({
      ...channel,
      description: query ? `Open jobs that match "${query}"` : 'The newest open jobs',
    }),
    logoUrl ? `<image>\n${elements({ url: logoUrl, ...channel })}</image>\n` : '',
    link('self', self),
    found.lastKey ? link('next', next) : '',
    ...jobs.map((job) => itemOf(job, linkOf?.(job) ?? context.publicUrl + publicJobPath(job))),
    '</channel>\n</rss>\n',
  ].join('');
}
