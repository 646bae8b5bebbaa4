import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { Context } from '../../context.js';
import type { Tables } from '../../platform/database/schema.js';
import type { Viewer } from '../companies/index.js';
import { isManagedBy } from '../jobs/index.js';

/** A row for each application with news: the mark that seeing it would leave. */
export type Unseen = SelectQueryBuilder<Tables, 'applications', Tables['seenApplications']>;

function unseenOf(context: Context, userId: string, latestSeq: RawBuilder<number>): Unseen {
  const seenSeq = sql`select seq from seen_applications where user_id = ${userId} and application_id = applications.id`;
  return context.db
    .selectFrom('applications')
    .select([sql<string>`cast(${userId} as text)`.as('userId'), 'id as applicationId', latestSeq.as('seq')])
    .where('withdrawnAt', 'is', null)
    .where(latestSeq, '>', sql<number>`coalesce((${seenSeq}), 0)`);
}

/** Applicants that nobody has decided on and that this member hasn't looked at. */
export function unseenApplicants(context: Context, viewer: Viewer): Unseen {
  const { userId } = viewer;
  return unseenOf(context, userId, sql`1`)
    .where(isManagedBy(viewer, 'applications'))
    .where('userId', '!=', userId)
    .where('status', '=', 'new')
    .where('closedAt', 'is', null);
}

/** Only what the seeker has been told counts, so a badge never gives away a move that may be undone. */
export function unseenDecisions(context: Context, userId: string): Unseen {
  const latestTold = sql<number>`(
    select max(seq) from application_events
    where application_id = applications.id and told_at is not null and event != 'applied'
  )`;
  return unseenOf(context, userId, latestTold).where('userId', '=', userId);
}

export async function countUnseen(unseen: Unseen): Promise<number> {
  const { count } = await unseen
    .clearSelect()
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

/** Resolves with whether there was anything to mark. */
export async function markSeen(context: Context, unseen: Unseen, jobId?: string): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await context.db
    .insertInto('seenApplications')
    .columns(['userId', 'applicationId', 'seq'])
    .expression(jobId ? unseen.where('jobId', '=', jobId) : unseen)
    .onConflict((conflict) =>
      conflict.columns(['userId', 'applicationId']).doUpdateSet((eb) => ({ seq: eb.ref('excluded.seq') })),
    )
    .executeTakeFirst();
  return Boolean(numInsertedOrUpdatedRows);
}
