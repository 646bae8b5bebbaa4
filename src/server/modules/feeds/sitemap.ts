import { setImmediate } from 'node:timers/promises';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import { publicJobPath, slugOf } from '../../../core/domain/job-links.js';
import { fillJobUrl } from '../../../core/domain/job-url.js';
import type { Context } from '../../context.js';
import { Refusal } from '../../refusal.js';
import { isListed, jobAddresses, readSummaries } from '../jobs/index.js';
import { indexedPaths } from '../pages/index.js';
import { type SiteScope, sitesWithJobUrl } from '../sites/index.js';
import { isOpen } from './described-jobs.js';
import { elements, XML_DECLARATION } from './xml.js';

const MOST_URLS_ALLOWED = 50_000;
const JOBS_AT_ONCE = 500;

/** Fewer than the protocol allows are quicker to make, and leave room for parts that are fuller than others. */
export const URLS_PER_SITEMAP = 5000;

function document(root: string, entries: string[]): string {
  return `${XML_DECLARATION}<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('')}</${root}>\n`;
}

function urlSet(pages: { loc: string; lastmod?: string }[]): string {
  return document(
    'urlset',
    pages.map((page) => `<url>\n${elements(page)}</url>\n`),
  );
}

/** With a turn for other requests between the batches. */
async function* summariesOf(context: Context, rows: { id: string }[]): AsyncGenerator<JobSummary[]> {
  for (let start = 0; start < rows.length; start += JOBS_AT_ONCE) {
    await setImmediate();
    const ids = rows.slice(start, start + JOBS_AT_ONCE).map(({ id }) => id);
    const jobs = await readSummaries(context, ids);
    yield ids.flatMap((id) => jobs.get(id) ?? []);
  }
}

/** A sitemap names only canonical addresses, so the marketplace's leaves these jobs to their companies' sites. */
async function idsShownElsewhere(
  context: Context,
  rows: { id: string; companyId: string }[],
): Promise<Set<string>> {
  const companyIds = new Set((await sitesWithJobUrl(context)).map(({ companyId }) => companyId));
  const ids = new Set<string>();
  for await (const jobs of summariesOf(
    context,
    rows.filter(({ companyId }) => companyIds.has(companyId)),
  )) {
    const addressOf = await jobAddresses(context, jobs);
    for (const job of jobs) if (addressOf(job) !== context.publicUrl + publicJobPath(job)) ids.add(job.id);
  }
  return ids;
}

/** The open jobs whose id starts with `prefix`. So a job stays in its part while others come and go. */
export async function sitemapPart(context: Context, prefix: string): Promise<string> {
  const jobs = await context.db
    .selectFrom('jobs')
    .select(['id', 'companyId', 'title', 'updatedAt'])
    .where(isOpen(context))
    .where('id', '>=', prefix)
    .where('id', '<', `${prefix}g`)
    .orderBy('id')
    .execute();
  const elsewhere = await idsShownElsewhere(context, jobs);
  return urlSet([
    ...(/^0*$/.test(prefix)
      ? (await indexedPaths(context))
          .slice(0, MOST_URLS_ALLOWED / 2)
          .map((path) => ({ loc: context.publicUrl + path }))
      : []),
    ...jobs
      .filter(({ id }) => !elsewhere.has(id))
      .map(({ id, title, updatedAt }) => ({
        loc: context.publicUrl + publicJobPath({ id, slug: slugOf(title) }),
        lastmod: updatedAt,
      })),
  ]);
}

/** The open jobs of a site's own company that the site lists, at their addresses there. */
export async function siteSitemap(context: Context, site: SiteScope): Promise<string> {
  const { jobUrl } = site;
  if (!jobUrl)
    throw new Refusal(
      'not_found',
      'This site has no sitemap, because it has no address for its jobs. Add one under Sites in the dashboard.',
    );
  const rows = await context.db
    .selectFrom('jobs')
    .select('id')
    .where('companyId', '=', site.companyId)
    .where(isOpen(context))
    .orderBy('postedAt', 'desc')
    .orderBy('id')
    .execute();
  const pages = [];
  for await (const jobs of summariesOf(context, rows)) {
    const listed = jobs.filter((job) => isListed(site, job));
    pages.push(...listed.map((job) => ({ loc: fillJobUrl(jobUrl, job), lastmod: job.updatedAt })));
    if (pages.length >= MOST_URLS_ALLOWED) break;
  }
  return urlSet(pages.slice(0, MOST_URLS_ALLOWED));
}

/** Every page, or where there are too many, an index of 16 or 256 parts. */
export async function sitemap(context: Context): Promise<string> {
  const { count } = await context.db
    .selectFrom('jobs')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where(isOpen(context))
    .executeTakeFirstOrThrow();
  if (count < URLS_PER_SITEMAP) return sitemapPart(context, '');
  const digits = count > 16 * URLS_PER_SITEMAP ? 2 : 1;
  const prefixes = Array.from({ length: 16 ** digits }, (_, index) =>
    index.toString(16).padStart(digits, '0'),
  );
  return document(
    'sitemapindex',
    prefixes.map(
      (prefix) => `<sitemap>\n${elements({ loc: `${context.publicUrl}/sitemap-${prefix}.xml` })}</sitemap>\n`,
    ),
  );
}
