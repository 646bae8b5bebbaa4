import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import type { ProcessRecord } from '../../../../core/contract/schemas/stages.js';
import { DAY_SECONDS, daysBetween } from '../../../../core/domain/calendar.js';
import { MIN_DUE_FOR_REPLY_RATE, replyRateOf } from '../../../../core/domain/decisions.js';
import { median } from '../../../../core/domain/median.js';
import { type Context, timestamp } from '../../../context.js';
import { toJson } from '../../../platform/database/json-column.js';
import type { Task } from '../../../platform/outbox/task.js';
import { saveProcessRecord } from '../../jobs/index.js';
import { dueStagePromises, MEASURED_DAYS } from './reply-rates.js';

async function recordOf(context: Context, jobId: string): Promise<ProcessRecord | null> {
  const finished = await context.db
    .selectFrom('applications')
    .select(['createdAt', 'movedAt'])
    .where('jobId', '=', jobId)
    .where('isSent', '=', 1)
    .where('status', 'in', ['accepted', 'rejected'])
    .whereRef('toldStatus', '=', 'status')
    .where('movedAt', '>', timestamp(context, -MEASURED_DAYS * DAY_SECONDS))
    .where(sql<boolean>`exists (select 1 from stage_visits where application_id = applications.id)`)
    .execute();
  if (finished.length < MIN_DUE_FOR_REPLY_RATE) return null;

  const promises = await dueStagePromises(context).where('jobId', '=', jobId).execute();
  const kept = promises.filter(({ answeredAt, dueAt }) => answeredAt && dueAt && answeredAt < dueAt);
  return {
    count: finished.length,
    medianDays: Math.max(
      1,
      Math.round(
        median(finished.map(({ createdAt, movedAt }) => daysBetween(createdAt, movedAt ?? createdAt))) ?? 0,
      ),
    ),
    keptPercent: replyRateOf({ due: promises.length, answered: kept.length }),
  };
}

/** Stores each active job's record, so that reading a job counts nothing. */
export const measureProcessesTask: Task = {
  kind: 'measure-processes',
  everySeconds: 3600,
  async run(context) {
    const visited = context.db
      .selectFrom('stageVisits')
      .innerJoin('applications', 'applications.id', 'applicationId')
      .select('jobId');
    const jobs = await context.db
      .selectFrom('jobs')
      .select('id')
      .where('status', '=', 'active')
      .where((eb) => eb('id', 'in', visited).or('processRecord', '!=', toJson(null)))
      .execute();
    for (const { id } of jobs) {
      await saveProcessRecord(context, id, await recordOf(context, id));
      await setImmediate();
    }
  },
};
