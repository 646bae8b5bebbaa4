import type { Input } from '../../core/contract/route.js';
import { updateOwnUser } from '../../core/contract/routes/profiles.js';
import type { User } from '../../core/contract/schemas/profiles.js';
import { api, session } from '../app/session.js';

/** Holds the user that a call returns, unless they signed out while it was under way. */
export async function holdUser(reply: Promise<{ user: User }>): Promise<void> {
  const { user } = await reply;
  if (session.$user.get()?.id === user.id) session.setUser(user);
}

export function saveProfile(changes: Input<'updateOwnUser'>): Promise<void> {
  return holdUser(api.call(updateOwnUser, changes));
}
