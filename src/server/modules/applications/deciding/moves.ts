import { randomUUID } from 'node:crypto';
import { type Expression, type SelectQueryBuilder, sql, type SqlBool } from 'kysely';
import { UNDO_SECONDS } from '../../../../core/contract/limits.js';
import type { Stage } from '../../../../core/contract/schemas/stages.js';
import type { ApplicationStatus } from '../../../../core/contract/vocabulary.js';
import { type Context, timestamp } from '../../../context.js';
import { locked } from '../../../platform/database/locking.js';
import type { Tables } from '../../../platform/database/schema.js';
import { unindexed } from '../../../platform/database/unindexed.js';
import { grouped, groupedAlike, inBatches } from '../../../platform/grouping.js';
import { enqueueEach } from '../../../platform/outbox/task.js';
import { type Employer, holdStages, isManagedBy, type StagedJob } from '../../jobs/index.js';
import { queueWebhooks } from '../../webhooks/index.js';
import { idsOf, type NewEvent, recordEvents, WRITTEN_AT_ONCE } from '../history.js';
import { changeVisits } from '../promise/stage-visits.js';
import type { ApplicationRow, EventRow } from '../tables.js';
import { only } from '../views.js';
import { tellDecisionTask } from './tell-decision.js';

/** Where an applicant stands. */
export interface Place {
  status: ApplicationStatus;
  stage: Stage | null;
}

export type MoveDetails = Pick<EventRow, 'actorId' | 'decisionId' | 'message' | 'hasOwnMessage' | 'isSilent'>;

/** For a move that is nobody's news, and is not offered to be undone. */
export function quietly(actorId: string | null): MoveDetails {
  return { actorId, decisionId: randomUUID(), message: null, hasOwnMessage: 0, isSilent: 1 };
}

/** The shortlist begins at the job's first stage. */
export function placeOf(status: ApplicationStatus, { stages }: StagedJob): Place {
  return { status, stage: (status === 'shortlisted' && stages[0]) || null };
}

/** The application is locked. */
export interface Placing {
  application: ApplicationRow;
  to: Place;
  details: MoveDetails;
}

export interface Move extends Placing {
  job: StagedJob;
  reason?: string;
}

/** Writes each new place and its event, which is mailed after the time to undo. Returns them with the events' numbers. */
export async function recordMoves<Given extends Placing & { columns: Partial<ApplicationRow> }>(
  tx: Context,
  placings: Given[],
): Promise<(Given & { seq: number })[]> {
  if (placings.length === 0) return [];
  const columnsOf = ({ to, columns }: Given) => ({
    status: to.status,
    stageId: to.stage?.id ?? null,
    ...columns,
  });
  for (const [columns, group] of groupedAlike(placings, columnsOf))
    await tx.db.updateTable('applications').set(columns).where('id', 'in', idsOf(group)).execute();

  const eventOf = ({ to: { status, stage }, details }: Given): NewEvent => ({
    ...details,
    event: status,
    stageId: stage?.id ?? null,
    stageName: stage?.name,
    isTold: false,
  });
  const recorded = await recordEvents(
    tx,
    placings.map((placing) => ({ ...placing, event: eventOf(placing) })),
  );
  for (const [companyId, group] of grouped(
    recorded.filter(changesStage),
    (one) => one.application.companyId,
  )) {
    const events = group.map(({ application: { id, jobId, siteId, stageId }, to, seq }) => ({
      ...{ id, jobId, siteId, status: to.status, seq },
      ...{ stageId: to.stage?.id ?? null, previousStageId: stageId },
    }));
    await queueWebhooks(tx, companyId, 'application.stage_changed', ...events);
  }
  const news = recorded.flatMap(({ application, details, seq }) =>
    details.isSilent ? [] : { applicationId: application.id, seq },
  );
  await enqueueEach(tx, tellDecisionTask, news, { delaySeconds: UNDO_SECONDS });
  return recorded;
}

function changesStage({ application, to }: Placing): boolean {
  return (to.stage?.id ?? null) !== application.stageId;
}

function datesOf(tx: Context, move: Move): Partial<ApplicationRow> {
  const { application, to, reason } = move;
  if (to.status === application.status && !changesStage(move)) return {};
  return { movedAt: timestamp(tx), ...(to.status === 'rejected' && { rejectionReason: reason || null }) };
}

/** Returns the applications as they then are. */
export async function moveEach(context: Context, moves: Move[]): Promise<ApplicationRow[]> {
  // An undo restores `movedAt` from the event, so the two must have one time.
  const now = context.now();
  const tx = { ...context, now: () => now };
  const dated = moves.map((move) => ({ ...move, stage: move.to.stage, columns: datesOf(tx, move) }));
  for (const batch of inBatches(dated, WRITTEN_AT_ONCE))
    await changeVisits(tx, (await recordMoves(tx, batch)).filter(changesStage));
  return dated.map(({ application, to, columns }) => ({
    ...application,
    status: to.status,
    stageId: to.stage?.id ?? null,
    ...columns,
  }));
}

export async function move(
  tx: Context,
  application: ApplicationRow,
  job: StagedJob,
  to: Place,
  details: MoveDetails,
): Promise<ApplicationRow> {
  return only(await moveEach(tx, [{ application, job, to, details }]));
}

export function managedAmong(
  context: Context,
  employer: Employer,
  ids: string[],
): SelectQueryBuilder<Tables, 'applications', object> {
  return context.db
    .selectFrom('applications')
    .where(unindexed(isManagedBy(employer, 'applications')))
    .where('id', 'in', ids);
}

/** Locks those of these applications that the employer manages, and keeps their jobs' stages as they are. */
export async function lockToMove(
  tx: Context,
  employer: Employer,
  ids: string[],
  condition: Expression<SqlBool> = sql`true`,
): Promise<ApplicationRow[]> {
  const own = managedAmong(tx, employer, ids).where(unindexed(condition));
  await holdStages(tx, own.select('jobId'));
  return locked(tx, own.selectAll().orderBy('id')).execute();
}
