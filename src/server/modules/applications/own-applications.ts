import type { ParsedInput, Reply } from '../../../core/contract/route.js';
import type { Application } from '../../../core/contract/schemas/applications.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { pageOf } from '../../platform/database/paging.js';
import { notFound } from '../../refusal.js';
import { lockApplication, recordEvent } from './history.js';
import type { Seeker } from './submission.js';
import { seekerView, seekerViews } from './views.js';

export async function listOwnApplications(
  context: Context,
  { userId, siteId }: Seeker,
  input: ParsedInput<'listApplications'>,
): Promise<Reply<'listApplications'>> {
  let query = context.db
    .selectFrom('applications')
    .selectAll()
    .where('userId', '=', userId)
    .where('withdrawnAt', 'is', null);
  if (siteId) query = query.where('siteId', '=', siteId);
  if (input.jobId) query = query.where('jobId', '=', input.jobId);
  const { rows, ...page } = await pageOf(query, 'applications', input);
  return { applications: await seekerViews(context, rows), ...page };
}

export function withdraw(context: Context, { userId, siteId }: Seeker, id: string): Promise<Application> {
  return inTransaction(context, async (tx) => {
    const application = await lockApplication(tx, id);
    if (application?.userId !== userId || (siteId && application.siteId !== siteId))
      throw notFound('application');
    if (application.withdrawnAt) return seekerView(tx, application);

    const withdrawnAt = timestamp(tx);
    await tx.db.updateTable('applications').set({ withdrawnAt }).where('id', '=', id).execute();
    await recordEvent(tx, application, { event: 'withdrawn', actorId: userId, isTold: true });
    return seekerView(tx, { ...application, withdrawnAt });
  });
}
