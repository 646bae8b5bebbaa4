import { sql } from 'kysely';
import { DEFAULT_REPLY_WITHIN_DAYS } from '../../../../core/contract/limits.js';
import type { Stage } from '../../../../core/contract/schemas/stages.js';
import { DAY_SECONDS } from '../../../../core/domain/calendar.js';
import { type Context, timestamp } from '../../../context.js';
import { setOf } from '../../../platform/database/text-filter.js';
import type { StagedJob } from '../../jobs/index.js';
import type { ApplicationRow } from '../tables.js';
import { deadlinesIn } from './deadlines.js';

/** A condition on `stageVisits`. A stay that the candidate never heard of promises nothing once it is over. */
export const IS_OPEN_PROMISE = sql<boolean>`stage_visits.due_at is not null and stage_visits.answered_at is null
  and (stage_visits.left_at is null or stage_visits.is_told = 1)`;

export async function leaveStage(tx: Context, applicationId: string, seq: number): Promise<void> {
  await tx.db
    .updateTable('stageVisits')
    .set({ leftAt: timestamp(tx), leftSeq: seq })
    .where('applicationId', '=', applicationId)
    .where('leftAt', 'is', null)
    .execute();
}

/** Ends the present stay by the event `seq`, and begins one in `stage`. */
export async function changeVisit(
  tx: Context,
  application: ApplicationRow,
  seq: number,
  job: StagedJob,
  stage: Stage | null,
): Promise<void> {
  const [applicationId, now] = [application.id, timestamp(tx)];
  if (application.stageId) await leaveStage(tx, applicationId, seq);
  if (!stage) return;
  // Nobody waits for an answer to an application that they don't know of.
  const promise = stage.days && application.isAware ? deadlinesIn(tx, stage.days, job.timeZone) : undefined;
  await tx.db
    .insertInto('stageVisits')
    .values({
      applicationId,
      seq,
      stageId: stage.id,
      stageName: stage.name,
      enteredAt: now,
      isTold: 0,
      ...promise,
    })
    .execute();
  const days = Math.max(stage.days ?? 0, job.replyWithinDays ?? DEFAULT_REPLY_WITHIN_DAYS);
  await keepActive(tx, applicationId, timestamp(tx, days * DAY_SECONDS));
}

/** Holds off the closing notice until then. */
export async function keepActive(tx: Context, applicationId: string, activeUntil: string): Promise<void> {
  await tx.db
    .updateTable('applications')
    .set({ activeUntil })
    .where('id', '=', applicationId)
    .where((eb) => eb('activeUntil', 'is', null).or('activeUntil', '<', activeUntil))
    .execute();
}

/** Puts the stays back as they were before the event `seq`, with their times and promises. */
export async function rollBackVisits(tx: Context, applicationId: string, seq: number): Promise<void> {
  await tx.db
    .deleteFrom('stageVisits')
    .where('applicationId', '=', applicationId)
    .where('seq', '>=', seq)
    .execute();
  await tx.db
    .updateTable('stageVisits')
    .set({ leftAt: null, leftSeq: null })
    .where('applicationId', '=', applicationId)
    .where('leftSeq', '>=', seq)
    .execute();
}

/** Call it when the candidate hears where they stand. That answers the stay which they left last, and each that they knew of. */
export async function noteVisitsTold(tx: Context, applicationId: string): Promise<void> {
  const own = tx.db.updateTable('stageVisits').where('applicationId', '=', applicationId);
  const lastLeft = sql<number>`(select max(left_seq) from stage_visits where application_id = ${applicationId})`;
  await own
    .set({ answeredAt: timestamp(tx) })
    .where('answeredAt', 'is', null)
    .where('leftAt', 'is not', null)
    .where((eb) => eb('isTold', '=', 1).or('leftSeq', '=', lastLeft))
    .execute();
  await own.set({ isTold: 1 }).where('leftAt', 'is', null).execute();
}

/** For an answer that moves nobody, such as an offer. */
export async function answerPresentVisit(tx: Context, applicationId: string): Promise<void> {
  await tx.db
    .updateTable('stageVisits')
    .set({ answeredAt: timestamp(tx) })
    .where('applicationId', '=', applicationId)
    .where('answeredAt', 'is', null)
    .where('leftAt', 'is', null)
    .execute();
}

export type OpenPromise = Pick<ApplicationRow, 'replyBy' | 'dueAt'>;

/** Each application's earliest promise of a stage that is still open. With `isTold`, only one that its sender knows of. */
export async function stagePromisesOf(
  context: Context,
  ids: string[],
  { isTold = false } = {},
): Promise<Map<string, OpenPromise>> {
  let open = context.db
    .selectFrom('stageVisits')
    .select(['applicationId', 'replyBy', 'dueAt'])
    .where('applicationId', 'in', setOf(context.engine, ids))
    .where(IS_OPEN_PROMISE)
    .orderBy('dueAt', 'desc')
    .$narrowType<OpenPromise>();
  if (isTold) open = open.where('isTold', '=', 1);
  return new Map((await open.execute()).map(({ applicationId, ...promise }) => [applicationId, promise]));
}
