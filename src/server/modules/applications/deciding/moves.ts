import { randomUUID } from 'node:crypto';
import type { Expression } from 'kysely';
import { UNDO_SECONDS } from '../../../../core/contract/limits.js';
import type { Stage } from '../../../../core/contract/schemas/stages.js';
import type { ApplicationStatus } from '../../../../core/contract/vocabulary.js';
import { type Context, timestamp } from '../../../context.js';
import { locked } from '../../../platform/database/locking.js';
import { enqueue } from '../../../platform/outbox/task.js';
import { type Employer, holdStages, isManagedBy, type StagedJob } from '../../jobs/index.js';
import { queueWebhooks } from '../../webhooks/index.js';
import { recordEvent } from '../history.js';
import { changeVisit } from '../promise/stage-visits.js';
import type { ApplicationRow, EventRow } from '../tables.js';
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

/** Writes a locked application's new place and its event, which is mailed after the time to undo. Returns the event's number. */
export async function recordMove(
  tx: Context,
  application: ApplicationRow,
  { status, stage }: Place,
  details: MoveDetails,
  columns: Partial<ApplicationRow>,
): Promise<number> {
  const { id, jobId, siteId, companyId } = application;
  const stageId = stage?.id ?? null;
  await tx.db
    .updateTable('applications')
    .set({ status, stageId, ...columns })
    .where('id', '=', id)
    .execute();
  const seq = await recordEvent(tx, application, {
    ...details,
    event: status,
    stageId,
    stageName: stage?.name,
    isTold: false,
  });
  if (stageId !== application.stageId)
    await queueWebhooks(tx, companyId, 'application.stage_changed', {
      id,
      jobId,
      siteId,
      status,
      seq,
      stageId,
      previousStageId: application.stageId,
    });
  if (!details.isSilent)
    await enqueue(tx, tellDecisionTask, { applicationId: id, seq }, { delaySeconds: UNDO_SECONDS });
  return seq;
}

/** Moves a locked application, and returns it as it then is. */
export async function move(
  context: Context,
  application: ApplicationRow,
  job: StagedJob,
  to: Place,
  details: MoveDetails,
  reason?: string,
): Promise<ApplicationRow> {
  // An undo restores `movedAt` from the event, so the two must have one time.
  const now = context.now();
  const tx = { ...context, now: () => now };
  const stageId = to.stage?.id ?? null;
  const stays = to.status === application.status && stageId === application.stageId;
  const columns = stays
    ? {}
    : { movedAt: timestamp(tx), ...(to.status === 'rejected' && { rejectionReason: reason || null }) };
  const seq = await recordMove(tx, application, to, details, columns);
  if (stageId !== application.stageId) await changeVisit(tx, application, seq, job, to.stage);
  return { ...application, status: to.status, stageId, ...columns };
}

/** Locks those of these applications that the employer manages, and keeps their jobs' stages as they are. */
export async function lockToMove(
  tx: Context,
  employer: Employer,
  ids: Expression<string> | string[],
): Promise<ApplicationRow[]> {
  const own = tx.db
    .selectFrom('applications')
    .where(isManagedBy(employer, 'applications'))
    .where('id', 'in', ids as string[]);
  await holdStages(tx, own.select('jobId'));
  return locked(tx, own.selectAll().orderBy('id')).execute();
}
