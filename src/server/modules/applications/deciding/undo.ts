import { UNDO_SECONDS } from '../../../../core/contract/limits.js';
import type { Reply } from '../../../../core/contract/route.js';
import type { UndoableDecision } from '../../../../core/contract/schemas/applications.js';
import type { ApplicationStatus } from '../../../../core/contract/vocabulary.js';
import { fullName } from '../../../../core/domain/text.js';
import { type Context, timestamp } from '../../../context.js';
import { unindexed } from '../../../platform/database/unindexed.js';
import { inBatches } from '../../../platform/grouping.js';
import { createPacer } from '../../../platform/pacer.js';
import { notFound, Refusal } from '../../../refusal.js';
import { type Employer, isManagedBy, readStagedJobs } from '../../jobs/index.js';
import { awaitsMail, historiesOf, statusSetBy, WRITTEN_AT_ONCE } from '../history.js';
import { leaveStages, rollBackVisits } from '../promise/stage-visits.js';
import type { ApplicationRow, EventRow } from '../tables.js';
import { answering, moving } from './decisions.js';
import { lockToMove, managedAmong, recordMoves } from './moves.js';
import { isUnderWay, type OfDecision, steppedWork, type SteppedWork, UNDOING } from './stepped-work.js';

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

/** Returns how many it took back. */
async function undoStep(tx: Context, { employer, decisionId }: OfDecision, ids: string[]): Promise<number> {
  const applications = await lockToMove(tx, employer, ids);
  const jobs = await readStagedJobs(
    tx,
    applications.map(({ jobId }) => jobId),
  );
  const histories = await historiesOf(tx, ids);
  const placings = applications.flatMap((application) => {
    const events = histories.get(application.id) ?? [];
    const standing = untoldDecision(events);
    if (standing?.decisionId !== decisionId) return [];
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
    const isStageGone = Boolean(before?.stageId) && !stage;
    return { application, to: { status, stage }, details, columns: { movedAt }, made, isStageGone };
  });
  const undone = await recordMoves(tx, placings);
  await rollBackVisits(
    tx,
    undone.map(({ application, made }) => ({ application, seq: made.seq })),
  );
  await leaveStages(
    tx,
    undone.filter(({ isStageGone }) => isStageGone),
  );
  return undone.length;
}

export const undoing: SteppedWork<OfDecision, number> = steppedWork(UNDOING, undoStep);

export async function undoDecision(
  context: Context,
  employer: Employer,
  decisionId: string,
): Promise<Reply<'undoDecision'>> {
  let count = 0;
  async function begin(tx: Context): Promise<string[]> {
    for (const work of [answering, moving]) await work.cancel(tx, decisionId);
    const moved = tx.db
      .selectFrom('applicationEvents')
      .select('applicationId')
      .where('decisionId', '=', decisionId);
    const own = await tx.db
      .selectFrom('applications')
      .select('id')
      .where('id', 'in', moved)
      .where(unindexed(isManagedBy(employer, 'applications')))
      .orderBy('id')
      .execute();
    if ((count = own.length) === 0) throw notFound('decision');
    if (await isUnderWay(tx, UNDOING, decisionId))
      throw new Refusal('conflict', 'This is already being undone.');
    return own.map(({ id }) => id);
  }
  // It can't wait, as the time to undo is short.
  const steps = await undoing.run(context, { employer, decisionId }, begin, { atOnce: true });
  const undone = steps.reduce((sum, step) => sum + step, 0);
  return { undone, tooLate: count - undone };
}

export async function listUndoable(context: Context, employer: Employer): Promise<UndoableDecision[]> {
  const { userId } = employer;
  const since = timestamp(context, -UNDO_SECONDS);
  const movedLately = await context.db
    .selectFrom('applicationEvents')
    .select('applicationId')
    .distinct()
    .where('actorId', '=', userId)
    .where('createdAt', '>', since)
    .execute();

  const pace = createPacer();
  const moves: (Standing & { application: ApplicationRow; isMailed: boolean })[] = [];
  for (const ids of inBatches(
    movedLately.map(({ applicationId }) => applicationId),
    WRITTEN_AT_ONCE,
  )) {
    await pace();
    const applications = await managedAmong(context, employer, ids).selectAll().execute();
    const histories = await historiesOf(context, ids);
    for (const application of applications) {
      const standing = untoldDecision(histories.get(application.id) ?? []);
      if (standing?.made.actorId !== userId) continue;
      const isMailed = awaitsMail(application, standing.latest);
      if (isMailed || standing.made.createdAt > since) moves.push({ ...standing, application, isMailed });
    }
  }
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
