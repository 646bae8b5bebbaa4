import { useStore } from '@nanostores/react';
import type { Api } from '../../core/api/api-client.js';
import { withSafeRepeats } from '../../core/api/safe-repeats.js';
import { getUser } from '../../core/contract/routes/profiles.js';
import type { User } from '../../core/contract/schemas/profiles.js';
import { EMPLOYER_PATHS, SEEKER_PATHS } from '../../core/domain/paths.js';
import { createDashboardSession, type DashboardSession } from '../../core/session/dashboard-session.js';
import { forgivingStorage, type KeyValueStorage } from '../../core/session/storage.js';
import { eraseDraftsOf, TAB_NAME, tabStorage } from '../../ui/apply/drafts.js';
import { noticePlanLimit } from './plan-limit.js';

/** It grants nothing. Having no expiry, it is gone once the browser has been closed. */
const BROWSER_COOKIE = 'farhire_browser=open';

/** Where a visitor says that they work from. */
export const PLACE_KEY = 'farhire:place';

export const storage: KeyValueStorage = forgivingStorage(() => localStorage);

export const session: DashboardSession = createDashboardSession({
  base: '/api',
  fetch: (url, init) => fetch(url, init).then(noticePlanLimit).then(noticeLostRight),
  storage,
  wrap: withSafeRepeats,
  onLogOut: (userId) => void eraseDraftsOf(userId),
  browserMark: {
    isSet: () => document.cookie.split('; ').includes(BROWSER_COOKIE),
    set: () => void (document.cookie = `${BROWSER_COOKIE}; Path=/; SameSite=Lax`),
  },
});

// Whoever comes next gets nothing of what was entered here before signing in.
session.onEnd(() => {
  for (const name of [TAB_NAME, PLACE_KEY]) tabStorage.removeItem(name);
  storage.removeItem(PLACE_KEY);
});

addEventListener('storage', session.followStorage);
// A page that Back brings out of the browser's cache has missed the storage events.
addEventListener('pageshow', session.followStorage);
addEventListener('online', () => void session.restore());

export const api: Api = session.api;

/** Fetches the signed-in person anew and holds them. */
export async function reloadUser(): Promise<User | null> {
  const held = session.$user.get() as User | null;
  if (!held) return null;
  const { user } = await api.call(getUser, { id: held.id });
  // Of two replies that crossed, either may be the newer.
  if (session.$user.get() !== held) return reloadUser();
  if (JSON.stringify(user) !== JSON.stringify(held)) session.setUser(user as User);
  return user as User;
}

/** A failure changes nothing, and the next connect tries again. */
export function refreshUser(): void {
  reloadUser().catch(() => undefined);
}

/** Where the socket is blocked, a refusal is the first news of a lost right. */
function noticeLostRight(response: Response): Response {
  const isLimited = (session.$user.get() as User | null)?.company?.access === 'limited';
  if (response.status === 403 || (response.status === 404 && isLimited)) refreshUser();
  return response;
}

/** The signed-in person. Only for screens behind the guard. */
export function useUser(): User {
  return useStore(session.$user) as User;
}

export function useIsAdmin(): boolean {
  return useUser().company?.access === 'admin';
}

export function homeOf(user: Pick<User, 'type'>): string {
  return user.type === 'employer' ? EMPLOYER_PATHS.home : SEEKER_PATHS.jobs;
}
