export type ChatTables = object;
