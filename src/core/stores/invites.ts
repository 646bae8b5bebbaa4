import type { Api } from '../api/api-client.js';
import { type ApiError, asApiError } from '../api/api-error.js';
import type { Input } from '../contract/route.js';
import {
  acceptInvite,
  listInvites,
  listJobInvites,
  rejectInvite,
  unrejectInvite,
} from '../contract/routes/invites.js';
import type { Invite, SentInvite } from '../contract/schemas/invites.js';
import { createCallList } from './call-list.js';
import type { ListStore } from './list-store.js';

export interface InvitesStore extends ListStore<Invite, Input<'listInvites'>> {
  reject: (id: string) => Promise<void>;
  unreject: (id: string) => Promise<void>;
  /** Never throws. Where it fails, the invite stays in the list and the error is returned. */
  accept: (id: string) => Promise<ApiError | null>;
}

export type JobInvitesStore = ListStore<SentInvite, Input<'listJobInvites'>>;

export function createInvites(api: Api): InvitesStore {
  const list = createCallList(api, listInvites, ({ invites }) => invites);
  return {
    ...list,
    reject: async (id) => list.replace((await api.call(rejectInvite, { id })).invite),
    unreject: async (id) => list.replace((await api.call(unrejectInvite, { id })).invite),
    async accept(id) {
      const failure = await api.call(acceptInvite, { id }).then(() => null, asApiError);
      if (!failure) list.remove(id);
      return failure;
    },
  };
}

export function createJobInvites(api: Api): JobInvitesStore {
  return createCallList(api, listJobInvites, ({ invites }) => invites);
}
