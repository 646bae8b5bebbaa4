import type { Api } from '../api/api-client.js';
import type { Input } from '../contract/route.js';
import { listApplications } from '../contract/routes/applications.js';
import { listSavedJobs, listSavedSearches } from '../contract/routes/saved.js';
import type { Application } from '../contract/schemas/applications.js';
import type { JobSummary } from '../contract/schemas/jobs.js';
import type { SavedSearch } from '../contract/schemas/saved.js';
import { createCallList } from './call-list.js';
import type { ListStore } from './list-store.js';

export type ApplicationsStore = ListStore<Application, Input<'listApplications'>>;

export function createApplications(api: Api): ApplicationsStore {
  return createCallList(api, listApplications, ({ applications }) => applications);
}

export function createSavedJobs(api: Api): ListStore<JobSummary, Input<'listSavedJobs'>> {
  return createCallList(api, listSavedJobs, ({ jobs }) => jobs);
}

export type SavedSearchesStore = ListStore<SavedSearch, Input<'listSavedSearches'>>;

export function createSavedSearches(api: Api): SavedSearchesStore {
  return createCallList(api, listSavedSearches, ({ searches }) => searches);
}
