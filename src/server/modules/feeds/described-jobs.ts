import { setImmediate } from 'node:timers/promises';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import { type Context, timestamp } from '../../context.js';
import type { Tables } from '../../platform/database/schema.js';
import { selectSummaries, summaryOf } from '../jobs/index.js';

const PAGE_SIZE = 100;

export type DescribedJob = JobSummary & { description: string };
export type JobCondition = (eb: ExpressionBuilder<Tables, 'jobs'>) => Expression<SqlBool>;

export function isOpen(context: Context): JobCondition {
  return (eb) =>
    eb.and([
      eb('jobs.status', '=', 'active'),
      eb('jobs.isGeneral', '=', 0),
      eb('jobs.isUnlisted', '=', 0),
      eb('jobs.closesAt', 'is', null).or('jobs.closesAt', '>', timestamp(context)),
      eb('jobs.suspendedAt', 'is', null),
      eb('jobs.awaitsApproval', '=', 0),
      eb(
        'jobs.companyId',
        'not in',
        eb.selectFrom('companies').select('companies.id').where('jobsHold', 'is not', null),
      ),
    ]);
}

/** In the order of `ids`. */
export async function readDescribedJobs(context: Context, ids: string[]): Promise<DescribedJob[]> {
  if (ids.length === 0) return [];
  const rows = await selectSummaries(context)
    .select('jobs.description')
    .where('jobs.id', 'in', ids)
    .execute();
  const jobs = new Map(
    rows.map((row) => [row.id, { ...summaryOf(context, row), description: row.description }]),
  );
  return ids.flatMap((id) => jobs.get(id) ?? []);
}

/** Every job that meets the condition, a page at a time, with a turn for other requests in between. */
export async function* describedJobs(
  context: Context,
  condition: JobCondition,
): AsyncGenerator<DescribedJob[]> {
  // The ids are fixed first, so that jobs posted meanwhile shift nothing.
  const rows = await context.db
    .selectFrom('jobs')
    .select('id')
    .where(condition)
    // Whatever reads it would take it for a vacancy.
    .where('isGeneral', '=', 0)
    .where('isDraft', '=', 0)
    .orderBy('postedAt', 'desc')
    .orderBy('id')
    .execute();
  for (let start = 0; start < rows.length; start += PAGE_SIZE) {
    await setImmediate();
    yield await readDescribedJobs(
      context,
      rows.slice(start, start + PAGE_SIZE).map(({ id }) => id),
    );
  }
}
