import {
  FORMAT_NAMES,
  type ImportField,
  type ImportFormat,
} from '../../../../core/contract/import-vocabulary.js';
import type { Context } from '../../../context.js';
import { wording } from '../matching/likeness.js';
import { descriptionWords } from '../matching/traits.js';
import { type Posting, quoted, type Reading } from '../posting.js';
import { statedPostings, type Survey } from '../survey.js';
import { descriptionHtml } from '../values/description.js';
import type { Departures } from './close-departed.js';

const SERVER_ERROR =
  /^(?:<\w[^>]*>\s*)*(?:(?:\w+ ){0,2}\w*(?:error|exception|warning)(?:<[^>]*>)?\s*(?::|\d{3}\b|$)|traceback \(|(?:5\d\d\W+)?(?:internal server error|service (?:temporarily )?unavailable|bad gateway|gateway time-?out))/i;
/** JSON and XML leave out what no job has, so only the loss of these fields is a sign of a fault. */
const VITAL_FIELDS: Partial<Record<ImportField, string>> = {
  id: 'ids',
  description: 'descriptions',
  applyUrl: 'links',
};
const MOST_NAMESAKES = 200;

/** What a read looked like. The next read is compared with the last that was accepted. */
export interface FeedShape {
  format: ImportFormat;
  /** The header of each column that was read, or else the name of each field. */
  fields: Partial<Record<ImportField, string>>;
  /** Some lists always leave out a row's empty cells at its end. */
  hasShortRows: boolean;
  /** A table ends with a line break. A shape that was stored without it says nothing of that. */
  endsWithLineBreak?: boolean;
  /** A title that looks like a server's error message. */
  errorTitle: string | null;
}

export interface Inspection {
  shape: FeedShape;
  lastPosting: Posting | undefined;
}

export async function inspect(reading: Reading, survey: Survey): Promise<Inspection> {
  const headerOf = (field: ImportField): string =>
    reading.columns?.find((one) => one.field === field)?.header ?? field;
  const fields = Object.fromEntries(survey.hints.fields.map((field) => [field, headerOf(field)]));
  const shape: FeedShape = {
    format: reading.format,
    fields,
    hasShortRows: false,
    endsWithLineBreak: !reading.endsMidLine,
    errorTitle: null,
  };
  let lastPosting: Posting | undefined;
  for await (const { posting } of statedPostings(reading)) {
    shape.hasShortRows ||= posting.shortfall !== undefined;
    // In a table the message lands in the first column, whichever that is.
    for (const text of [posting.title, posting.id])
      if (text && SERVER_ERROR.test(text.slice(0, 200))) shape.errorTitle = quoted(text);
    lastPosting = posting;
  }
  return { shape, lastPosting };
}

function changeOfShape(
  before: FeedShape,
  { format, fields }: FeedShape,
  { columns = [], source }: Reading,
): string | undefined {
  // A reply that an earlier release read as a table has not changed by getting a reader of its own.
  const wasTable = before.format === 'json' && source === 'table' && columns.length === 0;
  if (format !== before.format && !wasTable)
    return `The address answered with ${FORMAT_NAMES[format]}, where it had ${FORMAT_NAMES[before.format]} before.`;
  const lost = (Object.keys(before.fields) as ImportField[]).filter((field) => !fields[field]);
  const names = ['csv', 'xlsx'].includes(format)
    ? lost
        .map((field) => before.fields[field] ?? field)
        // A column that was known only by its values may be empty today.
        .filter((name) => !columns.some(({ header, example }) => header === name && !example))
        .map((name) => `column ${quoted(name)}`)
    : lost.flatMap((field) => VITAL_FIELDS[field] ?? []);
  return names.length > 0 ? `The feed has lost its ${new Intl.ListFormat('en').format(names)}.` : undefined;
}

/** A table that is cut within its last cell is still well-formed. That cell is then the start of what it was. */
async function endsWithinCell(
  context: Context,
  feedId: string,
  reading: Reading,
  last: Posting,
): Promise<boolean> {
  const field = reading.columns?.at(-1)?.field;
  if (!reading.endsMidLine || !field) return false;
  const column = (['description', 'title', 'location', 'applyUrl'] as const).find((name) => name === field);
  if (!column) return false;
  const jobs = await context.db
    .selectFrom('feedJobs')
    .innerJoin('jobs', 'jobs.id', 'feedJobs.jobId')
    .select(`jobs.${column} as value`)
    .where('feedId', '=', feedId)
    .where('leftAt', 'is', null)
    .where((eb) => (last.id ? eb('externalId', '=', last.id) : eb('title', '=', last.title ?? '')))
    .limit(MOST_NAMESAKES)
    .execute();
  const cell = last[column] ?? '';
  const isDescription = column === 'description';
  const now = isDescription ? descriptionWords(descriptionHtml(cell)) : wording(cell);
  const before = jobs.map(({ value }) => (isDescription ? descriptionWords : wording)(value ?? ''));
  return !before.includes(now) && before.some((text) => text.startsWith(now));
}

export interface FeedRead extends Inspection {
  feedId: string;
  reading: Reading;
  before: FeedShape | null;
  departures: Departures;
}

/** Returns why a read looks like a fault of the feed and not like news of its jobs, if it does. */
export async function doubtOf(context: Context, read: FeedRead): Promise<string | undefined> {
  const { feedId, reading, shape, before, lastPosting: last } = read;
  const { open, openInFeed } = read.departures;
  const loss =
    openInFeed === 1
      ? 'its one open job'
      : `${open.toLocaleString('en')} of its ${openInFeed.toLocaleString('en')} open jobs`;
  if (!last) return open > 0 ? `The feed listed no jobs, which would close ${loss}.` : undefined;

  const change = before && changeOfShape(before, shape, reading);
  if (change) return change;
  if (shape.errorTitle && shape.errorTitle !== before?.errorTitle)
    return `The feed lists ${shape.errorTitle}, which looks like an error message.`;
  if (shape.format === 'csv') {
    if (last.shortfall && !before?.hasShortRows)
      return `The table seems cut off: row ${last.row}, its last, has ${last.shortfall}.`;
    if (await endsWithinCell(context, feedId, reading, last))
      return `The table seems cut off within row ${last.row}, its last.`;
    if (before?.endsWithLineBreak && !shape.endsWithLineBreak && open > 0)
      return `The table seems cut off at row ${last.row}: its final line break is missing, and so it would close ${loss}.`;
  }
  return open > openInFeed / 2 ? `The feed no longer lists ${loss}.` : undefined;
}
