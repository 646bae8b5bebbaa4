import type { Context } from '../../context.js';
import { isInGoodStanding } from '../accounts/index.js';
import { isApprovedToSearch } from '../approvals/index.js';
import { isOwnerSuspended, type Viewer } from '../companies/index.js';
import type { FileRow } from '../files/index.js';

async function isFindableBy(context: Context, companyId: string, userId: string): Promise<boolean> {
  const { db } = context;
  const hiding = db
    .selectFrom('hiddenCompanies')
    .select('companyId')
    .where('userId', '=', userId)
    .where('companyId', '=', companyId);
  const profile = await db
    .selectFrom('profiles')
    .select('visibility')
    .where('userId', '=', userId)
    .where('visibility', '!=', 'private')
    .where(isInGoodStanding('profiles.userId'))
    .where((eb) => eb.not(eb.exists(hiding)))
    .executeTakeFirst();
  if (!profile || (await isOwnerSuspended(context, companyId))) return false;
  return profile.visibility === 'public' || isApprovedToSearch(context, companyId);
}

/**
 * Whether a member may read a profile and approach its owner: they applied to a job that the member manages, or an
 * admin could find them in search.
 */
export async function mayMemberSee(context: Context, viewer: Viewer, userId: string): Promise<boolean> {
  if (!viewer.companyId) return false;
  return (
    (viewer.isAdmin && (await isFindableBy(context, viewer.companyId, userId))) ||
    context.ask.hasSharedProfile(context, viewer, userId)
  );
}

/** Whether the file is the résumé or an image of a profile today, and the member may see that part of it. */
export async function mayMemberReadProfileFile(
  context: Context,
  viewer: Viewer,
  { id, ownerId, purpose }: FileRow,
): Promise<boolean> {
  const { db } = context;
  const inProject = db.selectFrom('projectImages').select('fileId').where('fileId', '=', id);
  const profile = await db
    .selectFrom('profiles')
    .select('userId')
    .where('userId', '=', ownerId)
    .where((eb) => eb.or([eb('resumeFileId', '=', id), eb('photoFileId', '=', id), eb.exists(inProject)]))
    .executeTakeFirst();
  if (!profile) return false;
  return (purpose === 'resume' ? context.ask.hasSharedProfile : mayMemberSee)(
    context,
    viewer,
    profile.userId,
  );
}
