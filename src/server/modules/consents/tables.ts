export type ConsentTables = object;
