import type { Context } from '../../context.js';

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

async function isFindableBy({ db }: Context, companyId: string, userId: string): Promise<boolean> {
  const hiding = db
    .selectFrom('hiddenCompanies')
    .select('companyId')
    .where('userId', '=', userId)
    .where('companyId', '=', companyId);
  const profile = await db
    .selectFrom('profiles')
    .select('userId')
    .where('userId', '=', userId)
    .where('visibility', '!=', 'private')
    .where((eb) => eb.not(eb.exists(hiding)))
    .executeTakeFirst();
  return profile !== undefined;
}

/** Whether a company may read a profile and approach its owner: they applied, or can be found and don't hide from it. */
export async function mayCompanySee(context: Context, companyId: string, userId: string): Promise<boolean> {
  return (await isFindableBy(context, companyId, userId)) || hasSharedProfile(context, companyId, userId);
}
