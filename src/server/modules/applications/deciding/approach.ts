import type { Context } from '../../../context.js';
import { Refusal } from '../../../refusal.js';
import { type Employer, readStagedJob } from '../../jobs/index.js';
import { allowWritingTo } from '../adding/first-contact.js';
import { eventsOf } from '../history.js';
import { lockOwnApplicant } from '../reviewing/reviews.js';
import type { ApplicationRow } from '../tables.js';
import { lockToMove, move, placeOf, quietly } from './moves.js';
import { markTold, tellLatestMove } from './tell-decision.js';

/**
 * Locks an application for an invitation or an offer. That mail is an answer, so the candidate is then on the
 * shortlist and knows it, and a move that was about to be mailed goes out first.
 */
export async function approach(tx: Context, employer: Employer, id: string): Promise<ApplicationRow> {
  await lockToMove(tx, employer, [id]);
  let application = await lockOwnApplicant(tx, employer, id);
  if (application.userId === employer.userId) throw new Refusal('conflict', 'This is your own application.');
  if (application.status === 'rejected')
    throw new Refusal('conflict', 'This applicant has been rejected. Move them back first.');
  await allowWritingTo(tx, application);
  if (application.status === 'new') {
    const job = await readStagedJob(tx, application.jobId);
    application = await move(
      tx,
      { ...application, isAware: 1 },
      job,
      placeOf('shortlisted', job),
      quietly(employer.userId),
    );
  }
  const latest = (await eventsOf(tx, [id])).at(-1);
  const hasOwnNews = latest?.message || application.status === 'accepted';
  return markTold(tx, hasOwnNews ? await tellLatestMove(tx, application, latest) : application);
}

/** Makes a locked application a hire that its candidate knows of, as they have accepted an offer. */
export async function hire(tx: Context, application: ApplicationRow): Promise<ApplicationRow> {
  const job = await readStagedJob(tx, application.jobId);
  return markTold(
    tx,
    application.status === 'accepted'
      ? application
      : await move(tx, application, job, placeOf('accepted', job), quietly(null)),
  );
}
