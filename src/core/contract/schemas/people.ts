import { z } from 'zod';
import { CANDIDATE_FIELDS } from '../hiring-vocabulary.js';
import { MAX_MESSAGE_LENGTH, MAX_NAME_LENGTH, MAX_PAGE_SIZE, MAX_QUERY_LENGTH } from '../limits.js';
import type { CallSchemas } from '../route.js';
import { APPLICATION_STATUSES } from '../vocabulary.js';
import { applicant } from './applications.js';
import {
  byId,
  count,
  country,
  email,
  id,
  languageTag,
  line,
  lineOrEmpty,
  notice,
  page,
  paging,
  signedQuery,
  text,
  timeZone,
} from './common.js';

const newPerson = z.object({
  jobId: id,
  firstName: line(MAX_NAME_LENGTH),
  lastName: lineOrEmpty(MAX_NAME_LENGTH).default(''),
  email,
  phone: lineOrEmpty(40).nullish(),
  country: country.nullish(),
  timeZone: timeZone.nullish(),
  /** The language of mail to them. */
  language: languageTag,
  resumeFileId: id.nullish(),
  /** It becomes a note on the application. */
  note: text(MAX_MESSAGE_LENGTH).nullish(),
});

const added = z.object({
  application: applicant,
  /** The person already had an application for this job, which stays as it is. */
  isRepeat: z.literal(true).optional(),
});

const foundApplicant = applicant.extend({
  jobTitle: z.string(),
  stageName: z.string().nullable(),
  /** The words around the first match of a search. */
  excerpt: z.string().nullish(),
});

const field = z.enum(CANDIDATE_FIELDS);
const rowNote = z.object({ row: count, reason: z.string() });

const candidateImport = z.object({
  columns: z.array(z.object({ header: z.string(), field: field.nullable(), example: z.string() })),
  /** Why nothing can be imported as the columns are mapped. */
  problem: z.string().nullable(),
  /** Those who were added, or in a dry run would be. */
  added: count,
  /** Those who already have an application for their job. */
  known: count,
  /** The first of those who are added. */
  rows: z.array(
    z.object({
      row: count,
      name: z.string(),
      email: z.string(),
      jobTitle: z.string(),
      place: z.string(),
      source: z.string(),
    }),
  ),
  skipped: z.array(rowNote),
  warnings: z.array(z.object({ text: z.string(), rows: z.array(count) })),
});

export type NewPerson = z.output<typeof newPerson>;
export type FoundApplicant = z.output<typeof foundApplicant>;
export type CandidateImport = z.output<typeof candidateImport>;

export const peopleCalls = {
  addApplicant: {
    summary: 'Add a person to a job. It sends no mail and makes no account.',
    input: newPerson.extend({ source: lineOrEmpty(100).nullish() }),
    reply: added,
  },
  referApplicant: {
    summary: "Refer a person for one of the company's open jobs, as any member",
    input: newPerson,
    reply: notice,
  },
  considerApplicant: {
    summary: 'Add the person of an application to another job, with their contact details and résumé',
    input: byId.extend({ jobId: id }),
    reply: added,
  },
  importCandidates: {
    summary: 'Import candidates from a CSV or Excel file. It sends no mail, and a repeat adds nobody twice.',
    transfer: 'upload',
    input: z.object({
      /** For the rows that name no job. */
      jobId: id.optional(),
      /** A field or nothing for each column, with commas between. By default the headers decide. */
      mapping: text(5000)
        .transform((list) => list.split(',').map((name) => name || null))
        .pipe(z.array(field.nullable()))
        .optional(),
      dryRun: z.enum(['true', 'false']).optional(),
    }),
    reply: candidateImport,
  },
  searchApplicants: {
    summary: 'Search the applicants of every job that the caller may see, résumés included, newest first',
    input: z.object({
      query: text(MAX_QUERY_LENGTH).optional(),
      jobId: z.union([id.transform((one) => [one]), z.array(id).max(MAX_PAGE_SIZE)]).optional(),
      status: z
        .union([
          z.enum(APPLICATION_STATUSES).transform((one) => [one]),
          z.array(z.enum(APPLICATION_STATUSES)).max(10),
        ])
        .optional(),
      /** Keeps those whose consent to be kept for future roles holds. */
      futureRoles: z.boolean().optional(),
      ...paging,
    }),
    reply: z.object({ applicants: z.array(foundApplicant), ...page }),
  },
  getPerson: {
    summary: 'List the applications of the person whom this application belongs to, newest first',
    input: byId,
    reply: z.object({ applications: z.array(foundApplicant) }),
  },
  createPersonLink: {
    summary:
      'Get a link to all that the company holds about the person of an application. It lasts a minute.',
    input: byId,
    reply: z.object({ url: z.string() }),
  },
  downloadPerson: {
    summary: 'Download that archive by its signed link',
    transfer: 'download',
    input: byId.extend({ sessionId: text(40).default(''), ...signedQuery }),
    reply: z.unknown(),
  },
  erasePerson: {
    summary: 'Erase all that the company holds about the person of an application. Their account stays.',
    input: byId,
    reply: z.object({ erased: count }),
  },
  erasePersonByAddress: {
    summary: 'Erase all that the company holds about an address, withdrawn applications included.',
    input: z.object({ email }),
    reply: z.object({ erased: count }),
  },
} satisfies Record<string, CallSchemas>;
