import { sql } from 'kysely';
import { DEFAULT_REPLY_WITHIN_DAYS } from '../../../../core/contract/limits.js';
import type { Stage } from '../../../../core/contract/schemas/stages.js';
import { DAY_SECONDS } from '../../../../core/domain/calendar.js';
import { type Context, timestamp } from '../../../context.js';
import { setOf } from '../../../platform/database/text-filter.js';
import { grouped, groupedAlike } from '../../../platform/grouping.js';
import { readStagedJob, type StagedJob } from '../../jobs/index.js';
import { idsOf } from '../history.js';
import type { ApplicationRow } from '../tables.js';
import { deadlinesIn } from './deadlines.js';

/** A condition on `stageVisits`. A stay that the candidate never heard of promises nothing once it is over. */
export const IS_OPEN_PROMISE = sql<boolean>`stage_visits.due_at is not null and stage_visits.answered_at is null
  and (stage_visits.left_at is null or stage_visits.is_told = 1)`;

/** An application, and the number of one of its events. */
interface AtEvent {
  application: ApplicationRow;
  seq: number;
}

export async function leaveStages(tx: Context, leavers: AtEvent[]): Promise<void> {
  for (const [leftSeq, group] of grouped(leavers, ({ seq }) => seq))
    await tx.db
      .updateTable('stageVisits')
      .set({ leftAt: timestamp(tx), leftSeq })
      .where('applicationId', 'in', idsOf(group))
      .where('leftAt', 'is', null)
      .execute();
}

/** Ends each present stay by the event `seq`, and begins one in `stage`. */
export async function changeVisits(
  tx: Context,
  changes: (AtEvent & { job: StagedJob; stage: Stage | null })[],
): Promise<void> {
  await leaveStages(
    tx,
    changes.filter(({ application }) => application.stageId),
  );
  const termsOf = ({ stage, job }: (typeof changes)[number]) => ({
    stage: stage && { id: stage.id, name: stage.name, days: stage.days },
    timeZone: job.timeZone,
    activeDays: Math.max(stage?.days ?? 0, job.replyWithinDays ?? DEFAULT_REPLY_WITHIN_DAYS),
  });
  for (const [{ stage, timeZone, activeDays }, group] of groupedAlike(changes, termsOf)) {
    if (!stage) continue;
    const stay = { stageId: stage.id, stageName: stage.name, enteredAt: timestamp(tx), isTold: 0 };
    const promise = stage.days ? deadlinesIn(tx, stage.days, timeZone) : undefined;
    // Nobody waits for an answer to an application that they don't know of.
    const visits = group.map(({ application: { id, isAware }, seq }) => ({
      ...stay,
      ...(isAware ? promise : undefined),
      applicationId: id,
      seq,
    }));
    await tx.db.insertInto('stageVisits').values(visits).execute();
    await keepActive(tx, idsOf(group), timestamp(tx, activeDays * DAY_SECONDS));
  }
}

/** Starts the promise of the present stay, for someone who has only now heard of their application. */
export async function promisePresentVisit(
  tx: Context,
  { id, jobId, stageId }: ApplicationRow,
): Promise<void> {
  if (!stageId) return;
  const { stages, timeZone } = await readStagedJob(tx, jobId);
  const days = stages.find((stage) => stage.id === stageId)?.days;
  if (!days) return;
  await tx.db
    .updateTable('stageVisits')
    .set(deadlinesIn(tx, days, timeZone))
    .where('applicationId', '=', id)
    .where('leftAt', 'is', null)
    .where('dueAt', 'is', null)
    .execute();
  await keepActive(tx, [id], timestamp(tx, days * DAY_SECONDS));
}

/** Holds off the closing notice until then. */
export async function keepActive(tx: Context, applicationIds: string[], activeUntil: string): Promise<void> {
  await tx.db
    .updateTable('applications')
    .set({ activeUntil })
    .where('id', 'in', applicationIds)
    .where((eb) => eb('activeUntil', 'is', null).or('activeUntil', '<', activeUntil))
    .execute();
}

/** Puts the stays back as they were before the event `seq`, with their times and promises. */
export async function rollBackVisits(tx: Context, undone: AtEvent[]): Promise<void> {
  for (const [seq, group] of grouped(undone, (one) => one.seq)) {
    const ids = idsOf(group);
    await tx.db.deleteFrom('stageVisits').where('applicationId', 'in', ids).where('seq', '>=', seq).execute();
    await tx.db
      .updateTable('stageVisits')
      .set({ leftAt: null, leftSeq: null })
      .where('applicationId', 'in', ids)
      .where('leftSeq', '>=', seq)
      .execute();
  }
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
