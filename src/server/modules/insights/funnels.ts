import { sql } from 'kysely';
import type { Funnel, Insights } from '../../../core/contract/schemas/insights.js';
import { addDays, dayIn } from '../../../core/domain/calendar.js';
import type { Context } from '../../context.js';
import { type Employer, isManagedBy, readSummaries } from '../jobs/index.js';
import { siteNames } from '../sites/index.js';

const MAX_LISTED = 20;
const NOTHING: Funnel = { views: 0, applications: 0, decisions: 0 };

interface Period {
  employer: Employer;
  firstDay: string;
}

function sum(left: Funnel, right: Funnel): Funnel {
  return {
    views: left.views + right.views,
    applications: left.applications + right.applications,
    decisions: left.decisions + right.decisions,
  };
}

/** The busiest first. The marketplace itself is the site with the empty key. */
async function funnelsBy(
  context: Context,
  { employer, firstDay }: Period,
  column: 'day' | 'jobId' | 'siteId',
): Promise<[key: string, Funnel][]> {
  const keyOf = (value: unknown) => sql<string>`coalesce(${value}, '')`.as('bucket');
  const viewed = await context.db
    .selectFrom('jobViews')
    .innerJoin('jobs', 'jobs.id', 'jobId')
    .select((eb) => [keyOf(sql.ref(column)), eb.fn.sum<number>('views').as('views')])
    .where(isManagedBy(employer, 'jobs'))
    .where('day', '>=', firstDay)
    .groupBy('bucket')
    .execute();
  const applied = await context.db
    .selectFrom('applications')
    .select((eb) => [
      keyOf(column === 'day' ? sql`substr(created_at, 1, 10)` : sql.ref(column)),
      eb.fn.countAll<number>().as('applications'),
      eb.fn.countAll<number>().filterWhere('status', 'in', ['accepted', 'rejected']).as('decisions'),
    ])
    .where(isManagedBy(employer, 'applications'))
    .where('createdAt', '>=', firstDay)
    .where('isSent', '=', 1)
    .where('withdrawnAt', 'is', null)
    .groupBy('bucket')
    .execute();

  const funnels = new Map<string, Funnel>();
  for (const { bucket, ...counts } of [...viewed, ...applied])
    funnels.set(bucket, { ...NOTHING, ...funnels.get(bucket), ...counts });
  return [...funnels].sort(([, a], [, b]) => b.applications - a.applications || b.views - a.views);
}

function broughtToOthers(context: Context, { employer, firstDay }: Period): Promise<Insights['forOthers']> {
  return context.db
    .selectFrom('sites')
    .innerJoin('applications', 'applications.siteId', 'sites.id')
    .select((eb) => ['sites.id', 'sites.name', eb.fn.countAll<number>().as('applications')])
    .where('sites.companyId', '=', employer.companyId)
    .where('applications.companyId', '!=', employer.companyId)
    .where('applications.createdAt', '>=', firstDay)
    .where('withdrawnAt', 'is', null)
    .groupBy(['sites.id', 'sites.name'])
    .orderBy('sites.name')
    .execute();
}

function sourcesOf(context: Context, { employer, firstDay }: Period): Promise<Insights['sources']> {
  return context.db
    .selectFrom('applications')
    .select((eb) => ['utmSource', eb.fn.countAll<number>().as('applications')])
    .where(isManagedBy(employer, 'applications'))
    .where('createdAt', '>=', firstDay)
    .where('withdrawnAt', 'is', null)
    .where('utmSource', 'is not', null)
    .groupBy('utmSource')
    .orderBy((eb) => eb.fn.countAll(), 'desc')
    .limit(MAX_LISTED)
    .$narrowType<{ utmSource: string }>()
    .execute();
}

export async function readFunnels(
  context: Context,
  employer: Employer,
  dayCount: number,
): Promise<Omit<Insights, 'waiting' | 'replies'>> {
  const period = { employer, firstDay: addDays(dayIn(context.now(), 'UTC'), 1 - dayCount) };
  const byDay = new Map(await funnelsBy(context, period, 'day'));
  const byJob = (await funnelsBy(context, period, 'jobId')).slice(0, MAX_LISTED);
  const bySite = (await funnelsBy(context, period, 'siteId')).slice(0, MAX_LISTED);
  const jobs = await readSummaries(
    context,
    byJob.map(([id]) => id),
  );
  const sites = await siteNames(
    context,
    bySite.map(([id]) => id),
  );

  return {
    total: [...byDay.values()].reduce(sum, NOTHING),
    days: Array.from({ length: dayCount }, (_, offset) => {
      const day = addDays(period.firstDay, offset);
      return { day, ...NOTHING, ...byDay.get(day) };
    }),
    jobs: byJob.map(([id, funnel]) => ({ id, title: jobs.get(id)?.title ?? '', ...funnel })),
    sites: bySite.map(([siteId, funnel]) => ({
      id: null,
      name: null,
      ...sites.find(({ id }) => id === siteId),
      ...funnel,
    })),
    forOthers: employer.isAdmin ? await broughtToOthers(context, period) : [],
    sources: await sourcesOf(context, period),
  };
}
