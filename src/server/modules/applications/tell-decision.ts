import { inTransaction, timestamp } from '../../context.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import type { Task } from '../../platform/outbox/task.js';
import { readSummary } from '../jobs/read-jobs.js';
import { announceChange, latestSeq, lockApplication } from './history.js';
import { decisionLetter } from './letters.js';

/** Tells the seeker of a move, unless a later one has replaced it. */
export const tellDecisionTask: Task<{ applicationId: string; seq: number }> = {
  kind: 'tell-decision',
  run: (context, { applicationId, seq }) =>
    inTransaction(context, async (tx) => {
      const application = await lockApplication(tx, applicationId);
      if (!application || application.status === application.toldStatus) return;
      if ((await latestSeq(tx, applicationId)) !== seq) return;

      const now = timestamp(tx);
      const changes = {
        toldStatus: application.status,
        answeredAt: application.answeredAt ?? now,
        closedAt: null,
      };
      await tx.db.updateTable('applications').set(changes).where('id', '=', applicationId).execute();
      const { message } = await tx.db
        .updateTable('applicationEvents')
        .set({ toldAt: now })
        .where('applicationId', '=', applicationId)
        .where('seq', '=', seq)
        .returning('message')
        .executeTakeFirstOrThrow();
      const told = { ...application, ...changes };
      await queueMail(tx, decisionLetter(tx, told, await readSummary(tx, told.jobId), message));
      announceChange(tx, told, true);
    }),
};
