import type { Context } from '../../context.js';

export interface SourceCount {
  siteId: string | null;
  utmSource: string | null;
  count: number;
}

/** Counts are all that a site's owner may know of applications to other companies' jobs. Largest first. */
export async function countBySiteAndSource(context: Context, siteIds: string[]): Promise<SourceCount[]> {
  if (siteIds.length === 0) return [];
  return context.db
    .selectFrom('applications')
    .select((eb) => ['siteId', 'utmSource', eb.fn.countAll<number>().as('count')])
    .where('siteId', 'in', siteIds)
    .groupBy(['siteId', 'utmSource'])
    .orderBy('count', 'desc')
    .execute();
}
