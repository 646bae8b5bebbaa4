import { type Context, timestamp } from '../../../context.js';
import { handOverFiles } from '../../files/index.js';
import { readStagedJob } from '../../jobs/index.js';
import { queueApplicationWebhooks } from '../../webhooks/index.js';
import { move, quietly } from '../deciding/moves.js';
import { announceChange, latestSeq, recordActivity } from '../history.js';
import { promisePresentVisit } from '../promise/stage-visits.js';
import type { ApplicationRow } from '../tables.js';

/** Makes a contact's applications the account's. One for a job that the account has itself applied for stays with the contact. */
export async function adoptApplications(tx: Context, contactId: string, userId: string): Promise<void> {
  const applied = tx.db
    .selectFrom('applications')
    .select('jobId')
    .where('userId', '=', userId)
    .where('withdrawnAt', 'is', null);
  const adopted = await tx.db
    .updateTable('applications')
    .set({ userId })
    .where('userId', '=', contactId)
    .where('jobId', 'not in', applied)
    .returningAll()
    .execute();
  await handOverFiles(tx, 'ownerId', contactId, userId);
  for (const application of adopted) announceChange(tx, application, true);
}

/** Puts what a person sent into the locked record that the company had made of them. It keeps its place, notes and credit. */
export async function completeAdded(
  tx: Context,
  added: ApplicationRow,
  sent: ApplicationRow,
): Promise<ApplicationRow> {
  const {
    id,
    status,
    toldStatus,
    stageId,
    toldStageId,
    movedAt,
    activeUntil,
    answeredAt,
    createdAt,
    source,
    addedAs,
    addedById,
  } = added;
  const completed: ApplicationRow = {
    ...sent,
    ...{
      id,
      status,
      toldStatus,
      stageId,
      toldStageId,
      movedAt,
      activeUntil,
      answeredAt,
      createdAt,
      source,
      addedAs,
      addedById,
    },
    phone: sent.phone ?? added.phone,
    resumeFileId: sent.resumeFileId ?? added.resumeFileId,
    // A site must not read what the company told the person before they came there.
    siteId: answeredAt ? null : sent.siteId,
  };
  await tx.db.updateTable('applications').set(completed).where('id', '=', id).execute();
  await tx.db
    .updateTable('applicationEvents')
    .set({ toldAt: timestamp(tx) })
    .where('applicationId', '=', id)
    .where('event', '=', 'applied')
    .execute();
  if (!added.isAware) await promisePresentVisit(tx, added);
  await recordActivity(tx, completed, 'applied', null);
  announceChange(tx, completed, true);

  // They have not heard of a rejection, so their own application deserves a look.
  if (status === 'rejected')
    return move(
      tx,
      completed,
      await readStagedJob(tx, added.jobId),
      { status: 'new', stage: null },
      quietly(null),
    );
  await queueApplicationWebhooks(tx, { application: completed, event: status, seq: await latestSeq(tx, id) });
  return completed;
}
