import { UNDO_SECONDS } from '../../../../core/contract/limits.js';
import { type Context, inTransaction, timestamp } from '../../../context.js';
import { queueMail } from '../../../platform/mail/send-mail.js';
import { enqueue, type Task } from '../../../platform/outbox/task.js';
import { readStagedJob, readSummary } from '../../jobs/index.js';
import {
  announceChange,
  awaitsMail,
  endApplication,
  eventsOf,
  latestSeq,
  lockApplication,
} from '../history.js';
import { decisionLetter } from '../letters.js';
import { noteVisitsTold, promisePresentVisit } from '../promise/stage-visits.js';
import type { ApplicationRow, EventRow } from '../tables.js';
import { EMPTYING_STAGES, isCompanyAtWork, isUnderWay, UNDOING } from './stepped-work.js';

/** Notes that the candidate now knows where a locked application stands. Returns it as it then is. */
export async function markTold(tx: Context, application: ApplicationRow): Promise<ApplicationRow> {
  const { id, status, stageId } = application;
  const now = timestamp(tx);
  const changes = {
    toldStatus: status,
    toldStageId: stageId,
    answeredAt: application.answeredAt ?? now,
    closedAt: null,
    isAware: 1,
  };
  await tx.db.updateTable('applications').set(changes).where('id', '=', id).execute();
  await tx.db
    .updateTable('applicationEvents')
    .set({ toldAt: now })
    .where('applicationId', '=', id)
    .where('seq', '=', await latestSeq(tx, id))
    .where('toldAt', 'is', null)
    .execute();
  if (!application.isAware) await promisePresentVisit(tx, application);
  await noteVisitsTold(tx, id);
  if (status === 'rejected') await endApplication(tx, id);
  const told = { ...application, ...changes };
  announceChange(tx, told, true);
  return told;
}

/** Mails a locked application's latest move, if that is news. */
export async function tellLatestMove(
  tx: Context,
  application: ApplicationRow,
  alreadyRead?: EventRow,
): Promise<ApplicationRow> {
  const latest = alreadyRead ?? (await eventsOf(tx, [application.id])).at(-1);
  if (!latest || !awaitsMail(application, latest)) return application;
  const told = await markTold(tx, application);
  await queueMail(tx, await decisionLetter(tx, told, await readSummary(tx, told.jobId), latest));
  return told;
}

async function isLeavingRemovedStage(
  tx: Context,
  { jobId, stageId, companyId }: ApplicationRow,
): Promise<boolean> {
  if (!stageId || (await readStagedJob(tx, jobId)).stages.some(({ id }) => id === stageId)) return false;
  return isCompanyAtWork(tx, companyId, [EMPTYING_STAGES]);
}

/** Notifies the seeker of a decision, unless a later one has replaced it. */
export const tellDecisionTask: Task<{ applicationId: string; seq: number }> = {
  kind: 'tell-decision',
  run: (context, { applicationId, seq }) =>
    inTransaction(context, async (tx) => {
      const application = await lockApplication(tx, applicationId);
      if (!application) return;
      const latest = (await eventsOf(tx, [applicationId])).at(-1);
      // An undo that came in time holds for everyone, however long it takes.
      const isUndone = latest?.decisionId && (await isUnderWay(tx, UNDOING, latest.decisionId));
      // Nor is anyone told of a stage that has just been removed.
      if (isUndone || (await isLeavingRemovedStage(tx, application)))
        await enqueue(tx, tellDecisionTask, { applicationId, seq }, { delaySeconds: UNDO_SECONDS });
      else if (latest?.seq === seq) await tellLatestMove(tx, application, latest);
    }),
};
