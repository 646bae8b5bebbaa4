import { UNDO_SECONDS } from '../../../core/contract/limits.js';
import type { Applicant } from '../../../core/contract/schemas/applications.js';
import type { ApplicationStatus } from '../../../core/contract/vocabulary.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { enqueue, type Task } from '../../platform/outbox/task.js';
import { notFound, Refusal } from '../../refusal.js';
import { readSummary } from '../jobs/read-jobs.js';
import { announceChange, latestSeq, lockApplication, recordEvent } from './history.js';
import { decisionLetter } from './letters.js';
import { companyView } from './views.js';

/** Tells the seeker of a move, unless a later one has replaced it. */
export const tellDecisionTask: Task<{ applicationId: string; seq: number }> = {
  kind: 'tell-decision',
  run: (context, { applicationId, seq }) =>
    inTransaction(context, async (tx) => {
      const application = await lockApplication(tx, applicationId);
      if (!application || application.status === application.toldStatus) return;
      if ((await latestSeq(tx, applicationId)) !== seq) return;

      await tx.db
        .updateTable('applications')
        .set({ toldStatus: application.status })
        .where('id', '=', applicationId)
        .execute();
      await tx.db
        .updateTable('applicationEvents')
        .set({ toldAt: timestamp(tx) })
        .where('applicationId', '=', applicationId)
        .where('seq', '=', seq)
        .execute();
      await queueMail(tx, decisionLetter(tx, application, await readSummary(tx, application.jobId)));
      announceChange(tx, application, true);
    }),
};

export function moveApplicant(
  context: Context,
  employer: { userId: string; companyId: string },
  id: string,
  status: ApplicationStatus,
): Promise<Applicant> {
  return inTransaction(context, async (tx) => {
    const application = await lockApplication(tx, id);
    if (application?.companyId !== employer.companyId) throw notFound('application');
    if (application.withdrawnAt) throw new Refusal('conflict', 'This application has been withdrawn.');

    if (application.status !== status) {
      await tx.db.updateTable('applications').set({ status }).where('id', '=', id).execute();
      const seq = await recordEvent(tx, application, {
        event: status,
        actorId: employer.userId,
        isTold: false,
      });
      await enqueue(tx, tellDecisionTask, { applicationId: id, seq }, { delaySeconds: UNDO_SECONDS });
    }
    return companyView(tx, { ...application, status });
  });
}
