import type { CandidateField } from '../../../core/contract/hiring-vocabulary.js';
import type { DateOrder } from '../../../core/contract/import-vocabulary.js';
import { MAX_MESSAGE_LENGTH, MAX_NAME_LENGTH } from '../../../core/contract/limits.js';
import { email as emailSchema } from '../../../core/contract/schemas/common.js';
import type { ApplicationStatus } from '../../../core/contract/vocabulary.js';
import { searchKey } from '../../../core/domain/fold-text.js';
import type { Addition, Place } from '../applications/index.js';
import { compact, countryIn, oneLine, parseDate, quoted, stated, storable } from '../imports/index.js';
import type { StagedJob } from '../jobs/index.js';
import type { CandidateMapping } from './candidate-columns.js';
import type { CandidateTable } from './candidate-table.js';

const STATUS_WORDS: [ApplicationStatus, RegExp][] = [
  [
    'new',
    /^(new|newapplicant|applied|application|applicationreview|inbox|sourced|lead|newlead|active|open)$/,
  ],
  ['shortlisted', /^shortlist(ed)?$/],
  ['accepted', /^(accepted|hired|offeraccepted)$/],
  ['rejected', /^(rejected|declined|disqualified|archived|notselected|withdrawn|withdrew)$/],
];

export interface CandidateRow {
  row: number;
  addition: Addition;
  job: StagedJob;
  place: Place;
}

export interface RowReading {
  headers: string[];
  mapping: CandidateMapping;
  dateOrder: DateOrder | null;
  now: string;
  /** Gives the job that a cell names, or the chosen one for an empty cell, or else why there is none. */
  jobFor: (named: string) => StagedJob | string;
}

/** "Okafor, Ada" and "Ada Okafor" are the same person. */
function splitName(name: string): [first: string, last: string] {
  const [last = '', first] = name.split(/, */);
  if (first && !/^(jr|sr|ii+|ph\.?d|mba|msc)\.?$/i.test(first)) return [first, last];
  const [given = '', ...rest] = name.split(' ');
  return [given, rest.join(' ')];
}

function placeNamed(named: string, job: StagedJob): Place | undefined {
  const stage = job.stages.find(({ name }) => searchKey(name) === searchKey(named));
  const status = named ? STATUS_WORDS.find(([, words]) => words.test(compact(named)))?.[0] : 'new';
  return stage ? { status: 'shortlisted', stage } : status && { status, stage: null };
}

/** Returns why the row is skipped, where it is. */
export function readCandidateRow(
  { headers, mapping, dateOrder, now, jobFor }: RowReading,
  { row, cells }: CandidateTable['rows'][number],
  warn: (text: string) => void,
): CandidateRow | string {
  if (cells.slice(headers.length).some((cell) => cell.trim()))
    return `It has ${cells.length} cells, and the header has ${headers.length}. A text with the separator in it needs quotes.`;
  const cell = (field: CandidateField): string => oneLine(stated(cells[mapping.indexOf(field)]) ?? '');
  const fitted = (text: string, length: number, what: string): string => {
    if (text.length > length) warn(`${what} is cut to ${length.toLocaleString('en')} characters.`);
    return storable(text.slice(0, length));
  };

  const addresses = cell('email')
    .slice(0, 1000)
    .replace(/mailto:/gi, '')
    .split(/[\s,;<>]+/)
    .filter((word) => word.includes('@'));
  const email = emailSchema.safeParse(addresses[0]).data;
  if (!email)
    return cell('email') ? `${quoted(cell('email'))} is no email address.` : 'It has no email address.';
  if (addresses.length > 1) warn('Of several addresses, the first is used.');
  const job = jobFor(cell('job'));
  if (typeof job === 'string') return job;

  // Beside a first name, a column called "Name" or "Nom" holds the last.
  const [firstName, lastName] = cell('firstName')
    ? [
        cell('firstName'),
        cell('lastName') ||
          (cell('name').includes(cell('firstName')) ? splitName(cell('name'))[1] : cell('name')),
      ]
    : cell('lastName')
      ? [cell('name'), cell('lastName')]
      : splitName(cell('name'));
  if (!firstName && !lastName) return 'It has no name.';

  const place = placeNamed(cell('stage'), job);
  if (!place) warn(`${job.title} has no stage ${quoted(cell('stage'))}, so these people start in New.`);
  const country = cell('country') ? countryIn(cell('country'), true) : undefined;
  if (cell('country') && !country)
    warn(`${quoted(cell('country'))} is no country that we know, so it is left out.`);
  const applied = cell('appliedOn') ? parseDate(cell('appliedOn'), dateOrder) : undefined;
  const createdAt =
    typeof applied === 'object' && applied && applied.instant <= now ? applied.instant : undefined;
  if (applied !== undefined && !createdAt)
    warn(
      applied === 'ambiguous'
        ? 'A date could be day-first or month-first, so today stands in for it. Write dates as 2026-03-04.'
        : 'A date cannot be read or lies ahead, so today stands in for it.',
    );

  const noted = mapping.flatMap((field, index) =>
    field === 'note' && stated(cells[index]) ? `${headers[index]}: ${cells[index]?.trim()}` : [],
  );
  const addition: Addition = {
    ...{ as: 'imported', jobId: job.id, email, country, createdAt },
    firstName: fitted(firstName || lastName, MAX_NAME_LENGTH, 'A name'),
    lastName: fitted(firstName && lastName, MAX_NAME_LENGTH, 'A name'),
    phone: fitted(cell('phone'), 40, 'A phone number'),
    source: fitted(cell('source'), 100, 'A source'),
    note: fitted(noted.join('\n').replace(/\r\n?/g, '\n'), MAX_MESSAGE_LENGTH, 'A note'),
  };
  return { row, addition, job, place: place ?? { status: 'new', stage: null } };
}
