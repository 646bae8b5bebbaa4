import type { AlertRate, SavedFilters } from '../../../core/contract/schemas/saved.js';
import type { Json } from '../../platform/database/json-column.js';

export interface SavedTables {
  savedJobs: { id: string; userId: string; jobId: string; createdAt: string };
  savedSearches: {
    id: string;
    userId: string;
    name: string;
    filters: Json<SavedFilters>;
    /** The filters themselves may be too long for an index. */
    filtersHash: string;
    alerts: AlertRate;
    /** The next alert tells of the jobs that arrived since then. */
    checkedAt: string;
    createdAt: string;
  };
}

export type SavedSearchRow = SavedTables['savedSearches'];
