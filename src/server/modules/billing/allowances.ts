import type { Plan } from '../../../core/contract/vocabulary.js';
import { type Allowance, PLAN_LIMITS, PLAN_NAMES, startOfMonth } from '../../../core/domain/plans.js';
import { type Context, timestamp } from '../../context.js';
import { Refusal } from '../../refusal.js';
import { lockCompany } from '../companies/membership.js';
import { isBillingOn } from './settings.js';

const WORDS: Record<Allowance, { counted: string; wayOut: string }> = {
  activeJobs: { counted: 'active jobs', wayOut: 'deactivate a job' },
  invites: { counted: 'invites a month', wayOut: 'wait for next month' },
  chats: { counted: 'new chats a month with people who have not applied', wayOut: 'wait for next month' },
  members: { counted: 'members, counting open invitations', wayOut: 'remove a member or an invitation' },
};

export interface Room {
  /** Below zero after a downgrade, and infinite where there is no limit. */
  left: number;
  /** What to say of whatever doesn't fit. */
  reason: string;
}

export async function planOf(context: Context, companyId: string): Promise<Plan> {
  if (!isBillingOn(context)) return 'business';
  const account = await context.db
    .selectFrom('billingAccounts')
    .select('plan')
    .where('companyId', '=', companyId)
    .executeTakeFirst();
  return account?.plan ?? 'free';
}

export async function usageOf(context: Context, companyId: string, allowance: Allowance): Promise<number> {
  const { db } = context;
  const count = db.fn.countAll<number>().as('count');
  const outreach = db
    .selectFrom('outreach')
    .select(count)
    .where('companyId', '=', companyId)
    .where('createdAt', '>=', startOfMonth(context.now()));
  const queries = {
    activeJobs: [
      db.selectFrom('jobs').select(count).where('companyId', '=', companyId).where('status', '=', 'active'),
    ],
    invites: [outreach.where('kind', '=', 'invite')],
    chats: [outreach.where('kind', '=', 'chat')],
    members: [
      db.selectFrom('companyMembers').select(count).where('companyId', '=', companyId),
      db
        .selectFrom('colleagueInvitations')
        .select(count)
        .where('companyId', '=', companyId)
        .where('expiresAt', '>', timestamp(context)),
    ],
  };
  let used = 0;
  for (const query of queries[allowance]) used += (await query.executeTakeFirstOrThrow()).count;
  return used;
}

/** It holds for as long as the company is locked. */
export async function roomFor(context: Context, companyId: string, allowance: Allowance): Promise<Room> {
  const plan = await planOf(context, companyId);
  const limit = PLAN_LIMITS[plan][allowance];
  if (limit === null) return { left: Infinity, reason: '' };
  const { counted, wayOut } = WORDS[allowance];
  return {
    left: limit - (await usageOf(context, companyId, allowance)),
    reason: `The ${PLAN_NAMES[plan]} plan allows ${limit} ${counted}. Upgrade, or ${wayOut}.`,
  };
}

/**
 * Refuses unless there is room for one more, which the same transaction must then write. It locks the company:
 * call it after locking an account and before locking a job, as other transactions do.
 */
export async function requireRoom(tx: Context, companyId: string, allowance: Allowance): Promise<void> {
  if (!isBillingOn(tx)) return;
  await lockCompany(tx, companyId);
  const { left, reason } = await roomFor(tx, companyId, allowance);
  if (left < 1) throw new Refusal('plan_limit', reason);
}
