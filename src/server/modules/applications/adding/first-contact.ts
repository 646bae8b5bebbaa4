import { DAY_SECONDS } from '../../../../core/domain/calendar.js';
import type { Context } from '../../../context.js';
import { type RateLimit, spend } from '../../../platform/rate-counters.js';
import { Refusal } from '../../../refusal.js';
import { holdOnNewJobs } from '../../jobs/index.js';
import { promisePresentVisit } from '../promise/stage-visits.js';
import type { ApplicationRow } from '../tables.js';

const FIRST_CONTACTS: RateLimit = {
  what: 'first mails to people who did not apply',
  max: 200,
  perSeconds: DAY_SECONDS,
};

/** Anyone can add any address, so mail to those who never applied is limited, and ends with the company's standing. */
export async function allowWritingTo(tx: Context, { isAware, companyId }: ApplicationRow): Promise<void> {
  if (isAware) return;
  if (await holdOnNewJobs(tx, companyId))
    throw new Refusal(
      'approval_pending',
      'While your jobs are not public, you cannot write to people who did not apply.',
    );
  await spend(tx, FIRST_CONTACTS, companyId);
}

/** Call it with the first mail about a locked application that is not a decision. */
export async function makeAware(tx: Context, application: ApplicationRow): Promise<void> {
  if (application.isAware) return;
  await allowWritingTo(tx, application);
  await tx.db.updateTable('applications').set({ isAware: 1 }).where('id', '=', application.id).execute();
  await promisePresentVisit(tx, application);
}
