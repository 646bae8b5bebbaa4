import { randomUUID } from 'node:crypto';
import type { Expression } from 'kysely';
import type { ProcessRecord, SentStages, Stage } from '../../../core/contract/schemas/stages.js';
import { announce, type Context } from '../../context.js';
import { fromJson, toJson } from '../../platform/database/json-column.js';
import { shared } from '../../platform/database/locking.js';
import { setOf } from '../../platform/database/text-filter.js';
import { notFound, requireVersion } from '../../refusal.js';
import type { Employer } from './access.js';
import type { JobRow } from './tables.js';
import { lockOwnJob } from './write-jobs.js';

/** What moving a job's applicants needs to know of it. */
export interface StagedJob extends Pick<
  JobRow,
  'id' | 'title' | 'timeZone' | 'replyWithinDays' | 'setupVersion'
> {
  companyName: string;
  stages: Stage[];
}

export function withStageIds(stages: SentStages): Stage[] {
  return stages.map(({ id = randomUUID(), ...stage }) => ({ id, ...stage }));
}

export async function readStagedJobs(context: Context, ids: string[]): Promise<Map<string, StagedJob>> {
  const rows = await context.db
    .selectFrom('jobs')
    .innerJoin('companies', 'companies.id', 'jobs.companyId')
    .select([
      'jobs.id',
      'title',
      'timeZone',
      'replyWithinDays',
      'setupVersion',
      'stages',
      'companies.name as companyName',
    ])
    .where('jobs.id', 'in', setOf(context.engine, [...new Set(ids)]))
    .execute();
  return new Map(rows.map((row) => [row.id, { ...row, stages: fromJson(row.stages) }]));
}

export async function readStagedJob(context: Context, id: string): Promise<StagedJob> {
  const job = (await readStagedJobs(context, [id])).get(id);
  if (!job) throw notFound('job');
  return job;
}

/** Keeps these jobs' stages as they are until the transaction ends. Call it before locking their applications. */
export async function holdStages(
  tx: Context,
  jobIds: Expression<{ jobId: string }> | string[],
): Promise<void> {
  await shared(
    tx,
    tx.db
      .selectFrom('jobs')
      .select('id')
      .where('id', 'in', jobIds as string[])
      .orderBy('id'),
  ).execute();
}

/** Locks a job for a change to its stages or team, which counts as made. */
export async function beginSetupChange(
  tx: Context,
  employer: Employer,
  id: string,
  ifVersion?: number,
): Promise<StagedJob> {
  await lockOwnJob(tx, employer, id);
  const job = await readStagedJob(tx, id);
  requireVersion("job's team or stages", job.setupVersion, ifVersion);
  await tx.db
    .updateTable('jobs')
    .set({ setupVersion: job.setupVersion + 1 })
    .where('id', '=', id)
    .execute();
  announce(tx, 'company.updated', { companyId: employer.companyId });
  return job;
}

export async function saveStages(tx: Context, id: string, stages: Stage[]): Promise<void> {
  await tx.db
    .updateTable('jobs')
    .set({ stages: toJson(stages) })
    .where('id', '=', id)
    .execute();
}

/** An unchanged record is not written, as every write to a job renews its boards. */
export async function saveProcessRecord(
  context: Context,
  id: string,
  record: ProcessRecord | null,
): Promise<void> {
  const processRecord = toJson(record);
  await context.db
    .updateTable('jobs')
    .set({ processRecord })
    .where('id', '=', id)
    .where('processRecord', '!=', processRecord)
    .execute();
}
