import type { Api } from '../api/api-client.js';
import type { Input } from '../contract/route.js';
import { listApplications } from '../contract/routes/applications.js';
import type { Application } from '../contract/schemas/applications.js';
import { createListStore, type ListStore } from './list-store.js';

export type ApplicationsStore = ListStore<Application, Input<'listApplications'>>;

export function createApplications(api: Api): ApplicationsStore {
  return createListStore(async (query, lastKey, signal) => {
    const reply = await api.call(listApplications, { ...query, lastKey }, { signal });
    return { ...reply, items: reply.applications };
  });
}
