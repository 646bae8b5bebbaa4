import { type RawBuilder, type SelectQueryBuilder, sql, type SqlBool } from 'kysely';
import type { Insights } from '../../../../core/contract/schemas/insights.js';
import { DAY_SECONDS } from '../../../../core/domain/calendar.js';
import { replyRateOf } from '../../../../core/domain/decisions.js';
import { aside, type Context, timestamp } from '../../../context.js';
import type { Tables } from '../../../platform/database/schema.js';
import type { Task } from '../../../platform/outbox/task.js';
import { saveReplyRate, type Viewer } from '../../companies/index.js';
import { isManagedBy } from '../../jobs/index.js';

/** Only the last year counts, so that a company can improve its reply rate. */
export const MEASURED_DAYS = 365;

type Replies = Insights['replies'];

interface DuePromise {
  companyId: string;
  jobId: string;
  dueAt: string | null;
  answeredAt: string | null;
}

function cameDue(context: Context, dueAt: string): RawBuilder<SqlBool> {
  const due = sql.ref(dueAt);
  return sql`${due} <= ${timestamp(context)} and ${due} > ${timestamp(context, -MEASURED_DAYS * DAY_SECONDS)}
    and (withdrawn_at is null or withdrawn_at >= ${due})`;
}

/** A stay that began and ended in time without the candidate's hearing of either counts neither way. */
export function dueStagePromises(
  context: Context,
): SelectQueryBuilder<Tables, 'applications' | 'stageVisits', DuePromise> {
  return context.db
    .selectFrom('stageVisits')
    .innerJoin('applications', 'applications.id', 'applicationId')
    .select(['companyId', 'jobId', 'stageVisits.dueAt', 'stageVisits.answeredAt'])
    .where(cameDue(context, 'stageVisits.dueAt'))
    .where(
      sql<boolean>`(is_told = 1 or stage_visits.answered_at is not null or left_at is null or left_at >= stage_visits.due_at)`,
    );
}

/** By company. An application that was withdrawn before a reply was due doesn't count. */
function countReplies(context: Context, viewer?: Viewer): Promise<(Replies & { companyId: string })[]> {
  const isCounted = viewer ? isManagedBy(viewer, 'applications') : sql<boolean>`true`;
  const firstAnswers = context.db
    .selectFrom('applications')
    .select(['companyId', 'jobId', 'dueAt', 'answeredAt'])
    .where(cameDue(context, 'dueAt'))
    .where('isSent', '=', 1)
    .where(isCounted);
  return context.db
    .selectFrom(dueStagePromises(context).where(isCounted).unionAll(firstAnswers).as('promises'))
    .select(({ fn }) => [
      'companyId',
      fn.countAll<number>().as('due'),
      fn.countAll<number>().filterWhereRef('answeredAt', '<', 'dueAt').as('answered'),
    ])
    .groupBy('companyId')
    .execute();
}

export async function repliesOf(context: Context, viewer: Viewer): Promise<Replies> {
  const [{ due, answered } = { due: 0, answered: 0 }] = await countReplies(context, viewer);
  return { due, answered };
}

/** Stores each company's rate, so that reading a job counts nothing. */
export const measureReplyRatesTask: Task = {
  kind: 'measure-reply-rates',
  everySeconds: 3600,
  async run(context) {
    const replies = await countReplies(aside(context));
    const rows = await context.db.selectFrom('replyRates').selectAll().execute();
    const measured = new Map(replies.map((counts) => [counts.companyId, replyRateOf(counts)]));
    const stored = new Map(rows.map(({ companyId, percent }) => [companyId, percent]));

    for (const companyId of new Set([...measured.keys(), ...stored.keys()])) {
      const percent = measured.get(companyId) ?? null;
      if (percent !== (stored.get(companyId) ?? null)) await saveReplyRate(context, companyId, percent);
    }
  },
};
