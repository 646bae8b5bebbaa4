import type { Applicant } from '../../../../core/contract/schemas/applications.js';
import { fullName } from '../../../../core/domain/text.js';
import type { Context } from '../../../context.js';

export type Colleague = Applicant['notes'][number]['by'];

/** Loads these accounts' names at once. A deleted one gives null. */
export async function colleaguesAmong(
  context: Context,
  userIds: (string | null)[],
): Promise<(id: string | null) => Colleague> {
  const ids = [...new Set(userIds.flatMap((id) => id ?? []))];
  const query = context.db
    .selectFrom('users')
    .select(['id', 'firstName', 'lastName', 'email'])
    .where('id', 'in', ids);
  const users = ids.length > 0 ? await query.execute() : [];
  return (id) => {
    const user = users.find((candidate) => candidate.id === id);
    return user ? { id: user.id, name: fullName(user) || user.email } : null;
  };
}

export async function nameOfColleague(context: Context, userId: string): Promise<string> {
  return (await colleaguesAmong(context, [userId]))(userId)?.name ?? 'A colleague';
}
