import type { User } from '../../../core/contract/schemas/profiles.js';
import type { Context } from '../../context.js';
import { fromJson } from '../../platform/database/json-column.js';
import { readAccount } from '../accounts/users.js';
import { membershipOf } from '../companies/membership.js';

/** An account with its profile and company, as its owner sees it. */
export async function readUser(context: Context, userId: string): Promise<User> {
  const { prefersContract, ...person } = await readAccount(context, userId);
  const membership = await membershipOf(context, userId);
  const profile = await context.db
    .selectFrom('profiles')
    .selectAll()
    .where('userId', '=', userId)
    .executeTakeFirst();
  return {
    ...person,
    type: membership ? 'employer' : prefersContract ? 'contractor' : 'jobseeker',
    visibility: profile?.visibility ?? 'private',
    country: profile?.country ?? null,
    timeZone: profile?.timeZone ?? null,
    headline: profile?.headline ?? null,
    skills: profile ? fromJson(profile.skills) : [],
    projects: profile ? fromJson(profile.projects) : [],
    // With billing off, every company has Business.
    company: membership && {
      id: membership.companyId,
      name: membership.companyName,
      role: membership.role,
      plan: 'business',
    },
  };
}
