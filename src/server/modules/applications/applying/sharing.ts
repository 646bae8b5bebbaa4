import type { Context } from '../../../context.js';
import type { Viewer } from '../../companies/index.js';
import { isManagedBy, isSeenBy } from '../../jobs/index.js';
import { announceChange } from '../history.js';

/** Whether a live application that the viewer may see carries this file. */
export async function wasSentTo({ db }: Context, viewer: Viewer, fileId: string): Promise<boolean> {
  const application = await db
    .selectFrom('applications')
    .select('id')
    .where((eb) => eb('resumeFileId', '=', fileId).or('furtherFileId', '=', fileId))
    .where(isSeenBy(viewer, 'applications'))
    .where('withdrawnAt', 'is', null)
    .limit(1)
    .executeTakeFirst();
  return application !== undefined;
}

/**
 * Leaves the companies with only what was sent through a site, by one person or by all. This is permanent, as a later consent covers only later applications.
 */
export async function stopSharingProfiles(tx: Context, siteId: string, userId?: string): Promise<void> {
  let sharing = tx.db
    .updateTable('applications')
    .set({ sharesProfile: 0 })
    .where('siteId', '=', siteId)
    .where('sharesProfile', '=', 1);
  if (userId) sharing = sharing.where('userId', '=', userId);
  for (const application of await sharing.returningAll().execute()) announceChange(tx, application, false);
}

/** An application through a partner's site carries only what was given there, unless its sender agreed to more. */
export async function hasSharedProfile(context: Context, viewer: Viewer, userId: string): Promise<boolean> {
  const application = await context.db
    .selectFrom('applications')
    .select('id')
    .where('userId', '=', userId)
    .where(isManagedBy(viewer, 'applications'))
    .where('withdrawnAt', 'is', null)
    .where('sharesProfile', '=', 1)
    .limit(1)
    .executeTakeFirst();
  return application !== undefined;
}

/** Also after it was withdrawn, so that an open screen can be told so. */
export async function maySeeApplication({ db }: Context, viewer: Viewer, id: string): Promise<boolean> {
  return Boolean(
    await db
      .selectFrom('applications')
      .select('id')
      .where('id', '=', id)
      .where(isSeenBy(viewer, 'applications'))
      .executeTakeFirst(),
  );
}
