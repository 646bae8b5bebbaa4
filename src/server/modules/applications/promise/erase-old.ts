import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { DAY_SECONDS } from '../../../../core/domain/calendar.js';
import { type Context, inTransaction, timestamp } from '../../../context.js';
import type { Task } from '../../../platform/outbox/task.js';
import { wasClosedBy } from '../../jobs/index.js';
import { hasNoConsent } from '../applying/future-roles.js';
import { eraseApplications } from '../erasing.js';
import { IS_UNDECIDED } from './closing.js';

const BATCH_SIZE = 200;

/** Returns how many it erased. Notes, ratings and history go with each, by their foreign keys. */
async function eraseBatch(tx: Context, closedBefore: string): Promise<number> {
  const closedJobs = tx.db.selectFrom('jobs').select('id').where(wasClosedBy(closedBefore));
  // A post for general applications may never close, so each of those counts from its own last step.
  const isIdleGeneral = sql<boolean>`(job_id in (select id from jobs where is_general = 1) and not exists (
    select 1 from application_events as step
    where step.application_id = applications.id and step.created_at > ${closedBefore}))`;
  const due = tx.db
    .selectFrom('applications')
    .select('id')
    .where((eb) => eb('jobId', 'in', closedJobs).or(isIdleGeneral))
    .where('createdAt', '<=', closedBefore)
    // An unanswered application is not erased before its closing notice, which follows the job's reply time.
    .where(sql<boolean>`not (${IS_UNDECIDED})`)
    .where(hasNoConsent(tx))
    .limit(BATCH_SIZE);
  const ids = (await due.execute()).map(({ id }) => id);
  await eraseApplications(tx, ids);
  return ids.length;
}

export const eraseOldApplicationsTask: Task = {
  kind: 'erase-old-applications',
  everySeconds: 3600,
  async run(context) {
    const days = context.config.ERASE_APPLICATIONS_AFTER_DAYS;
    if (!days) return;
    const closedBefore = timestamp(context, -days * DAY_SECONDS);
    while ((await inTransaction(context, (tx) => eraseBatch(tx, closedBefore))) === BATCH_SIZE)
      await setImmediate();
  },
};
