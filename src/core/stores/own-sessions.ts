import type { Api } from '../api/api-client.js';
import { listSessions } from '../contract/routes/accounts.js';
import type { OpenSession } from '../contract/schemas/account-security.js';
import { createListStore, type ListStore } from './list-store.js';

export type OwnSessions = ListStore<OpenSession, object>;

export function createOwnSessions(api: Api): OwnSessions {
  return createListStore(async (_query: object, lastKey, signal) => {
    const { sessions, ...page } = await api.call(listSessions, { lastKey }, { signal });
    return { items: sessions, ...page };
  });
}
