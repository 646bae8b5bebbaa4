import type { Session, TokenPair } from '../contract/schemas/accounts.js';
import type { UserType } from '../contract/vocabulary.js';
import { type KeyValueStorage, readJson } from './storage.js';

export interface StoredSession extends TokenPair {
  userId: string;
  /** Missing in a site session. */
  type?: UserType;
  /** Kept only for a site session, which has no call to read it again. */
  person?: Session['user'];
}

/** Where a session is kept. It is read at each use, so that tabs see each other's refreshes. */
export interface SessionVault {
  read: () => StoredSession | null;
  write: (session: StoredSession) => void;
  clear: () => void;
}

/** The dashboard's session, under the keys that the specification names. */
export function dashboardVault(storage: KeyValueStorage): SessionVault {
  return {
    read() {
      const user = readJson(storage, 'user') as { id?: string; token?: string; type?: UserType } | null;
      const accessToken = storage.getItem('token') ?? storage.getItem('jwt_access_token') ?? user?.token;
      if (!user?.id || !accessToken) return null;
      return {
        userId: user.id,
        type: user.type,
        accessToken,
        refreshToken: storage.getItem('refreshToken') ?? '',
      };
    },
    write({ userId, type, accessToken, refreshToken }) {
      storage.setItem('refreshToken', refreshToken);
      storage.setItem('token', accessToken);
      storage.setItem('jwt_access_token', accessToken);
      storage.setItem('user', JSON.stringify({ id: userId, token: accessToken, type }));
    },
    clear() {
      for (const key of ['user', 'token', 'jwt_access_token', 'refreshToken']) storage.removeItem(key);
    },
  };
}

/** A site session, under one key of ours in the partner's storage. */
export function siteVault(storage: KeyValueStorage, siteKey: string): SessionVault {
  const key = `farhire:session:${siteKey}`;
  return {
    read: () => readJson(storage, key) as StoredSession | null,
    write: (session) => storage.setItem(key, JSON.stringify(session)),
    clear: () => storage.removeItem(key),
  };
}
