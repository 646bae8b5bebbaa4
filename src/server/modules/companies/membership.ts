import { randomUUID } from 'node:crypto';
import type { MemberAccess } from '../../../core/contract/hiring-vocabulary.js';
import type { CompanyRole } from '../../../core/contract/profile-vocabulary.js';
import { companyNameKey } from '../../../core/domain/company-name.js';
import { fullName } from '../../../core/domain/text.js';
import { announce, type Context, inTransaction, timestamp } from '../../context.js';
import { locked } from '../../platform/database/locking.js';
import { notFound, Refusal } from '../../refusal.js';

export interface Membership {
  companyId: string;
  companyName: string;
  role: CompanyRole;
  access: MemberAccess;
  rightsVersion: number;
}

/** Someone who is signed in, with or without a company. */
export interface Viewer {
  userId: string;
  companyId: string | null;
  isAdmin: boolean;
}

export interface Member extends Viewer {
  companyId: string;
  email: string;
  name: string;
}

export function membershipOf(context: Context, userId: string): Promise<Membership | undefined> {
  return context.db
    .selectFrom('companyMembers')
    .innerJoin('companies', 'companies.id', 'companyId')
    .select(['companyId', 'companies.name as companyName', 'role', 'access', 'rightsVersion'])
    .where('userId', '=', userId)
    .executeTakeFirst();
}

export async function viewerOf(
  context: Context,
  userId: string,
): Promise<Viewer & { rightsVersion?: number }> {
  const { companyId = null, access, rightsVersion } = (await membershipOf(context, userId)) ?? {};
  return { userId, companyId, isAdmin: access === 'admin', rightsVersion };
}

/** In the order of their joining. */
export async function membersOf(context: Context, companyId: string): Promise<Member[]> {
  const rows = await context.db
    .selectFrom('companyMembers')
    .innerJoin('users', 'users.id', 'userId')
    .select(['userId', 'email', 'firstName', 'lastName', 'access'])
    .where('companyId', '=', companyId)
    .orderBy('companyMembers.createdAt')
    .execute();
  return rows.map(({ userId, email, access, ...names }) => ({
    userId,
    companyId,
    email,
    name: fullName(names) || email,
    isAdmin: access === 'admin',
  }));
}

/** Undefined once the company has closed. */
export function ownerOf(
  context: Context,
  companyId: string,
): Promise<{ email: string; suspendedAt: string | null; companyName: string } | undefined> {
  return context.db
    .selectFrom('companyMembers')
    .innerJoin('companies', 'companies.id', 'companyId')
    .innerJoin('users', 'users.id', 'userId')
    .select(['email', 'suspendedAt', 'companies.name as companyName'])
    .where('companyId', '=', companyId)
    .where('role', '=', 'owner')
    .executeTakeFirst();
}

/** Makes changes to one company and its members take turns, until the transaction ends. */
export async function lockCompany(
  tx: Context,
  id: string,
): Promise<{ name: string; logoFileId: string | null; coverFileId: string | null; detailsVersion: number }> {
  const company = await locked(
    tx,
    tx.db
      .selectFrom('companies')
      .select(['name', 'logoFileId', 'coverFileId', 'detailsVersion'])
      .where('id', '=', id),
  ).executeTakeFirst();
  if (!company) throw notFound('company');
  return company;
}

/** Reads a membership under its company's lock, so that it holds until the transaction ends. */
export async function lockMembership(tx: Context, userId: string): Promise<Membership | undefined> {
  const seen = await membershipOf(tx, userId);
  if (!seen) return undefined;
  await lockCompany(tx, seen.companyId);
  const held = await membershipOf(tx, userId);
  return held?.companyId === seen.companyId ? held : lockMembership(tx, userId);
}

export async function lockAsOwner(tx: Context, userId: string): Promise<Membership> {
  const membership = await lockMembership(tx, userId);
  if (membership?.role !== 'owner') throw new Refusal('forbidden', "Only the company's owner can do this.");
  return membership;
}

export async function addMember(
  tx: Context,
  companyId: string,
  userId: string,
  role: CompanyRole,
  access: MemberAccess = 'admin',
): Promise<void> {
  const { numInsertedOrUpdatedRows } = await tx.db
    .insertInto('companyMembers')
    .values({ userId, companyId, role, access, createdAt: timestamp(tx) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  if (!numInsertedOrUpdatedRows) throw new Refusal('conflict', 'You already belong to a company.');
  announce(tx, 'company.updated', { companyId });
}

/** Returns the new company's id. */
export function createCompany(context: Context, ownerId: string, name: string): Promise<string> {
  return inTransaction(context, async (tx) => {
    const id = randomUUID();
    await tx.db
      .insertInto('companies')
      .values({ id, name, nameKey: companyNameKey(name), createdAt: timestamp(tx) })
      .execute();
    await addMember(tx, id, ownerId, 'owner');
    for (const part of tx.parts) await part.onCompanyNamed?.(tx, id);
    return id;
  });
}

/** Call it after a member, or a former one, has lost a right. */
export async function noteLostRight(tx: Context, companyId: string, userId: string): Promise<void> {
  await tx.db
    .updateTable('companyMembers')
    .set((eb) => ({ rightsVersion: eb('rightsVersion', '+', 1) }))
    .where('userId', '=', userId)
    .execute();
  for (const part of tx.parts) await part.onRightLost?.(tx, companyId, userId);
  announce(tx, 'user.updated', { userId });
}

export async function setAccess(
  tx: Context,
  companyId: string,
  userId: string,
  access: MemberAccess,
): Promise<void> {
  const { numUpdatedRows } = await tx.db
    .updateTable('companyMembers')
    .set({ access })
    .where('userId', '=', userId)
    .where('access', '!=', access)
    .executeTakeFirst();
  if (!numUpdatedRows) return;
  if (access === 'limited') await noteLostRight(tx, companyId, userId);
  announce(tx, 'company.updated', { companyId });
}

export async function endMembership(tx: Context, companyId: string, userId: string): Promise<void> {
  await tx.db.deleteFrom('companyMembers').where('userId', '=', userId).execute();
  await noteLostRight(tx, companyId, userId);
  announce(tx, 'company.updated', { companyId });
}

export async function passOwnership(tx: Context, ownerId: string, successorId: string): Promise<void> {
  // In this order, because the database allows one owner at a time.
  await tx.db.updateTable('companyMembers').set({ role: 'member' }).where('userId', '=', ownerId).execute();
  await tx.db
    .updateTable('companyMembers')
    .set({ role: 'owner', access: 'admin' })
    .where('userId', '=', successorId)
    .execute();
}
