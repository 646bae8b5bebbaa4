import type { MemberAccess } from '../../../core/contract/hiring-vocabulary.js';
import type { Team } from '../../../core/contract/schemas/companies.js';
import { announce, type Context, inTransaction, timestamp } from '../../context.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { notFound, Refusal } from '../../refusal.js';
import { isSuspended } from '../accounts/index.js';
import {
  endMembership,
  lockAsOwner,
  lockMembership,
  type Member,
  type Membership,
  membersOf,
  passOwnership,
  setAccess,
} from '../companies/index.js';
import { handOverLetter, removalLetter } from './letters.js';

export async function readTeam(context: Context, companyId: string): Promise<Team> {
  const members = context.db
    .selectFrom('companyMembers')
    .innerJoin('users', 'users.id', 'userId')
    .select(['users.id', 'email', 'firstName', 'lastName', 'role', 'access'])
    .where('companyId', '=', companyId)
    .orderBy('role', 'desc')
    .orderBy('companyMembers.createdAt');
  const invitations = context.db
    .selectFrom('colleagueInvitations')
    .select(['id', 'email', 'access', 'expiresAt'])
    .where('companyId', '=', companyId)
    .where('expiresAt', '>', timestamp(context))
    .orderBy('createdAt');
  return { members: await members.execute(), invitations: await invitations.execute() };
}

export async function lockAsAdmin(tx: Context, userId: string): Promise<Membership> {
  const membership = await lockMembership(tx, userId);
  if (membership?.access !== 'admin')
    throw new Refusal('forbidden', 'Only an admin of your company can do this.');
  return membership;
}

/** Any admin looks after the limited members, and the owner alone decides who is an admin. */
export function requireSayOver({ role }: Membership, ...affected: (MemberAccess | undefined)[]): void {
  if (role !== 'owner' && affected.includes('admin'))
    throw new Refusal('forbidden', "Only the company's owner can decide who is an admin.");
}

async function memberOf(tx: Context, companyId: string, userId: string): Promise<Member> {
  const member = (await membersOf(tx, companyId)).find((one) => one.userId === userId);
  if (!member) throw notFound('colleague');
  return member;
}

function handOverFirst(): Refusal {
  return new Refusal('conflict', 'You own this company. Hand it over to a colleague first.');
}

export function removeColleague(context: Context, adminId: string, userId: string): Promise<void> {
  return inTransaction(context, async (tx) => {
    const admin = await lockAsAdmin(tx, adminId);
    const { email, isAdmin } = await memberOf(tx, admin.companyId, userId);
    requireSayOver(admin, isAdmin ? 'admin' : 'limited');
    if (userId === adminId) throw handOverFirst();

    await endMembership(tx, admin.companyId, userId);
    await queueMail(tx, removalLetter(email, admin.companyName));
  });
}

export function changeAccess(
  context: Context,
  ownerId: string,
  userId: string,
  access: MemberAccess,
): Promise<void> {
  return inTransaction(context, async (tx) => {
    const { companyId } = await lockAsOwner(tx, ownerId);
    await memberOf(tx, companyId, userId);
    if (userId === ownerId && access === 'limited') throw handOverFirst();
    await setAccess(tx, companyId, userId, access);
  });
}

export function leaveCompany(context: Context, userId: string): Promise<void> {
  return inTransaction(context, async (tx) => {
    const membership = await lockMembership(tx, userId);
    if (membership?.role === 'owner') throw handOverFirst();
    if (membership) await endMembership(tx, membership.companyId, userId);
  });
}

export function handOverCompany(context: Context, ownerId: string, userId: string): Promise<void> {
  return inTransaction(context, async (tx) => {
    const { companyId, companyName } = await lockAsOwner(tx, ownerId);
    if (userId === ownerId) return;
    const { email } = await memberOf(tx, companyId, userId);
    if (await isSuspended(tx, userId))
      throw new Refusal('conflict', 'This colleague’s account is suspended, so they cannot own the company.');
    await passOwnership(tx, ownerId, userId);
    announce(tx, 'company.updated', { companyId });
    await queueMail(tx, handOverLetter(tx, email, companyName));
  });
}

/** An open invitation holds a seat, as a member does. */
export async function countSeats(context: Context, companyId: string): Promise<number> {
  const { members, invitations } = await readTeam(context, companyId);
  return members.length + invitations.length;
}
