import { randomUUID } from 'node:crypto';
import type { MemberAccess } from '../../../core/contract/hiring-vocabulary.js';
import type { ReceivedInvitation } from '../../../core/contract/schemas/companies.js';
import { limitsOf } from '../../../core/domain/plans.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import type { Task } from '../../platform/outbox/task.js';
import { type RateLimit, spend } from '../../platform/rate-counters.js';
import { invalid, notFound, Refusal } from '../../refusal.js';
import { readAccount } from '../accounts/index.js';
import { planOf, requireRoom } from '../billing/index.js';
import { addMember, lockCompany, lockMembership, membersOf, readCompany } from '../companies/index.js';
import { closeCompany, isUnusedCompany } from '../personal-data/index.js';
import { INVITATION_DAYS, invitationLetter } from './letters.js';
import { lockAsAdmin, readTeam, requireSayOver } from './team.js';

const PER_COMPANY: RateLimit = { what: 'invitations', max: 50, perSeconds: 24 * 3600 };
const PER_ADDRESS: RateLimit = { what: 'invitations to this address', max: 3, perSeconds: 3600 };

export function inviteColleague(
  context: Context,
  senderId: string,
  email: string,
  access: MemberAccess,
): Promise<void> {
  return inTransaction(context, async (tx) => {
    const sender = await lockAsAdmin(tx, senderId);
    const { companyId, companyName } = sender;
    const open = (await readTeam(tx, companyId)).invitations.find((one) => one.email === email);
    requireSayOver(sender, access, open?.access);
    if ((await membersOf(tx, companyId)).some((member) => member.email === email))
      throw invalid({ email: 'This person is already in your team.' });
    if (!open) await requireRoom(tx, companyId, 'members');
    await spend(tx, PER_COMPANY, companyId);
    await spend(tx, PER_ADDRESS, `${companyId} ${email}`);

    const expiresAt = timestamp(tx, INVITATION_DAYS * 24 * 3600);
    await tx.db
      .insertInto('colleagueInvitations')
      .values({ id: randomUUID(), companyId, email, access, createdAt: timestamp(tx), expiresAt })
      .onConflict((conflict) => conflict.columns(['companyId', 'email']).doUpdateSet({ access, expiresAt }))
      .execute();
    await queueMail(tx, invitationLetter(tx, email, await readAccount(tx, senderId), companyName, access));
  });
}

async function takeInvitation(
  tx: Context,
  id: string,
  holder: 'companyId' | 'email',
  value: string,
): Promise<{ companyId: string; access: MemberAccess }> {
  const invitation = await tx.db
    .deleteFrom('colleagueInvitations')
    .where('id', '=', id)
    .where(holder, '=', value)
    .where('expiresAt', '>', timestamp(tx))
    .returning(['companyId', 'access'])
    .executeTakeFirst();
  if (!invitation) throw notFound('invitation');
  return invitation;
}

export function cancelInvitation(context: Context, adminId: string, id: string): Promise<void> {
  return inTransaction(context, async (tx) => {
    const admin = await lockAsAdmin(tx, adminId);
    requireSayOver(admin, (await takeInvitation(tx, id, 'companyId', admin.companyId)).access);
  });
}

export async function receivedInvitations(context: Context, userId: string): Promise<ReceivedInvitation[]> {
  const rows = await context.db
    .selectFrom('colleagueInvitations')
    .select(['id', 'companyId', 'expiresAt'])
    .where('email', '=', (await readAccount(context, userId)).email)
    .where('expiresAt', '>', timestamp(context))
    .orderBy('expiresAt', 'desc')
    .limit(20)
    .execute();
  return Promise.all(
    rows.map(async ({ companyId, ...row }) => ({ ...row, company: await readCompany(context, companyId) })),
  );
}

export async function declineInvitation(context: Context, userId: string, id: string): Promise<void> {
  await takeInvitation(context, id, 'email', (await readAccount(context, userId)).email);
}

/** The plan may have shrunk since the invitation. Other open invitations don't count, or none could be accepted. */
async function requireSeat(tx: Context, company: { id: string; name: string }): Promise<void> {
  const seats = limitsOf(await planOf(tx, company.id)).members;
  if (seats !== null && (await membersOf(tx, company.id)).length >= seats)
    throw new Refusal(
      'plan_limit',
      `The plan of ${company.name} allows ${seats} members. Ask its owner to upgrade, and then accept again.`,
    );
}

export function acceptInvitation(context: Context, userId: string, id: string): Promise<void> {
  return inTransaction(context, async (tx) => {
    const invitation = (await receivedInvitations(tx, userId)).find((received) => received.id === id);
    if (!invitation) throw notFound('invitation');
    // The lock comes first: the company may be closing, which deletes its invitations.
    await lockCompany(tx, invitation.company.id);
    const { companyId, access } = await takeInvitation(
      tx,
      id,
      'email',
      (await readAccount(tx, userId)).email,
    );

    const current = await lockMembership(tx, userId);
    if (current?.companyId === companyId) return;
    await requireSeat(tx, invitation.company);
    if (current) {
      // Someone who is invited often registers as an employer first, and so starts a company by accident.
      if (!(await isUnusedCompany(tx, current.companyId)))
        throw new Refusal(
          'conflict',
          `You already belong to ${current.companyName}. Leave it before you join another company.`,
        );
      await closeCompany(tx, current.companyId);
    }
    await addMember(tx, companyId, userId, 'member', access);
  });
}

export const forgetExpiredInvitationsTask: Task = {
  kind: 'forget-expired-colleague-invitations',
  everySeconds: 24 * 3600,
  async run(context) {
    await context.db
      .deleteFrom('colleagueInvitations')
      .where('expiresAt', '<=', timestamp(context))
      .execute();
  },
};
