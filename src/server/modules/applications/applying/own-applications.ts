import { sql } from 'kysely';
import type { ParsedInput, Reply } from '../../../../core/contract/route.js';
import type { Application, NextApplication } from '../../../../core/contract/schemas/applications.js';
import { type Context, inTransaction, timestamp } from '../../../context.js';
import { pageOf } from '../../../platform/database/paging.js';
import { notFound } from '../../../refusal.js';
import { hasConsent } from '../../consents/index.js';
import { findFile } from '../../files/index.js';
import { readUser } from '../../profiles/index.js';
import { announceConsentEnd, endApplication, lockApplication, recordEvent } from '../history.js';
import { IS_UNDECIDED } from '../promise/closing.js';
import type { ApplicationRow } from '../tables.js';
import { seekerView, seekerViews } from '../views.js';
import { consentOf } from './future-roles.js';
import type { Seeker } from './submission.js';

/** A condition on `applications`. A draft is its team's secret, also from someone whom they consider for it. */
const IS_FOR_DRAFT = sql<boolean>`exists (select 1 from jobs where jobs.id = applications.job_id and jobs.is_draft = 1)`;

/**
 * The profile's résumé. A site gets it only with consent, and offers the last one that was uploaded
 * and sent through it where that is newer.
 */
async function resumeToOffer(
  context: Context,
  { userId, siteId }: Seeker,
): Promise<NextApplication['resume']> {
  const mayUseProfile = siteId === null || (await hasConsent(context, userId, siteId));
  const storedId = mayUseProfile ? (await readUser(context, userId)).resume?.id : undefined;
  const stored = storedId ? await findFile(context, storedId) : undefined;
  const lastSent = siteId
    ? await context.db
        .selectFrom('applications')
        .innerJoin('files', 'files.id', 'resumeFileId')
        .select(['files.id', 'files.name'])
        .where('applications.userId', '=', userId)
        .where('applications.siteId', '=', siteId)
        .where('applications.withdrawnAt', 'is', null)
        .where('files.siteId', '=', siteId)
        .where('files.createdAt', '>', stored?.createdAt ?? '')
        .orderBy('applications.createdAt', 'desc')
        .limit(1)
        .executeTakeFirst()
    : undefined;
  const file = lastSent ?? stored;
  return file ? { id: file.id, name: file.name } : null;
}

export async function listOwnApplications(
  context: Context,
  { userId, siteId }: Seeker,
  input: ParsedInput<'listApplications'>,
): Promise<Reply<'listApplications'>> {
  let query = context.db.selectFrom('applications').where('userId', '=', userId);
  if (siteId) query = query.where('siteId', '=', siteId);
  // Someone who was added to a job may still apply for it.
  if (input.jobId)
    query = query
      .where('jobId', '=', input.jobId)
      .where((eb) => eb('isSent', '=', 1).or('toldStatus', '=', 'rejected'));
  const live = query
    .selectAll()
    .where('withdrawnAt', 'is', null)
    // A record that ended before its subject ever heard of it would seem to wait for ever.
    .where((eb) => eb('isAware', '=', 1).or(eb.and([IS_UNDECIDED, sql<boolean>`not ${IS_FOR_DRAFT}`])));
  const { rows, ...page } = await pageOf(live, 'applications', input);
  const listed = { applications: await seekerViews(context, rows), ...page };
  if (!input.withNext) return listed;

  const rejected = await query.select('jobId').where('toldStatus', '=', 'rejected').execute();
  const resume = await resumeToOffer(context, { userId, siteId });
  return { ...listed, next: { resume, rejectedJobIds: rejected.map(({ jobId }) => jobId) } };
}

async function lockOwn(tx: Context, { userId, siteId }: Seeker, id: string): Promise<ApplicationRow> {
  const application = await lockApplication(tx, id);
  if (application?.userId !== userId || (siteId && application.siteId !== siteId))
    throw notFound('application');
  return application;
}

export function withdrawConsent(context: Context, seeker: Seeker, id: string): Promise<Application> {
  return inTransaction(context, async (tx) => {
    const application = await lockOwn(tx, seeker, id);
    if (consentOf(application)?.withdrawnAt !== null) return seekerView(tx, application);

    const consentWithdrawnAt = timestamp(tx);
    await tx.db.updateTable('applications').set({ consentWithdrawnAt }).where('id', '=', id).execute();
    await announceConsentEnd(tx, application);
    return seekerView(tx, { ...application, consentWithdrawnAt });
  });
}

export function withdraw(context: Context, seeker: Seeker, id: string): Promise<Application> {
  return inTransaction(context, async (tx) => {
    const application = await lockOwn(tx, seeker, id);
    if (application.withdrawnAt) return seekerView(tx, application);

    const withdrawnAt = timestamp(tx);
    await tx.db.updateTable('applications').set({ withdrawnAt }).where('id', '=', id).execute();
    await recordEvent(tx, application, { event: 'withdrawn', actorId: seeker.userId, isTold: true });
    await endApplication(tx, id);
    return seekerView(tx, { ...application, withdrawnAt });
  });
}

export async function readdressApplications(tx: Context, userId: string, email: string): Promise<void> {
  await tx.db.updateTable('applications').set({ email }).where('userId', '=', userId).execute();
}
