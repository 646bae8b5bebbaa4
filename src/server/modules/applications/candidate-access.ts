import type { Context } from '../../context.js';
import type { Caller, LinkCaller } from '../../http/handler.js';
import { notFound } from '../../refusal.js';
import { readSummary } from '../jobs/index.js';
import { readSiteScope } from '../sites/index.js';
import type { ApplicationRow } from './tables.js';

export type Candidate = Caller | LinkCaller;

/** Whether the caller may follow this live application as its candidate. A site must be the hiring company's own. */
export async function mayFollow(
  context: Context,
  caller: Candidate,
  application: ApplicationRow,
): Promise<boolean> {
  if (application.withdrawnAt || application.userId !== caller.userId) return false;
  if (!application.isAware && (await readSummary(context, application.jobId)).isDraft) return false;
  if (caller.kind === 'link') return caller.applicationId === application.id;
  if (caller.kind === 'user') return true;
  return (
    application.siteId === caller.siteId &&
    (await readSiteScope(context, caller.siteId)).companyId === application.companyId
  );
}

export function mayReadOffers(caller: Candidate): boolean {
  return caller.kind === 'user' || (caller.kind === 'link' && caller.opensOffers);
}

export async function readApplication({ db }: Context, id: string): Promise<ApplicationRow> {
  const application = await db.selectFrom('applications').selectAll().where('id', '=', id).executeTakeFirst();
  if (!application) throw notFound('application');
  return application;
}
