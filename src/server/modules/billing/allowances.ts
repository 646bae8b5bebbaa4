import { randomUUID } from 'node:crypto';
import type { Plan } from '../../../core/contract/vocabulary.js';
import { type Allowance, limitsOf, PLAN_NAMES, startOfMonth } from '../../../core/domain/plans.js';
import { type Context, timestamp } from '../../context.js';
import { countOf } from '../../platform/database/count.js';
import { Refusal } from '../../refusal.js';
import { lockCompany } from '../companies/index.js';
import { readMarketplace } from '../marketplace/index.js';
import { isBillingOn } from './settings.js';
import type { BillingTables } from './tables.js';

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
  if (allowance === 'activeJobs') return context.ask.countActiveJobs(context, companyId);
  if (allowance === 'members') return context.ask.countSeats(context, companyId);
  return countOf(
    context.db
      .selectFrom('outreach')
      .where('companyId', '=', companyId)
      .where('kind', '=', allowance === 'invites' ? 'invite' : 'chat')
      .where('createdAt', '>=', startOfMonth(context.now())),
  );
}

/** It holds for as long as the company is locked. */
export async function roomFor(context: Context, companyId: string, allowance: Allowance): Promise<Room> {
  const plan = await planOf(context, companyId);
  const limit = limitsOf(plan, (await readMarketplace(context)).freeJobs)[allowance];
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

/** Notes an invite, or a new chat with someone who hasn't applied: what plans count by the month. Past the plan's limit it refuses. */
export async function recordOutreach(
  tx: Context,
  companyId: string,
  kind: BillingTables['outreach']['kind'],
): Promise<void> {
  await requireRoom(tx, companyId, kind === 'invite' ? 'invites' : 'chats');
  await tx.db
    .insertInto('outreach')
    .values({ id: randomUUID(), companyId, kind, createdAt: timestamp(tx) })
    .execute();
}
