import type { Context } from '../../context.js';
import { isInGoodStanding } from '../accounts/suspended.js';
import { isApprovedToSearch, isOwnerSuspended } from '../operator/ask-approval.js';

/** An application through a partner's site carries only what was given there, unless its sender agreed to more. */
export async function hasSharedProfile(
  context: Context,
  companyId: string,
  userId: string,
): Promise<boolean> {
  const application = await context.db
    .selectFrom('applications')
    .select('id')
    .where('userId', '=', userId)
    .where('companyId', '=', companyId)
    .where('withdrawnAt', 'is', null)
    .where('sharesProfile', '=', 1)
    .limit(1)
    .executeTakeFirst();
  return application !== undefined;
}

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

/** Whether a company may read a profile and approach its owner: they applied, or can be found and don't hide from it. */
export async function mayCompanySee(context: Context, companyId: string, userId: string): Promise<boolean> {
  return (await isFindableBy(context, companyId, userId)) || hasSharedProfile(context, companyId, userId);
}
