import type { Consent } from '../../../core/contract/schemas/consents.js';
import { type Context, timestamp } from '../../context.js';

export async function hasConsent({ db }: Context, userId: string, siteId: string): Promise<boolean> {
  const consent = await db
    .selectFrom('siteConsents')
    .select('siteId')
    .where('userId', '=', userId)
    .where('siteId', '=', siteId)
    .executeTakeFirst();
  return consent !== undefined;
}

export async function giveConsent(
  tx: Context,
  consent: { userId: string; siteId: string; origin: string },
): Promise<void> {
  await tx.db
    .insertInto('siteConsents')
    .values({ ...consent, createdAt: timestamp(tx) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function revokeConsent({ db }: Context, userId: string, siteId: string): Promise<void> {
  await db.deleteFrom('siteConsents').where('userId', '=', userId).where('siteId', '=', siteId).execute();
}

export function consentsOf({ db }: Context, userId: string): Promise<Consent[]> {
  return db
    .selectFrom('siteConsents')
    .innerJoin('sites', 'sites.id', 'siteId')
    .innerJoin('companies', 'companies.id', 'sites.companyId')
    .select(['siteId', 'companies.name as companyName', 'origin', 'siteConsents.createdAt'])
    .where('siteConsents.userId', '=', userId)
    .orderBy('siteConsents.createdAt', 'desc')
    .execute();
}
