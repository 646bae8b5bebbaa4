import { findDates, hasSpan, isOngoing, withoutDuration } from './dates.js';
import { isBullet, type Line } from './lines.js';
import { couldName } from './position-names.js';
import { isRole } from './words.js';

const MAX_DATE_PART_LENGTH = 22;
const IN_DIGITS = /\b(\d\d?)[./](\d\d?)[./](\d{4})\b/g;
const SPAN_LABEL = /^(?:start|end)(?: date)?:\s/i;

/** A start that fills its margin runs into the name beside it, as in "May 2019 - Larch". Its end then opens the next line. */
function withStartApart(line: Line, at: number, lines: Line[]): Line {
  const [, start = '', name = ''] = /^(.{4,20}?) [-–—] (\p{Lu}[^\t]+)$/u.exec(line.text) ?? [];
  const below = lines[at + 1];
  const [end = '', beside] = below?.text.split('\t') ?? [];
  if (!beside || below?.isSetApart || !loneDateIn(start) || !loneDateIn(end) || hasSpan(line.text))
    return line;
  // An entry that has no end yet may stand above an earlier one.
  const isOneEntry = dayOf(end) >= dayOf(start) && !(isRole(name) && isRole(beside));
  return isOneEntry ? { ...line, text: `${start} –\t${name}`, lead: undefined } : line;
}

/** A narrow margin breaks "May 2019 – June 2021" over two or three lines. */
function withBrokenSpansJoined(lines: Line[]): Line[] {
  const rows = lines.map(({ text }) => text.split('\t'));
  rows.forEach((cells, at) => {
    if (/\d$/.test(cells.at(-1) ?? '') && findDates(cells.join('\t'))?.startDate) return;
    for (const side of [0, -1]) {
      const opening = cells.at(side) ?? '';
      if (opening.length > 100 || !/(?:\d{4}|[-–—]|\bto)$|[-–—] ?\p{L}{3,9}$/u.test(opening)) continue;
      const below = rows.slice(at + 1, at + 3);
      const parts = below.map((row) => (row.at(side) ?? '').replace(/^[|•]$/, '–'));
      const last = parts.findIndex(
        (part) => /\d{4}(?:-\d\d)?$/.test(part) || isOngoing(part.replace(/^[•–-] /, '')),
      );
      const ending = parts.slice(0, last + 1).join(' ');
      if (last < 0 || ending.length > MAX_DATE_PART_LENGTH || findDates(ending)?.startDate) continue;
      const whole = findDates(`${opening} ${ending}`);
      if (
        !whole?.startDate ||
        !whole.rest.endsWith('\t') ||
        (/\d-\d\d$/.test(ending) && (whole.endDate ?? '') < whole.startDate)
      )
        continue;
      cells.splice(side, 1, `${opening} ${ending}`);
      for (const row of below.slice(0, last + 1)) row.splice(side, 1);
    }
  });
  return lines.map((line, at) => ({ ...line, text: rows[at]?.join('\t') ?? '' })).filter(({ text }) => text);
}

/** A form has a line each for the start and the end, and a timeline sets one date above the other. */
function withStackedDatesJoined(lines: Line[]): Line[] {
  const joined: Line[] = [];
  for (const [at, line] of lines.entries()) {
    // The title may stand between the two, beside the stroke that joins them.
    const isPastTitle =
      joined.at(-2)?.isSetApart &&
      joined.at(-2)?.text.includes('\t') &&
      joined.at(-2)?.style === line.style &&
      isTitleLine(joined.at(-1));
    const between = isPastTitle && loneDateIn(line.text) ? joined.slice(-1) : [];
    const [above, below] = [joined.at(-1 - between.length), lines[at + 1]];
    const [first, ...beside] = line.text.split('\t');
    // The second of a position's two lines may have its start in the margin, under its end.
    const isUnderEnd =
      above?.isSetApart &&
      isBullet(below?.text ?? '') &&
      /\p{L}|\//u.test(first ?? '') &&
      !(isRole(above.text) && isRole(line.text)) &&
      !/, | at | [-–|] /.test(line.text);
    const date = beside.length === 0 || isUnderEnd ? loneDateIn(first) : undefined;
    const opening = date && [above?.text.split('\t', 1)[0], above?.lead].find(loneDateIn);
    // A bare date above a name opens the next entry.
    if (!above || !opening || line.isSetApart || (date === line.text && below && couldName(below))) {
      joined.push(line);
      continue;
    }
    const span = [loneDateIn(opening) ?? '', date].sort((one, other) =>
      dayOf(one).localeCompare(dayOf(other)),
    );
    const text = `${span.join(' – ')}\t${above.text.slice(opening.length).trim()}`.trim();
    joined.splice(-1 - between.length, 1, { ...above, text, lead: undefined });
    if (beside.length > 0) joined.push({ ...line, text: beside.join('\t'), lead: undefined });
  }
  return joined;
}

function isTitleLine(line?: Line): boolean {
  return line !== undefined && !line.isSetApart && !findDates(line.text) && couldName(line);
}

function loneDateIn(cell = ''): string | undefined {
  const text = cell.replace(SPAN_LABEL, '');
  return (isOnlyDates(text) && findDates(text)?.startDate === null) || isOngoing(text) ? text : undefined;
}

function dayOf(date: string): string {
  return findDates(date)?.endDate ?? '9999';
}

export function isOnlyDates(cell: string): boolean {
  return (
    cell.length < 70 && !/\p{L}/u.test(findDates(cell)?.rest ?? withoutDuration(cell)) && /\d/.test(cell)
  );
}

/** "05/01/2019" may be in May or January. A section's other dates show which: by a day past 12, or by all being a first. */
function withMonthsSettled(lines: Line[]): Line[] {
  const dates = lines.flatMap(({ text }) => [...text.matchAll(IN_DIGITS)]);
  const [firsts = [], seconds = []] = [1, 2].map((part) => [
    ...new Set(dates.map((date) => Number(date[part]))),
  ]);
  const areDays = (numbers: number[], others: number[]): boolean =>
    others.every((other) => other <= 12) &&
    (numbers.some((number) => number > 12) || (numbers.join() === '1' && others.length > 1));
  const month = areDays(firsts, seconds) ? '$2' : areDays(seconds, firsts) && '$1';
  return lines.map((line) =>
    month && hasSpan(line.text) && !isBullet(line.text)
      ? { ...line, text: line.text.replace(IN_DIGITS, `${month}/$3`) }
      : line,
  );
}

/** Puts the start and the end of each span of dates on one line. */
export function withWholeSpans(lines: Line[]): Line[] {
  return withMonthsSettled(withStackedDatesJoined(withBrokenSpansJoined(lines.map(withStartApart))));
}
