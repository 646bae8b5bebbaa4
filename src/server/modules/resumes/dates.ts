const LOCALES = ['en', 'en-GB', 'de', 'fr', 'es', 'pt', 'it', 'nl'];

function monthNames(): Map<string, number> {
  const names = new Map([['sept', 9]]);
  for (const locale of LOCALES) {
    for (const month of ['long', 'short'] as const) {
      const format = new Intl.DateTimeFormat(locale, { month, timeZone: 'UTC' });
      for (let index = 0; index < 12; index++)
        names.set(format.format(Date.UTC(2000, index)).toLowerCase().replace('.', ''), index + 1);
    }
  }
  return names;
}

const MONTHS = monthNames();
const YEAR = '(?:19|20)\\d\\d';
const MONTH_NAME = `(?:${[...MONTHS.keys()].join('|')})`;
const MONTH = '(?:1[0-2]|0?[1-9])';
const DATE = `(?:${MONTH_NAME}\\.?,? (?:de )?${YEAR}|(?:\\d\\d?[./])?\\d\\d?[./]${YEAR}|${YEAR}[-/]${MONTH}(?:-\\d\\d)?(?!\\d)|${YEAR})`;
const ONGOING =
  "(?:present|current(?:ly)?|now|today|ongoing|date|heute|aujourd['’]hui|présent|actualidad|presente|atual)";

const SPAN = new RegExp(
  `(?<![\\p{L}\\d])(?:(?:since|seit|depuis|desde) (${DATE})|(${DATE})(?: ?(?:[-‐‑–—−]{1,2}|to|until|bis|à) ?(?:(${DATE})|(${ONGOING})))?)(?![\\p{L}\\d])`,
  'iu',
);

export function isOngoing(text: string): boolean {
  return new RegExp(`^${ONGOING}$`, 'iu').test(text);
}

/** The month of a day written in digits with the year last. In 03/04/2020 it cannot be known. */
function monthAmong([first = 0, second]: number[]): number | undefined {
  if (second === undefined || first === second || second > 12) return first;
  return first > 12 ? second : undefined;
}

/** YYYY, YYYY-MM or YYYY-MM-DD: as much as the text says beyond doubt. Null where it is no date. */
export function readDate(text: string): string | null {
  const year = new RegExp(`(?<!\\d)${YEAR}(?!\\d)`).exec(text);
  if (!year) return null;
  const digits = (part: string): number[] => (part.match(/\d+/g) ?? []).map(Number);
  const named = (text.toLowerCase().match(/\p{L}+/gu) ?? []).map((word) => MONTHS.get(word)).find(Boolean);
  const [month, day] = named
    ? [named]
    : year.index === 0
      ? digits(text.slice(4))
      : [monthAmong(digits(text.slice(0, year.index)))];
  if (month === undefined || (month === 0 && year.index > 0)) return year[0];

  const date = new Date(Date.UTC(Number(year[0]), month - 1, day ?? 1));
  return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, day ? 10 : 7) : null;
}

export interface DatedLine {
  /** Null where the line has one date alone. */
  startDate: string | null;
  endDate: string | null;
  /** The line without its dates. */
  rest: string;
}

/** Finds "Mar 2019 – Present", "2017-2019", "since 03/2020" or a lone date in a line. */
export function findDates(line: string): DatedLine | null {
  const found = SPAN.exec(line);
  if (!found) return null;
  const [whole, since, first = '', last, ongoing] = found;
  const rest = line
    .replace(whole, '\t')
    .replace(/\( ?\t ?\)|\(\d+ (years?|yrs?|months?|mos?)[^)]{0,20}\)/g, '\t');
  if (since || ongoing) return { startDate: readDate(since ?? first), endDate: null, rest };
  return { startDate: last ? readDate(first) : null, endDate: readDate(last ?? first), rest };
}
