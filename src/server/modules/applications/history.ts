import { randomUUID } from 'node:crypto';
import type { ActivityKind } from '../../../core/contract/hiring-vocabulary.js';
import type { Applicant } from '../../../core/contract/schemas/applications.js';
import { APPLICATION_STATUSES, type ApplicationStatus } from '../../../core/contract/vocabulary.js';
import { isNewsTo } from '../../../core/domain/decisions.js';
import { announce, type Context, timestamp } from '../../context.js';
import { locked } from '../../platform/database/locking.js';
import { setOf } from '../../platform/database/text-filter.js';
import { grouped } from '../../platform/grouping.js';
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

/** Few enough that writing for them holds SQLite, and with it every request, only for a moment. */
export const WRITTEN_AT_ONCE = 100;

/** An application is new or locked, and is given as it was before a move. */
export interface Happening {
  application: ApplicationRow;
  event: NewEvent;
}

/** Adds an event to each application's history, and returns them with the events' numbers. */
export async function recordEvents<Given extends Happening>(
  tx: Context,
  happenings: Given[],
): Promise<(Given & { seq: number })[]> {
  const latest = await tx.db
    .selectFrom('applicationEvents')
    .select((eb) => ['applicationId', eb.fn.max<number>('seq').as('seq')])
    .where('applicationId', 'in', idsOf(happenings))
    .groupBy('applicationId')
    .execute();
  const seqs = new Map(latest.map(({ applicationId, seq }) => [applicationId, seq]));
  const numbered = happenings.map((one) => ({ ...one, seq: (seqs.get(one.application.id) ?? 0) + 1 }));
  const now = timestamp(tx);
  const rows = numbered.map(({ application, event: { isTold, ...event }, seq }) => ({
    ...{ hasOwnMessage: 0, isSilent: 0, ...event },
    ...{ applicationId: application.id, seq, createdAt: now, toldAt: isTold ? now : null },
  }));
  await tx.db.insertInto('applicationEvents').values(rows).execute();

  // A move between stages leaves the status as it is, so `application.updated` has nothing to say of it.
  const hooked = numbered.flatMap(({ application, event: { event }, seq }) =>
    event === application.status
      ? []
      : { application, event, seq, utm: event === 'applied' ? utmOf(application) : {} },
  );
  await queueApplicationWebhooks(tx, ...hooked);

  for (const {
    application,
    event: { event, isTold },
  } of happenings) {
    const { id: applicationId, companyId, jobId, userId } = application;
    if (event === 'applied')
      announce(tx, 'application.created', {
        applicationId,
        companyId,
        jobId,
        userId: isTold ? userId : null,
      });
    else announceChange(tx, application, isTold);
  }
  return numbered;
}

export async function recordEvent(tx: Context, application: ApplicationRow, event: NewEvent): Promise<void> {
  await recordEvents(tx, [{ application, event }]);
}

export function idsOf(items: { application: ApplicationRow }[]): string[] {
  return items.map(({ application }) => application.id);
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
    .where('applicationId', 'in', setOf(context.engine, applicationIds))
    .orderBy('seq')
    .execute();
}

export async function historiesOf(
  context: Context,
  applicationIds: string[],
): Promise<Map<string, EventRow[]>> {
  return grouped(await eventsOf(context, applicationIds), ({ applicationId }) => applicationId);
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
  for (const application of await locked(tx, erased.orderBy('id')).execute()) {
    const { id: applicationId, jobId, companyId } = application;
    // In this order, so that the candidate's calendar still hears of a cancelled interview.
    await forgetMailAbout(tx, [applicationId]);
    await endApplication(tx, applicationId);
    const seq = (await latestSeq(tx, applicationId)) + 1;
    await queueApplicationWebhooks(tx, { application, event: 'deleted', seq });
    tx.afterCommit(() => tx.events.publish('application.deleted', { applicationId, jobId, companyId }));
  }
}

/** It is no step of the history, whose events programs know by name. */
export async function announceConsentEnd(tx: Context, application: ApplicationRow): Promise<void> {
  const seq = await latestSeq(tx, application.id);
  await queueApplicationWebhooks(tx, { application, event: 'consent-withdrawn', seq });
  announceChange(tx, application, true);
}
