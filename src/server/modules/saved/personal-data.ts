import type { SavedSearch } from '../../../core/contract/schemas/saved.js';
import type { Context } from '../../context.js';
import { MAX_SAVED_JOBS, MAX_SAVED_SEARCHES } from './allowance.js';
import { listSavedJobs } from './saved-jobs.js';
import { listSavedSearches } from './saved-searches.js';

export interface SavedData {
  savedJobs: { id: string; title: string; companyName: string }[];
  savedSearches: SavedSearch[];
}

/** For the download of a person's data. */
export async function savedBy(context: Context, userId: string): Promise<SavedData> {
  const { jobs } = await listSavedJobs(context, userId, { limit: MAX_SAVED_JOBS });
  const { searches } = await listSavedSearches(context, userId, { limit: MAX_SAVED_SEARCHES });
  return {
    savedJobs: jobs.map(({ id, title, companyName }) => ({ id, title, companyName })),
    savedSearches: searches,
  };
}
