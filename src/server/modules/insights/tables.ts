export type InsightTables = object;
