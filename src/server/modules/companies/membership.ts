import { randomUUID } from 'node:crypto';
import type { CompanyRole } from '../../../core/contract/profile-vocabulary.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { Refusal } from '../../refusal.js';
import { hideFromNamesake } from '../profiles/hidden-companies.js';
import { companyNameKey } from './company-name.js';

export interface Membership {
  companyId: string;
  companyName: string;
  role: CompanyRole;
}

export function membershipOf(context: Context, userId: string): Promise<Membership | undefined> {
  return context.db
    .selectFrom('companyMembers')
    .innerJoin('companies', 'companies.id', 'companyId')
    .select(['companyId', 'companies.name as companyName', 'role'])
    .where('userId', '=', userId)
    .executeTakeFirst();
}

export function membersOf(context: Context, companyId: string): Promise<{ userId: string; email: string }[]> {
  return context.db
    .selectFrom('companyMembers')
    .innerJoin('users', 'users.id', 'userId')
    .select(['userId', 'email'])
    .where('companyId', '=', companyId)
    .execute();
}

/** Returns the new company's id. */
export function createCompany(context: Context, ownerId: string, name: string): Promise<string> {
  return inTransaction(context, async (tx) => {
    const [companyId, createdAt] = [randomUUID(), timestamp(tx)];
    await tx.db
      .insertInto('companies')
      .values({ id: companyId, name, nameKey: companyNameKey(name), createdAt })
      .execute();
    await hideFromNamesake(tx, companyId);
    const { numInsertedOrUpdatedRows } = await tx.db
      .insertInto('companyMembers')
      .values({ userId: ownerId, companyId, role: 'owner', createdAt })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (!numInsertedOrUpdatedRows) throw new Refusal('conflict', 'You already belong to a company.');
    return companyId;
  });
}
