import { publicJobPath, slugOf } from '../../../core/domain/job-links.js';
import type { Context } from '../../context.js';
import { isOpen } from './described-jobs.js';
import { elements, XML_DECLARATION } from './xml.js';

/** The protocol allows 50,000. Fewer are quicker to make, and leave room for parts that are fuller than others. */
export const URLS_PER_SITEMAP = 5000;

function document(root: string, entries: string[]): string {
  return `${XML_DECLARATION}<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('')}</${root}>\n`;
}

/** The open jobs whose id starts with `prefix`. So a job stays in its part while others come and go. */
export async function sitemapPart(context: Context, prefix: string): Promise<string> {
  const jobs = await context.db
    .selectFrom('jobs')
    .select(['id', 'title', 'updatedAt'])
    .where(isOpen(context))
    .where('id', '>=', prefix)
    .where('id', '<', `${prefix}g`)
    .orderBy('id')
    .execute();
  const pages = [
    ...(/^0*$/.test(prefix) ? [{ path: '/', lastmod: null }] : []),
    ...jobs.map(({ id, title, updatedAt }) => ({
      path: publicJobPath({ id, slug: slugOf(title) }),
      lastmod: updatedAt,
    })),
  ];
  return document(
    'urlset',
    pages.map(
      ({ path, lastmod }) => `<url>\n${elements({ loc: context.publicUrl + path, lastmod })}</url>\n`,
    ),
  );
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
