import { useStore } from '@nanostores/react';
import type { Api } from '../../core/api/api-client.js';
import type { User } from '../../core/contract/schemas/profiles.js';
import { createSessionStore, type SessionStore } from '../../core/session/session-store.js';
import { dashboardVault } from '../../core/session/session-vault.js';
import { forgivingStorage, type KeyValueStorage } from '../../core/session/storage.js';

export const storage: KeyValueStorage = forgivingStorage(() => localStorage);

export const session: SessionStore = createSessionStore({
  base: '/api',
  fetch: (url, init) => fetch(url, init),
  vault: dashboardVault(storage),
});

export const api: Api = session.api;

/** The signed-in person. Only for screens behind the guard. */
export function useUser(): User {
  return useStore(session.$user) as User;
}

export function homeOf(user: Pick<User, 'type'>): string {
  return user.type === 'employer' ? '/employer' : '/jobseeker/jobs';
}
