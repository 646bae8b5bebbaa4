import {
  type ApplyChoice,
  IMPORT_FIELDS,
  type ImportField,
} from '../../../core/contract/import-vocabulary.js';
import { MAX_DESCRIPTION_LENGTH, MAX_TITLE_LENGTH } from '../../../core/contract/limits.js';
import type { ImportChoices } from '../../../core/contract/schemas/imports.js';
import { DAY_MS } from '../../../core/domain/calendar.js';
import { columnsOf, type ImportedColumns } from '../jobs/index.js';
import type { ReadAhead } from '../search/index.js';
import { keywordTest } from './curating.js';
import { digest, type Identity } from './identity.js';
import { type Hints, jobOfExport, jobOfPosting } from './job-of-posting.js';
import { type Traits, traitsOf } from './matching/traits.js';
import { type Posting, quoted, type Reading } from './posting.js';
import { type FileHints, statedPostings } from './survey.js';

/** Markup that sanitising removes may make up most of a description. */
const MAX_RAW_DESCRIPTION_LENGTH = 10 * MAX_DESCRIPTION_LENGTH;
const MAX_COMPANY_LENGTH = 200;
const MAX_ID_LENGTH = 500;

/** A scraper saves whatever page it was given. */
const ERROR_PAGE =
  /^(?:(?:error )?(?:40[0-4]|410|429|50[0-4])\W{0,3})?(?:(?:(?:page|job) )?not found|forbidden|access denied|bad gateway|too many requests|service unavailable|we can['’]t find this page|just a moment|attention required|additional verification required|security check(?= [|-]))\W{0,3}(?: [|-] (?:Cloudflare|\S+\.com))?$/i;

/** A report tells its repeated rows by this start of their reason. */
export const REPEATS_ROW = 'It repeats row ';
export const BARE_WARNING = 'It has neither a description nor a link to apply at, so it is inactive.';

/** A row that is ready to be written. */
export interface Draft extends Identity {
  row: number;
  columns: ImportedColumns;
  postedAt: string | null;
  traits: Traits;
  /** It is inactive only because it has neither a description nor a link. */
  isBare: boolean;
  /** Which job it was, where the file is our own export and no other row claims that job. */
  exported: { id: string; version: number } | null;
  /** Its description for the search index, where a thread has read it. */
  readAhead?: ReadAhead;
}

export interface Skipped {
  row: number;
  reason: string;
}

export type RowResult = (Draft | Skipped) & {
  warnings: string[];
  /** Set where a row is skipped although its source still offers the job. */
  listedKey?: string;
};

/** An employer's import posts under their own company, whichever the file names. */
export function underOwnName(draft: Draft): Draft {
  return { ...draft, columns: { ...draft.columns, companyName: null } };
}

function tooLong(what: string, limit: number): string {
  return `The ${what} is longer than ${limit.toLocaleString('en')} characters.`;
}

function faultOfPosting({ skip, title, description = '' }: Posting, isExport = false): string | undefined {
  if (title && !isExport && ERROR_PAGE.test(title))
    return `${quoted(title)} is the title of an error page, not of a job.`;
  if (description.length > MAX_RAW_DESCRIPTION_LENGTH) return tooLong('description', MAX_DESCRIPTION_LENGTH);
  return skip ?? (title ? undefined : 'It has no title.');
}

function faultOfColumns({ title, description, companyName }: ImportedColumns): string | undefined {
  if (!title) return 'It has no title.';
  if (title.length > MAX_TITLE_LENGTH) return tooLong('title', MAX_TITLE_LENGTH);
  if (description.length > MAX_DESCRIPTION_LENGTH) return tooLong('description', MAX_DESCRIPTION_LENGTH);
  return (companyName?.length ?? 0) > MAX_COMPANY_LENGTH
    ? tooLong('company name', MAX_COMPANY_LENGTH)
    : undefined;
}

function contentOf(
  posting: Posting,
  rules: Hints & {
    isExport?: boolean;
    apply?: ApplyChoice;
    now: Date;
    mapped: ImportField[];
    layout?: string;
  },
  warn: (text: string) => void,
): Pick<Draft, 'columns' | 'postedAt' | 'traits' | 'isBare'> {
  const { fields, postedAt, ...rest } = (rules.isExport ? jobOfExport : jobOfPosting)(posting, rules, warn);
  const columns = Object.assign(columnsOf(fields), rest);
  // The row is still known by it, through its key.
  if ((columns.externalId?.length ?? 0) > MAX_ID_LENGTH) {
    warn(`Its id is longer than ${MAX_ID_LENGTH} characters, so the job doesn't show it.`);
    columns.externalId = null;
  }
  const stated = traitsOf(posting.id ?? posting.externalId ?? null, columns);
  if (rules.apply === 'here') columns.applyUrl = null;
  const isBare = columns.status === 'active' && !columns.description && !columns.applyUrl;
  if (isBare) {
    columns.status = 'inactive';
    warn(BARE_WARNING);
  }
  if (!rules.isExport && columns.closesAt && columns.closesAt <= rules.now.toISOString())
    warn('Its closing day has passed. A job takes no applications after that day.');
  // It would stay at the top of every list.
  const isAhead = postedAt !== null && Date.parse(postedAt) > rules.now.getTime() + DAY_MS;
  if (isAhead)
    warn(`Its posting date, ${postedAt.slice(0, 10)}, is in the future, so the time of the import is used.`);
  return {
    columns,
    postedAt: isAhead ? null : postedAt,
    traits: { fields: rules.mapped, layout: rules.layout, ...stated },
    isBare,
  };
}

/** A format without columns speaks for every field, except that a reply may come without descriptions. */
function mappedFields(
  { columns, isExport }: Reading,
  { fields }: FileHints,
  { apply }: ImportChoices,
): ImportField[] {
  const speaksForAll = isExport === true || !columns;
  return IMPORT_FIELDS.filter(
    (field) =>
      fields.includes(field) ||
      (speaksForAll && field !== 'description') ||
      (field === 'applyUrl' && apply === 'here'),
  );
}

function layoutOf({ columns }: Reading): string | undefined {
  return (
    columns && digest(...columns.flatMap(({ header, field }) => (field ? `${field} ${header}` : [])).sort())
  );
}

/** Every row of the file, as a job or with the reason why it is none. */
export async function* rowResults(
  reading: Reading,
  hints: FileHints,
  choices: ImportChoices,
  now: Date,
): AsyncGenerator<RowResult> {
  const { isExport } = reading;
  const rules = {
    ...choices,
    isExport,
    now,
    dateOrder: choices.dateOrder ?? hints.dateOrder,
    fileCurrency: hints.currency,
    fileCountry: hints.country,
    mapped: mappedFields(reading, hints, choices),
    layout: layoutOf(reading),
  };
  const firstRows = new Map<string, number>();
  const hasKeyword = keywordTest(choices.keywords);

  function resultOf(posting: Posting, identity: Identity): RowResult {
    const { row, id, version } = posting;
    const warnings: string[] = [];
    const skipped = (reason: string, listedKey?: string): RowResult => ({
      row,
      reason,
      warnings: [],
      listedKey,
    });
    const firstRow = firstRows.get(identity.key + identity.variant);
    const early = faultOfPosting(posting, isExport);
    if (early) return skipped(early, posting.skip ? undefined : identity.key);
    if (firstRow) return skipped(`${REPEATS_ROW}${firstRow}, ${quoted(posting.title ?? '')}.`);

    const content = contentOf(posting, rules, (text) => warnings.push(text));
    const late = faultOfColumns(content.columns);
    if (late) return skipped(late, identity.key);
    if (!hasKeyword(content.columns)) return skipped('It mentions none of the keywords.');
    firstRows.set(identity.key + identity.variant, row);
    const isSole = !hints.repeatedKeys.has(identity.key);
    const exported = isExport && id && isSole ? { id, version: Number(version) } : null;
    return { row, ...identity, ...content, exported, warnings };
  }

  for await (const { posting, identity } of statedPostings(reading)) yield resultOf(posting, identity);
}
