import type { Selectable } from 'kysely';
import type { ImportFormat } from '../../../core/contract/import-vocabulary.js';
import type {
  ImportChoices,
  ImportCounts,
  ImportNote,
  JobImport,
} from '../../../core/contract/schemas/imports.js';
import type { Json } from '../../platform/database/json-column.js';
import type { Traits } from './matching/traits.js';
import type { Snapshot } from './merge.js';
import type { FeedShape } from './runs/doubts.js';

export interface ImportTables {
  /** An address that is read on a schedule. */
  importFeeds: {
    id: string;
    companyId: string;
    userId: string | null;
    url: string;
    choices: Json<ImportChoices>;
    /** What the last accepted read looked like. */
    shape: Json<FeedShape> | null;
    /** What the company was mailed about since the last accepted read. */
    toldOf: 'failure' | 'hold' | null;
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
    /** From when `format` is known until the import ends, its file is in the store under its id. */
    status: JobImport['status'];
    choices: Json<ImportChoices>;
    /** Where the file is several pages end to end, the size of each in bytes. */
    pageSizes: Json<number[]> | null;
    totalRows: number | null;
    counts: Json<ImportCounts>;
    /** The last row whose batch is written. A run that was cut off goes on after it. */
    lastRow: number;
    failure: string | null;
    /** A held read has failed for now, and keeps its file until it is confirmed or the feed is read again. */
    hold: 'held' | 'confirmed' | null;
    createdAt: string;
    finishedAt: string | null;
  };
  importNotes: {
    importId: string;
    position: number;
    kind: ImportNote['kind'];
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
    /** This is null for a job that release 1.0 imported, until it is imported again. */
    traits: Json<Traits> | null;
    /** Of the feeds that list the job, only this one updates it. */
    feedId: string | null;
  };
  /** The jobs that each feed lists, or once listed. */
  feedJobs: {
    feedId: string;
    jobId: string;
    leftAt: string | null;
  };
  /** How each list was last imported, and what it is recognised by. */
  importLists: {
    companyId: string;
    /** The file's name, or the address. */
    name: string;
    choices: Json<ImportChoices>;
    headers: Json<string[]>;
    /** Digests of its first titles. */
    titles: Json<string[]>;
    usedAt: string;
  };
}

export type OriginRow = Selectable<ImportTables['importedJobs']>;
export type ImportRow = Selectable<ImportTables['imports']>;
export type FeedRow = Selectable<ImportTables['importFeeds']>;
