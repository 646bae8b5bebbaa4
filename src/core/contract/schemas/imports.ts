import { z } from 'zod';
import {
  APPLY_CHOICES,
  DATE_ORDERS,
  IMPORT_FIELDS,
  IMPORT_FORMATS,
  MAX_IMPORT_COLUMNS,
} from '../import-vocabulary.js';
import { MAX_NAME_LENGTH } from '../limits.js';
import { JOB_HOLDS } from '../operator-vocabulary.js';
import type { CallSchemas } from '../route.js';
import { byId, count, id, instant, line, nothing, page, paging, text, webUrl } from './common.js';
import { currency } from './job-fields.js';
import { jobSummary } from './jobs.js';

const field = z.enum(IMPORT_FIELDS).nullable();
const column = z.object({ header: z.string(), field, example: z.string() });

/** How a file is to be read. `apply` and `mapping` default to those of the list's last import. */
const choices = z.object({
  apply: z.enum(APPLY_CHOICES).optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  /** For pay that names none. */
  currency: currency.optional(),
  /** Keeps this file's ids apart from those of other files. */
  source: line(MAX_NAME_LENGTH).optional(),
  /** Words or phrases apart by commas. Only jobs that mention one are imported. */
  keywords: line(500).optional(),
  /** For an operator: each job shows the company that the file names, and no plan limits them. */
  keepsCompanyNames: z.boolean().optional(),
  mapping: z
    .array(z.object({ header: text(200), field }))
    .max(MAX_IMPORT_COLUMNS)
    .optional(),
});

/** These choices have no default, so that leaving one out takes it back. A form starts from the list's last ones. */
const lastChoices = choices.pick({
  dateOrder: true,
  currency: true,
  source: true,
  keywords: true,
  keepsCompanyNames: true,
});

const counts = z.object({
  created: count,
  updated: count,
  unchanged: count,
  /** Of the updated and the unchanged, those where an edit made here was left alone. */
  kept: count,
  skipped: count,
  /** Of the new, those that are inactive. Absent where there are none. */
  inactive: count.optional(),
  /** Of the skipped, those for which the company's plan has no room. Absent where there are none. */
  overLimit: count.optional(),
  /** Of the skipped, those that repeat an earlier row. Absent where there are none. */
  repeated: count.optional(),
  /** Jobs that have left a subscribed feed. */
  closed: count,
  warnings: count,
});

const jobImport = z.object({
  id,
  /** The file's name, or the address. */
  name: z.string(),
  url: z.string().nullable(),
  feedId: id.nullable(),
  format: z.enum(IMPORT_FORMATS).nullable(),
  /** A draft waits to be started, and has changed nothing. */
  status: z.enum(['draft', 'queued', 'running', 'done', 'failed']),
  totalRows: count.nullable(),
  counts,
  failure: z.string().nullable(),
  /** This failed read of a feed looked wrong and changed nothing. `confirmImport` carries it out all the same. */
  isHeld: z.boolean(),
  createdAt: instant,
  finishedAt: instant.nullable(),
});

const previewJob = jobSummary
  .pick({
    title: true,
    department: true,
    employmentType: true,
    workplace: true,
    location: true,
    hiresFrom: true,
    salary: true,
    skills: true,
    closesOn: true,
    status: true,
  })
  .extend({
    excerpt: z.string(),
    /** The date that the file gives a new job. */
    postedAt: instant.optional(),
    /** The fields that are taken from the text of the description. */
    fromText: z.array(z.enum(['salary', 'hiresFrom'])),
  });

const change = z.object({
  field: z.string(),
  /** Each is the field's value as a job has it, or for a description the words around the first difference. */
  before: z.unknown(),
  after: z.unknown(),
});

const previewRow = z.object({
  row: count,
  result: z.enum(['created', 'updated', 'unchanged', 'skipped']),
  job: previewJob.nullable(),
  /** The job that the row is, under its present title, and what the row would change in it. */
  existing: z.object({ id, title: z.string(), changes: z.array(change) }).nullable(),
  /** Its warnings, or why it is skipped. */
  notes: z.array(z.string()),
});

const noteKind = z.enum(['skipped', 'warning']);

