import { UNDO_SECONDS } from '../../../../core/contract/limits.js';
import type { Reply } from '../../../../core/contract/route.js';
import type { UndoableDecision } from '../../../../core/contract/schemas/applications.js';
import type { ApplicationStatus } from '../../../../core/contract/vocabulary.js';
import { fullName } from '../../../../core/domain/text.js';
import { type Context, inTransaction, timestamp } from '../../../context.js';
import { notFound } from '../../../refusal.js';
import { type Employer, isManagedBy, readStagedJobs } from '../../jobs/index.js';
import { awaitsMail, eventsOf, statusSetBy } from '../history.js';
import { leaveStage, rollBackVisits } from '../promise/stage-visits.js';
import type { EventRow } from '../tables.js';
import { lockToMove, recordMove } from './moves.js';

interface Standing {
  decisionId: string;
  /** The move by which the decision was made. It is `latest` too, unless an undo has brought the decision back. */
  made: EventRow;
  latest: EventRow;
  before: EventRow | undefined;
  statusBefore: ApplicationStatus;
}

/** The application's latest decision, if the seeker has not been notified of it yet. */
function untoldDecision(events: EventRow[]): Standing | undefined {
  const latest = events.at(-1);
  if (!latest?.decisionId) return undefined;
  const own = events.filter(({ decisionId }) => decisionId === latest.decisionId);
  if (own.some(({ toldAt }) => toldAt)) return undefined;
  const [made = latest] = own;
  const before = events.slice(0, events.indexOf(made)).findLast(statusSetBy);
  const statusBefore = (before && statusSetBy(before)) ?? 'new';
  return { decisionId: latest.decisionId, made, latest, before, statusBefore };
}

export function undoDecision(
  context: Context,
  employer: Employer,
  decisionId: string,
): Promise<Reply<'undoDecision'>> {
  return inTransaction(context, async (tx) => {
    const moved = tx.db
      .selectFrom('applicationEvents')
      .select('applicationId')
      .where('decisionId', '=', decisionId);
    const applications = await lockToMove(tx, employer, moved.$asScalar());
    if (applications.length === 0) throw notFound('decision');
    const jobs = await readStagedJobs(
      tx,
      applications.map(({ jobId }) => jobId),
    );

    let undone = 0;
    for (const application of applications) {
      const events = await eventsOf(tx, [application.id]);
      const standing = untoldDecision(events);
      if (standing?.decisionId !== decisionId) continue;
      // The previous decision applies again, with its message. It may not have been mailed yet, and can be undone too.
      const { made, before, statusBefore: status } = standing;
      const stage = jobs.get(application.jobId)?.stages.find(({ id }) => id === before?.stageId) ?? null;
      const details = {
        actorId: employer.userId,
        decisionId: before?.decisionId ?? null,
        message: before?.message ?? null,
        hasOwnMessage: before && !before.toldAt ? before.hasOwnMessage : 0,
        isSilent: before?.isSilent ?? 0,
      };
      const movedAt =
        (before && events.find(({ decisionId: id }) => id === before.decisionId)?.createdAt) ?? null;
      const seq = await recordMove(tx, application, { status, stage }, details, { movedAt });
      await rollBackVisits(tx, application.id, made.seq);
      if (before?.stageId && !stage) await leaveStage(tx, application.id, seq);
      undone += 1;
    }
    return { undone, tooLate: applications.length - undone };
  });
}

export async function listUndoable(context: Context, employer: Employer): Promise<UndoableDecision[]> {
  const { userId } = employer;
  const since = timestamp(context, -UNDO_SECONDS);
  const movedLately = context.db
    .selectFrom('applicationEvents')
    .select('applicationId')
    .where('actorId', '=', userId)
    .where('createdAt', '>', since);
  const applications = await context.db
    .selectFrom('applications')
    .selectAll()
    .where('id', 'in', movedLately)
    .where(isManagedBy(employer, 'applications'))
    .execute();
  const events = await context.db
    .selectFrom('applicationEvents')
    .selectAll()
    .where('applicationId', 'in', movedLately)
    .orderBy('seq')
    .execute();
  const histories = new Map(applications.map(({ id }): [string, EventRow[]] => [id, []]));
  for (const event of events) histories.get(event.applicationId)?.push(event);

  const moves = applications.flatMap((application) => {
    const standing = untoldDecision(histories.get(application.id) ?? []);
    if (standing?.made.actorId !== userId) return [];
    const isMailed = awaitsMail(application, standing.latest);
    return isMailed || standing.made.createdAt > since ? { ...standing, application, isMailed } : [];
  });
  moves.sort((a, b) => Date.parse(a.made.createdAt) - Date.parse(b.made.createdAt));

  const decisions = new Map<string, UndoableDecision>();
  for (const { decisionId: id, application, latest, before, statusBefore, isMailed } of moves) {
    const secondsLeft = (Date.parse(latest.createdAt) - Date.parse(since)) / 1000;
    const { status, email } = application;
    const decision = decisions.get(id) ?? {
      id,
      status,
      stageName: latest.stageName,
      secondsLeft,
      count: 0,
      mailCount: 0,
      applicants: [],
    };
    decision.applicants.push({
      id: application.id,
      name: fullName(application) || email,
      statusBefore,
      stageIdBefore: before?.stageId ?? null,
    });
    decision.count += 1;
    decision.mailCount += Number(isMailed);
    decision.secondsLeft = Math.min(decision.secondsLeft, secondsLeft);
    decisions.set(id, decision);
  }
  return [...decisions.values()];
}
