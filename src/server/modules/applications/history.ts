import { randomUUID } from 'node:crypto';
import type { ActivityKind } from '../../../core/contract/hiring-vocabulary.js';
import type { Applicant } from '../../../core/contract/schemas/applications.js';
import { APPLICATION_STATUSES, type ApplicationStatus } from '../../../core/contract/vocabulary.js';
import { isNewsTo } from '../../../core/domain/decisions.js';
import { announce, type Context, timestamp } from '../../context.js';
import { locked } from '../../platform/database/locking.js';
import { forgetMailAbout } from '../../platform/mail/send-mail.js';
import { queueApplicationWebhooks } from '../webhooks/index.js';
import type { ApplicationRow, EventRow } from './tables.js';
import { utmOf } from './utm.js';

export function lockApplication(tx: Context, id: string): Promise<ApplicationRow | undefined> {
  return locked(tx, tx.db.selectFrom('applications').selectAll().where('id', '=', id)).executeTakeFirst();
}

export async function latestSeq(tx: Context, applicationId: string): Promise<number> {
  const { seq } = await tx.db
    .selectFrom('applicationEvents')
    .select((eb) => eb.fn.max<number | null>('seq').as('seq'))
    .where('applicationId', '=', applicationId)
    .executeTakeFirstOrThrow();
  return seq ?? 0;
}

export interface NewEvent
  extends
    Pick<EventRow, 'event' | 'actorId'>,
    Partial<
      Pick<EventRow, 'decisionId' | 'message' | 'hasOwnMessage' | 'stageId' | 'stageName' | 'isSilent'>
    > {
  /** Whether the seeker may know of it at once. */
  isTold: boolean;
}

export function announceChange(
  tx: Context,
  { id, companyId, jobId, userId }: ApplicationRow,
  isTold: boolean,
): void {
  tx.afterCommit(() =>
    tx.events.publish('application.updated', {
      applicationId: id,
      companyId,
      jobId,
      userId: isTold ? userId : null,
    }),
  );
}

/** Adds to the history of a new or locked application, which is given as it was before a move, and returns the event's number. */
export async function recordEvent(
  tx: Context,
  application: ApplicationRow,
  { isTold, ...event }: NewEvent,
): Promise<number> {
  const { id: applicationId, companyId, jobId, userId } = application;
  const [seq, now] = [(await latestSeq(tx, applicationId)) + 1, timestamp(tx)];
  await tx.db
    .insertInto('applicationEvents')
    .values({
      hasOwnMessage: 0,
      isSilent: 0,
      ...event,
      applicationId,
      seq,
      createdAt: now,
      toldAt: isTold ? now : null,
    })
    .execute();
  const utm = event.event === 'applied' ? utmOf(application) : {};
  // A move between stages leaves the status as it is, so `application.updated` has nothing to say of it.
  if (event.event !== application.status)
    await queueApplicationWebhooks(tx, application, event.event, seq, utm);

  if (event.event === 'applied')
    announce(tx, 'application.created', { applicationId, companyId, jobId, userId: isTold ? userId : null });
  else announceChange(tx, application, isTold);
  return seq;
}

export async function recordActivity(
  tx: Context,
  application: ApplicationRow,
  kind: ActivityKind,
  actorId: string | null,
  detail: string | null = null,
): Promise<void> {
  await tx.db
    .insertInto('applicationActivities')
    .values({
      id: randomUUID(),
      applicationId: application.id,
      kind,
      actorId,
      detail,
      createdAt: timestamp(tx),
    })
    .execute();
  announceChange(tx, application, false);
}

/** Lets the other modules end what is under way for it, such as an interview. */
export async function endApplication(tx: Context, id: string): Promise<void> {
  for (const part of tx.parts) await part.onApplicationEnding?.(tx, id);
}

export async function eventsOf(context: Context, applicationIds: string[]): Promise<EventRow[]> {
  if (applicationIds.length === 0) return [];
  return context.db
    .selectFrom('applicationEvents')
    .selectAll()
    .where('applicationId', 'in', applicationIds)
    .orderBy('seq')
    .execute();
}

export function statusSetBy({ event }: EventRow): ApplicationStatus | undefined {
  return APPLICATION_STATUSES.find((status) => status === event);
}

/** Only the latest of an application's events is ever mailed. */
export function awaitsMail(application: ApplicationRow, latest: EventRow): boolean {
  const status = statusSetBy(latest);
  return (
    status !== undefined &&
    !latest.toldAt &&
    !latest.isSilent &&
    isNewsTo(application, status, latest.hasOwnMessage === 1, latest.stageId)
  );
}

/** What became of one of an application's `events`, where it is a move. */
export function outcomeOf(
  application: ApplicationRow,
  events: EventRow[],
  event: EventRow,
): Pick<Applicant['history'][number], 'mail' | 'isUndo'> {
  if (!statusSetBy(event)) return {};
  const isWaiting = event === events.at(-1) && awaitsMail(application, event);
  // An undo repeats the decision that stood before, or none where there was none.
  const isUndo = events.some(({ seq, decisionId }) => seq < event.seq && decisionId === event.decisionId);
  return { mail: event.toldAt ? 'sent' : isWaiting ? 'waiting' : 'unsent', ...(isUndo && { isUndo }) };
}

/** Call it just before these applications are erased, so that a company's screens and systems drop their copies. */
export async function announceErasure(tx: Context, by: 'id' | 'userId', ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const erased = tx.db
    .selectFrom('applications')
    .select(['id', 'jobId', 'siteId', 'companyId', 'status'])
    .where(by, 'in', ids);
  for (const application of await locked(tx, erased).execute()) {
    const { id: applicationId, jobId, companyId } = application;
    await endApplication(tx, applicationId);
    await forgetMailAbout(tx, [applicationId]);
    await queueApplicationWebhooks(tx, application, 'deleted', (await latestSeq(tx, applicationId)) + 1);
    tx.afterCommit(() => tx.events.publish('application.deleted', { applicationId, jobId, companyId }));
  }
}

/** It is no step of the history, whose events programs know by name. */
export async function announceConsentEnd(tx: Context, application: ApplicationRow): Promise<void> {
  await queueApplicationWebhooks(tx, application, 'consent-withdrawn', await latestSeq(tx, application.id));
  announceChange(tx, application, true);
}
