import { findDates } from './dates.js';
import { isBullet, joinWrapped, type Line, wordCount } from './lines.js';
import { couldName, isAside } from './position-names.js';
import { isOnlyDates, withWholeSpans } from './whole-spans.js';
import { isRole, titleScore } from './words.js';

const MAX_POINTS_BESIDE_DATES = 8;
/** A cell of the row that heads a table of positions. */
const COLUMN_NAME =
  /^(?:s(?:r|l)?\.? ?no\.?|(?:name of (?:the )?)?(?:company|employer|organi[sz]ation)(?: name)?|designation|position|(?:job )?title|role|from|to|duration|period|dates?|location):?$/i;
const WORKED_AS =
  /^(?:• )?(?:I (?:am |have )?)?(?:[Cc]urrently |[Pp]resently )?[Ww]ork(?:ed|ing) as (?:an? )?(.{3,60}?) (at|(?:in|with|for)(?!.* at )) (\p{Lu}.{5,150})$/u;

function isProse(line: Line): boolean {
  const text = line.text.replace(/^• /, '');
  return (
    text.length > 3 &&
    !isOnlyDates(text) &&
    (isBullet(line.text) || /^\p{Ll}|\.$/u.test(text)) &&
    !couldName(line)
  );
}

/** Dates and places in a margin can stand beside an entry's points, which they are no part of. */
function apartFromProse(line: Line): Line[] {
  const [first = '', ...others] = line.text.split('\t');
  const beside = { ...line, text: others.join('\t') };
  if (others.length === 0) return [line];
  if (isOnlyDates(first))
    return isProse(beside) && !isAside(beside) ? [{ ...line, text: first }, beside] : [line];
  const prose = { ...line, text: first };
  const isMargin =
    isOnlyDates(beside.text) || (line.size > 0 && beside.text.length < 30 && first.length > 50);
  const isPoint = isProse(prose) && !couldName({ ...line, text: first.replace(/^• /, '') });
  return isPoint && isMargin ? [prose, { ...beside, isInMargin: true }] : [line];
}

/** Moves dates from the margin of an entry's points up to its title, and drops the place that stands with them. */
function withDatesAtTitles(lines: Line[]): Line[] {
  const moved: Line[] = [];
  for (const line of lines) {
    const near = line.isInMargin ? moved.slice(-MAX_POINTS_BESIDE_DATES) : [];
    const points = near.length - 1 - near.findLastIndex((above) => !isProse(above));
    const title = near.at(-points - 1);
    if (!title || (points === 0 && isOnlyDates(line.text))) moved.push(line);
    else if (findDates(line.text) && !findDates(title.text)?.startDate)
      moved.splice(moved.length - points, 0, line);
    else if (findDates(line.text) || (points === 0 && !line.text.endsWith(','))) moved.push(line);
  }
  return moved;
}

/** A narrow margin leaves only a space after the dates, and "2019–2021 Tutor, Larch, Leeds." is no sentence. */
function apartFromDates(line: Line): Line {
  const { text, lead = '' } = line;
  const name = text.slice(lead.length + 1).replace(/\.$/, '');
  const isEntry =
    text.startsWith(`${lead} `) && isOnlyDates(lead) && findDates(lead)?.startDate && name.includes(', ');
  return isEntry && couldName({ ...line, text: name })
    ? { ...line, text: `${lead}\t${name}`, lead: undefined }
    : line;
}

/** "Engineer, Larch (2019 – 2021): Built the ledger" holds a whole entry. */
function apartFromStory(line: Line): Line[] {
  const [, head = '', story] =
    /^(?:• )?([^:]{5,150}[)\d\p{Ll}])(?::|(?<=\)) [-–—]) (.+)/u.exec(line.text) ?? [];
  const dates = story && findDates(head);
  if (
    !story ||
    !dates ||
    !dates.startDate ||
    !isRole(head) ||
    !couldName({ ...line, text: dates.rest.trim() })
  )
    return [line];
  return [
    { ...line, text: head },
    { ...line, text: `• ${story}`, isSetApart: false },
  ];
}

/** "Worked as an analyst at Larch from 2019 to 2021." is an entry too. */
function asEntry(line: Line): Line {
  const [, title = '', preposition, rest = ''] = WORKED_AS.exec(line.text) ?? [];
  const dates = isRole(title) ? findDates(rest) : null;
  const [company = '', after = ''] = dates?.startDate ? dates.rest.split('\t') : [];
  if (!company.trim() || wordCount(company) > 8 || /\p{L}/u.test(after)) return line;
  // "A teacher in Mathematics" names no employer.
  if (preposition !== 'at' && titleScore(company) >= 0) return line;
  const span = rest.slice(company.length).replace(/\.$/, '');
  const text = `${title.charAt(0).toUpperCase()}${title.slice(1)} at ${company.trim()}\t${span}`;
  return { ...line, text, isSetApart: true };
}

/** Two lines in one type are one title where the company follows in another. */
function isWrappedTitle([first, second, third]: Line[]): boolean {
  if (!first?.style || first.style !== second?.style || !third || third.style === first.style) return false;
  if (second.isSetApart || /[\t\d]/.test(second.text) || !isRole(`${first.text} ${second.text}`))
    return false;
  const isCompanyNext = (third.size < first.size || titleScore(third.text) < 0) && !isRole(third.text);
  return (
    isCompanyNext &&
    !isAside(third) &&
    !findDates(third.text) &&
    !findDates(first.text) &&
    [first, second, third].every(couldName)
  );
}

function isTableHead({ text }: Line): boolean {
  const cells = text.split('\t');
  return cells.length > 2 && cells.every((cell) => COLUMN_NAME.test(cell));
}

/** Gives each title, each span of dates and each point of a list one whole line. */
export function entryLines(sectionLines: Line[]): Line[] {
  const given = sectionLines.filter((line) => !isTableHead(line));
  // Among positions that have lines of their own, such a sentence is a point of one.
  const isInSentences = given.every(
    ({ text }) => WORKED_AS.test(text) || !findDates(text.slice(0, 250))?.startDate,
  );
  const lines = isInSentences ? given.map(asEntry) : given.map(apartFromDates);
  const sorted: Line[] = [];
  const parted = withDatesAtTitles(withWholeSpans(lines).flatMap(apartFromProse)).flatMap(apartFromStory);
  for (const [at, line] of parted.entries()) {
    const point = sorted.at(-1);
    const goesOn =
      point && isBullet(point.text) && !line.isSetApart && /^\p{Ll}+(?:[ ,.)]|$)/u.test(line.text);
    if (goesOn && !isOnlyDates(line.text) && !isOnlyDates(point.text))
      point.text = joinWrapped(point.text, line.text);
    else if (point && isWrappedTitle([point, ...parted.slice(at, at + 2)])) point.text += ` ${line.text}`;
    else sorted.push(line);
  }
  return sorted;
}
