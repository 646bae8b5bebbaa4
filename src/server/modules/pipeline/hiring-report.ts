import { type SelectQueryBuilder, sql } from 'kysely';
import { MAX_STAGES } from '../../../core/contract/hiring-vocabulary.js';
import type { ParsedInput } from '../../../core/contract/route.js';
import type { HiringReport } from '../../../core/contract/schemas/pipeline.js';
import { addDays, dayIn, daysBetween } from '../../../core/domain/calendar.js';
import { searchKey } from '../../../core/domain/fold-text.js';
import { median } from '../../../core/domain/median.js';
import type { Context } from '../../context.js';
import type { Tables } from '../../platform/database/schema.js';
import { createPacer } from '../../platform/pacer.js';
import { sourceOfApplication } from '../applications/index.js';
import { type Employer, isManagedBy, readOwnSummary, readStagedJobs } from '../jobs/index.js';
import { siteNames } from '../sites/index.js';

const MAX_LISTED = 20;
const MAX_JOBS = 200;

type Cohort = SelectQueryBuilder<Tables, 'applications', object>;

function medianOfDays(days: number[]): number | null {
  const middle = median(days);
  return middle === null ? null : Math.round(middle * 10) / 10;
}

const IS_PRESENT = sql<boolean>`(left_at is null and withdrawn_at is null and closed_at is null)`;

async function stagesOf(context: Context, cohort: Cohort): Promise<HiringReport['stages']> {
  // Gathered into a row for each stage, as reading a row for each stay would hold up the server.
  const groups = await cohort
    .innerJoin('stageVisits', 'stageVisits.applicationId', 'applications.id')
    .select(({ fn }) => [
      'jobId',
      'stageVisits.stageId',
      'stageName',
      sql<string>`string_agg(application_id, ',')`.as('people'),
      sql<string | null>`string_agg(entered_at || ' ' || left_at, ',')`.as('endedStays'),
      fn.countAll<number>().filterWhere(IS_PRESENT).as('present'),
    ])
    .groupBy(['jobId', 'stageVisits.stageId', 'stageName'])
    .execute();
  const jobs = await readStagedJobs(
    context,
    groups.map(({ jobId }) => jobId),
  );
  const byName = new Map<
    string,
    { name: string; position: number; people: Set<string>; present: number; days: number[] }
  >();

  const pace = createPacer();
  for (const { jobId, stageId, stageName, people, endedStays, present } of groups) {
    await pace();
    const stages = jobs.get(jobId)?.stages ?? [];
    const index = stages.findIndex(({ id }) => id === stageId);
    const name = stages[index]?.name ?? stageName;
    const stage = byName.get(searchKey(name)) ?? {
      name,
      position: 0,
      people: new Set(),
      present: 0,
      days: [],
    };
    byName.set(searchKey(name), stage);
    stage.position = Math.max(stage.position, index < 0 ? MAX_STAGES : index);
    stage.present += present;
    for (const id of people.split(',')) stage.people.add(id);
    for (const stay of endedStays?.split(',') ?? [])
      stage.days.push(daysBetween(...(stay.split(' ') as [string, string])));
  }
  return [...byName.values()]
    .sort((a, b) => a.position - b.position || b.people.size - a.people.size)
    .map(({ name, people, present, days }) => ({
      name,
      reached: people.size,
      present,
      medianDays: medianOfDays(days),
    }));
}

/** Someone who withdrew and applied again is one candidate. */
const IS_NOT_REPLACED = sql<boolean>`(applications.withdrawn_at is null or not exists (
  select 1 from applications as later
  where later.user_id = applications.user_id and later.job_id = applications.job_id
    and later.id != applications.id and (later.withdrawn_at is null or later.created_at > applications.created_at)))`;

const IS_HIRE = sql<boolean>`(applications.status = 'accepted' and withdrawn_at is null)`;

async function sourcesOfHires(context: Context, cohort: Cohort): Promise<HiringReport['sources']> {
  const groups = await cohort
    .select(({ fn }) => [
      'source',
      'utmSource',
      'siteId',
      fn.countAll<number>().as('applications'),
      fn.countAll<number>().filterWhere(IS_HIRE).as('hires'),
    ])
    .groupBy(['source', 'utmSource', 'siteId'])
    .execute();
  const sites = await siteNames(context, [...new Set(groups.flatMap(({ siteId }) => siteId ?? []))]);
  const sources = new Map<string, HiringReport['sources'][number]>();
  for (const group of groups) {
    const source = sourceOfApplication(group, sites.find(({ id }) => id === group.siteId)?.name);
    const sum = sources.get(searchKey(source)) ?? { source, applications: 0, hires: 0 };
    sources.set(searchKey(source), {
      ...sum,
      applications: sum.applications + group.applications,
      hires: sum.hires + group.hires,
    });
  }
  return [...sources.values()].sort(
    (a, b) => b.hires - a.hires || b.applications - a.applications || a.source.localeCompare(b.source),
  );
}

/** Follows the applications that came in the period, to wherever they stand today. */
export async function readHiringReport(
  context: Context,
  employer: Employer,
  { days, jobId }: ParsedInput<'getHiringReport'>,
): Promise<HiringReport> {
  if (jobId) await readOwnSummary(context, employer, jobId);
  const ofPeriod = context.db
    .selectFrom('applications')
    .where(isManagedBy(employer, 'applications'))
    .where(IS_NOT_REPLACED)
    .where('applications.createdAt', '>=', addDays(dayIn(context.now(), 'UTC'), 1 - days));
  const cohort = jobId ? ofPeriod.where('jobId', '=', jobId) : ofPeriod;

  const sources = await sourcesOfHires(context, cohort);
  const hires = await cohort.select(['createdAt', 'movedAt', 'addedAs']).where(IS_HIRE).execute();
  const rejections = await cohort
    .select((eb) => ['rejectionReason as reason', eb.fn.countAll<number>().as('count')])
    .where('status', '=', 'rejected')
    .where('rejectionReason', 'is not', null)
    .where('userId', '!=', employer.userId)
    .groupBy('rejectionReason')
    .orderBy('count', 'desc')
    .orderBy('reason')
    .limit(MAX_LISTED)
    .$narrowType<{ reason: string }>()
    .execute();

  return {
    applications: sources.reduce((sum, { applications }) => sum + applications, 0),
    hires: hires.length,
    medianDaysToHire: medianOfDays(
      hires.flatMap(({ createdAt, movedAt, addedAs }) =>
        movedAt && addedAs !== 'imported' ? daysBetween(createdAt, movedAt) : [],
      ),
    ),
    stages: await stagesOf(context, cohort),
    sources: sources.slice(0, MAX_LISTED),
    rejections,
    jobs: await context.db
      .selectFrom('jobs')
      .select(['id', 'title'])
      .where('id', 'in', ofPeriod.select('jobId'))
      .orderBy('title')
      .limit(MAX_JOBS)
      .execute(),
  };
}
