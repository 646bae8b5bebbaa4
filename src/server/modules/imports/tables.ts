import type { Selectable } from 'kysely';
import type { ImportField, ImportFormat } from '../../../core/contract/import-vocabulary.js';
import type { Json } from '../../platform/database/json-column.js';
import type { Choices } from './drafts.js';
import type { Snapshot } from './merge.js';

export interface ImportChoices extends Choices {
  mapping?: (ImportField | null)[];
}

export interface ImportCounts {
  created: number;
  updated: number;
  unchanged: number;
  /** Of the updated and the unchanged, those where an edit made here was left alone. */
  kept: number;
  skipped: number;
  closed: number;
  warnings: number;
}

export interface ImportTables {
  /** An address that is read on a schedule. */
  importFeeds: {
    id: string;
    companyId: string;
    userId: string | null;
    url: string;
    choices: Json<ImportChoices>;
    nextReadAt: string;
    createdAt: string;
  };
  /** One import from the dashboard, or one read of a feed. */
  imports: {
    id: string;
    companyId: string;
    userId: string | null;
    feedId: string | null;
    /** The file's name, or the address. */
    name: string;
    url: string | null;
    format: ImportFormat | null;
    /** A draft waits for its preview to be confirmed. Until it ends, its file is in the store under its id. */
    status: 'draft' | 'queued' | 'running' | 'done' | 'failed';
    choices: Json<ImportChoices>;
    totalRows: number | null;
    counts: Json<ImportCounts>;
    /** The last row whose batch is written. A run that was cut off goes on after it. */
    lastRow: number;
    failure: string | null;
    createdAt: string;
    finishedAt: string | null;
  };
  importNotes: {
    importId: string;
    position: number;
    kind: 'skipped' | 'warning';
    rowNumber: number | null;
    text: string;
  };
  /** Where a job came from, and what its source last said of it. */
  importedJobs: {
    jobId: string;
    companyId: string;
    source: string;
    key: string;
    variant: string;
    snapshot: Json<Snapshot>;
    feedId: string | null;
    /** The last read of the feed that listed it. */
    runId: string | null;
  };
}

export type ImportedJobRow = Selectable<ImportTables['importedJobs']>;
export type ImportRow = Selectable<ImportTables['imports']>;
export type FeedRow = Selectable<ImportTables['importFeeds']>;
