import type { Api } from '../api/api-client.js';
import type { Input } from '../contract/route.js';
import { listSessions } from '../contract/routes/accounts.js';
import type { OpenSession } from '../contract/schemas/account-security.js';
import { createCallList } from './call-list.js';
import type { ListStore } from './list-store.js';

export type OwnSessions = ListStore<OpenSession, Input<'listSessions'>>;

export function createOwnSessions(api: Api): OwnSessions {
  return createCallList(api, listSessions, ({ sessions }) => sessions);
}
