import { TEAM_ROLES, type TeamRole } from '../../../core/contract/hiring-vocabulary.js';
import type { ParsedInput } from '../../../core/contract/route.js';
import type { JobSetup } from '../../../core/contract/schemas/pipeline.js';
import { announce, type Context, inTransaction } from '../../context.js';
import { pinned } from '../../platform/database/locking.js';
import { invalid } from '../../refusal.js';
import { type Member, membersOf, noteLostRight } from '../companies/index.js';
import type { Employer } from './access.js';
import { beginSetupChange } from './stages.js';

export interface Seat {
  userId: string;
  role: TeamRole;
}

export function seatsOf(context: Context, jobId: string): Promise<Seat[]> {
  return context.db.selectFrom('jobTeams').select(['userId', 'role']).where('jobId', '=', jobId).execute();
}

/** Managers first. */
export async function readJobTeam(
  context: Context,
  companyId: string,
  jobId: string,
): Promise<JobSetup['members']> {
  const [members, seats] = [await membersOf(context, companyId), await seatsOf(context, jobId)];
  return TEAM_ROLES.flatMap((role) =>
    members
      .filter(({ userId }) => seats.some((seat) => seat.userId === userId && seat.role === role))
      .map(({ userId, name }) => ({ userId, name, role })),
  );
}

/** Refuses, under the field's name, unless all of these belong to the company. They then stay until the transaction ends. */
export async function requireColleagues(
  tx: Context,
  companyId: string,
  field: string,
  userIds: string[],
): Promise<Member[]> {
  await pinned(
    tx,
    tx.db.selectFrom('companyMembers').select('userId').where('companyId', '=', companyId),
  ).execute();
  const members = (await membersOf(tx, companyId)).filter(({ userId }) => userIds.includes(userId));
  if (members.length < new Set(userIds).size)
    throw invalid({ [field]: 'Someone here is not a member of your company.' });
  return members;
}

export function setJobTeam(
  context: Context,
  employer: Employer,
  { id: jobId, members, ifVersion }: ParsedInput<'setJobTeam'>,
): Promise<void> {
  const { companyId } = employer;
  return inTransaction(context, async (tx) => {
    await beginSetupChange(tx, employer, jobId, ifVersion);
    await requireColleagues(
      tx,
      companyId,
      'members',
      members.map(({ userId }) => userId),
    );
    const before = await seatsOf(tx, jobId);
    await tx.db.deleteFrom('jobTeams').where('jobId', '=', jobId).execute();
    if (members.length > 0)
      await tx.db
        .insertInto('jobTeams')
        .values(members.map((seat) => ({ ...seat, jobId })))
        .execute();

    for (const { userId, isAdmin } of await membersOf(tx, companyId)) {
      const [was, is] = [before, members].map((seats) => seats.find((seat) => seat.userId === userId)?.role);
      if (!isAdmin && was && is !== was && is !== 'manager') await noteLostRight(tx, companyId, userId);
    }
  });
}

/** Puts those who are not on the job's team there as interviewers. */
export async function seatInterviewers(tx: Context, jobId: string, members: Member[]): Promise<void> {
  for (const { userId, companyId } of members.filter(({ isAdmin }) => !isAdmin)) {
    const { numInsertedOrUpdatedRows } = await tx.db
      .insertInto('jobTeams')
      .values({ jobId, userId, role: 'interviewer' })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (numInsertedOrUpdatedRows) announce(tx, 'company.updated', { companyId });
  }
}
