export type SavedTables = object;
