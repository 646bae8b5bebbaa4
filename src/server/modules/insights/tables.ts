export interface InsightTables {
  /** Counts alone: nothing of who looked is kept. A null site is the marketplace itself. */
  jobViews: { jobId: string; siteId: string | null; day: string; views: number };
}
