import type { Plan } from '../contract/vocabulary.js';

export const PAID_PLANS = ['pro', 'business'] as const;
export const ALLOWANCES = ['activeJobs', 'invites', 'chats', 'members'] as const;

export type PaidPlan = (typeof PAID_PLANS)[number];
export type Allowance = (typeof ALLOWANCES)[number];

export const PLAN_NAMES: Record<Plan, string> = { free: 'Free', pro: 'Pro', business: 'Business' };

/** The free plan's number of active jobs, until the operator sets another. */
export const FREE_JOBS = 2;

/** Null is no limit. Invites and chats are counted by the calendar month, in UTC. */
const PLAN_LIMITS: Record<Plan, Record<Allowance, number | null>> = {
  free: { activeJobs: FREE_JOBS, invites: 10, chats: 5, members: 2 },
  pro: { activeJobs: 20, invites: 200, chats: 100, members: 10 },
  business: { activeJobs: null, invites: null, chats: null, members: null },
};

export function limitsOf(plan: Plan, freeJobs: number = FREE_JOBS): Record<Allowance, number | null> {
  return plan === 'free' ? { ...PLAN_LIMITS.free, activeJobs: freeJobs } : PLAN_LIMITS[plan];
}

/** How long a company keeps its plan after a renewal has failed. */
export const GRACE_DAYS = 14;

export function isPaid(plan: Plan): plan is PaidPlan {
  return plan !== 'free';
}

/** The first instant of the month that `now` is in, or of one that many months later. */
export function startOfMonth(now: Date, monthsLater = 0): string {
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + monthsLater)).toISOString();
}