/** The rows whose note differs only in the values that it quotes. */
const finding = z.object({
  kind: noteKind,
  /** The note of the first of them. */
  text: z.string(),
  count,
  /** The first few. */
  rows: z.array(count),
  /** The rows are sound, and the company's plan has no room for them. */
  isOverLimit: z.boolean().optional(),
});

const preview = z.object({
  /** Null where the format has no columns to map. */
  columns: z.array(column).nullable(),
  /** Where applications would go, as chosen or remembered. */
  apply: z.enum(APPLY_CHOICES),
  /** A draft's first rows, and after them those that would update a job. Of a held read, the rows that are not unchanged. */
  rows: z.array(previewRow),
  /** How many jobs a held read would close, and the first of them. */
  closing: z.object({ count, jobs: z.array(z.object({ id, title: z.string() })) }),
  /** How many rows, from the top, were compared with the company's jobs. */
  checkedRows: count,
  /** What would become of those rows. */
  totals: counts.pick({ created: true, updated: true, unchanged: true, skipped: true, inactive: true }),
  /** Their notes: the reasons for skipping first, and then by how many rows have them. */
  findings: z.array(finding),
  warnings: z.array(z.string()),
});

const note = z.object({ id: z.string(), kind: noteKind, row: count.nullable(), text: z.string() });
const feed = z.object({ id, url: z.string(), nextReadAt: instant, lastRead: jobImport.nullable() });

export type ImportColumn = z.infer<typeof column>;
export type ImportChoices = z.infer<typeof choices>;
export type LastImportChoices = z.infer<typeof lastChoices>;
export type ImportCounts = z.infer<typeof counts>;
export type JobImport = z.infer<typeof jobImport>;
export type ImportPreview = z.infer<typeof preview>;
export type ImportPreviewRow = z.infer<typeof previewRow>;
export type ImportFinding = z.infer<typeof finding>;
export type ImportChange = z.infer<typeof change>;
export type ImportNote = z.infer<typeof note>;
export type ImportFeed = z.infer<typeof feed>;

const oneImport = z.object({ import: jobImport });

export const importCalls = {
  uploadImport: {
    summary: 'Upload a file of jobs, as a draft import',
    input: nothing,
    reply: oneImport,
    transfer: 'upload',
  },
  fetchImport: {
    summary: 'Fetch the jobs at an address, as a draft import',
    input: z.object({ url: webUrl }),
    reply: oneImport,
  },
  previewImport: {
    summary: "Show a draft's first rows as they would be imported, or what a held read would change",
    input: choices.extend({ id }),
    reply: preview,
  },
  startImport: {
    summary: 'Start a draft import. With `subscribe`, its address is read again every hour.',
    input: choices.extend({ id, subscribe: z.boolean().default(false) }),
    reply: oneImport,
  },
  discardImport: { summary: 'Discard a draft import', input: byId, reply: nothing },
  confirmImport: {
    summary: 'Confirm and import a read of a feed that was held back as suspicious',
    input: byId,
    reply: oneImport,
  },
  getImport: {
    summary: "Read an import's progress, and any hold that hides the company's jobs from the public",
    input: byId,
    reply: oneImport.extend({ jobsHold: z.enum(JOB_HOLDS).nullable(), lastChoices }),
  },
  listImports: {
    summary: "List the company's imports, newest first",
    input: z.object(paging),
    reply: z.object({ imports: z.array(jobImport), ...page }),
  },
  listImportNotes: {
    summary: "List an import's skipped rows and warnings",
    input: z.object({
      id,
      kind: noteKind.optional(),
      /** Lists only the rows that repeat an earlier one, or leaves them out. */
      repeats: z.enum(['only', 'none']).optional(),
      ...paging,
    }),
    reply: z.object({ notes: z.array(note), ...page }),
  },
  listImportFeeds: {
    summary: "List the company's subscriptions",
    input: nothing,
    reply: z.object({ feeds: z.array(feed) }),
  },
  readImportFeed: { summary: 'Read a subscribed feed now', input: byId, reply: oneImport },
  removeImportFeed: { summary: 'End a subscription. Its jobs stay.', input: byId, reply: nothing },
} satisfies Record<string, CallSchemas>;
