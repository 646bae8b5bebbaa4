import type { Expression, RawBuilder, SqlBool } from 'kysely';
import type { Context } from '../../../context.js';
import type { Document } from '../text/document.js';
import type { Match } from './match.js';
import { postgresEngine } from './postgres-engine.js';
import { sqliteEngine } from './sqlite-engine.js';

export type EntryTable = 'jobEntries' | 'candidateEntries';

/** SQL on the columns of an entry, whose table goes by the name `entry`. */
export type Condition = Expression<SqlBool>;

export interface NewEntry {
  columns: { key: number; id: string };
  /** From `termsOf`. */
  terms: string;
}

export interface Lookup {
  table: EntryTable;
  select: RawBuilder<unknown>;
  /** Null where only the conditions narrow. */
  match: Match | null;
  conditions: Condition[];
  firstKey: number;
  limit: number;
}

export interface PageLookup extends Lookup {
  /** Only smaller keys are wanted. */
  below: number;
  /** Says that a good share of all entries may match. */
  mayBeCommon: boolean;
  /** Says that a condition names the few keys that may match. Their terms are read sooner than the index answers. */
  isAmongFew?: boolean;
}

/** All that differs between FTS5 and `tsvector`. Neither engine's own idea of a word or a rank is used. */
export interface SearchEngine {
  /** A document in the form in which `insert` takes it. */
  termsOf: (document: Document) => string;
  /** Rising numbers that nobody else gets. */
  drawSerials: (tx: Context, count: number) => Promise<number[]>;
  /** Leaves out an entry whose key is taken, and returns the ids of the others. */
  insert: (tx: Context, table: EntryTable, entries: NewEntry[]) => Promise<string[]>;
  /** Runs the lookups of one search. */
  reading: <Result>(context: Context, work: (reader: Context) => Promise<Result>) => Promise<Result>;
  /** A query for whichever matching rows are the quickest to get. */
  some: (lookup: Lookup) => RawBuilder<unknown>;
  /** The matching rows with the largest keys, in falling order. */
  newest: <Row>(reader: Context, lookup: PageLookup) => Promise<Row[]>;
  /** Asks of each row whether it matches, in the place of narrowing by that. */
  holds: (table: EntryTable, match: Match, firstKey: number) => Condition;
  /** A set of any size as one parameter, for use after `in`. */
  setOf: (values: string[]) => RawBuilder<unknown>;
  /** Does some of the merging that writes leave behind and that slows reads. */
  tidy: (context: Context, table: EntryTable) => Promise<void>;
}

export function engineOf(context: Context): SearchEngine {
  return context.engine === 'postgres' ? postgresEngine : sqliteEngine;
}
