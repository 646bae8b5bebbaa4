import { findDates, hasSpan } from './dates.js';
import { isBullet, type Line, withoutBullet, wordCount } from './lines.js';
import { couldName, withoutDates } from './position-names.js';
import { isOnlyDates } from './whole-spans.js';
import { isRole, titleScore } from './words.js';

const WORKED_AS =
  /^(?:• )?(?:I (?:am |have )?)?(?:[Cc]urrently |[Pp]resently )?[Ww]ork(?:ed|ing) as (?:an? )?(.{3,60}?) (at|(?:in|with|for)(?!.* at )) (\p{Lu}.{5,150})$/u;
/** A full stop may only shorten a word, so it counts at the end of a line or before words that read as a sentence. */
const STOP =
  /\.$|(?:(?<=\p{L}{3}|[\d)]|, \p{Lu}{2})\.| [-–—](?=.*\.$)) (?=\p{Lu}\p{Ll}+ (?:\S+ )?\p{Ll}{3}|\p{Lu}\p{Ll}+ \p{Ll}+ \p{Ll}+ \p{Ll})/gu;
const MAX_HEAD_LENGTH = 200;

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

/** In "Since May 2021 (2 years). Leeds." the full stops only part the dates from the place. */
function apartFromPlace(line: Line): Line {
  const [, dates = '', place = ''] = /^(.{8,60}?[\d)])\.(?: (\p{Lu}[^.]{1,40})\.)?$/u.exec(line.text) ?? [];
  const isBare = hasSpan(dates) && isOnlyDates(dates);
  return isBare && !/(?:^| )\p{Ll}/u.test(place) ? { ...line, text: `${dates}\t${place}`.trim() } : line;
}

function isWholeHead(line: Line): boolean {
  return hasSpan(line.text) && isRole(line.text) && couldName(withoutDates(line));
}

/** "Engineer, Larch (2019 – 2021): Built the ledger" holds a whole entry. */
function apartFromStory(line: Line): Line[] {
  const [, head = '', story] =
    /^(?:• )?([^:]{5,150}[)\d\p{Ll}])(?::|(?<=\)) [-–—]) (.+)/u.exec(line.text) ?? [];
  if (!story || !isWholeHead({ ...line, text: head })) return [line];
  return [
    { ...line, text: head },
    { ...line, text: `• ${story}`, isSetApart: false },
  ];
}

/** From Markdown without a blank line before its list, a converter makes "2019 – 2021 - Led a team - Cut costs". */
function apartFromPoints(line: Line): Line[] {
  const at = line.text.search(/(?<=\d{4}|[Pp]resent) - (?=\p{Lu}\p{Ll}+ \p{Ll})/u);
  const dates = line.text.slice(0, Math.max(at, 0));
  if (!hasSpan(dates) || !isOnlyDates(dates)) return [line];
  const points = line.text
    .slice(at)
    .split(/ - (?=\p{Lu})/u)
    .slice(1);
  if (points.length < 2) return [line];
  return [
    { ...line, text: dates },
    ...points.map((point) => ({ ...line, text: `• ${point}`, lead: undefined, isSetApart: false })),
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

/** In "Engineer at Larch (2019 – 2021). Built the ledger." the entry's head ends once it has a role and dates. */
function apartAtStop(line: Line): Line[] {
  const text = withoutBullet(line.text);
  for (const { 0: stop, index } of text.matchAll(STOP)) {
    if (index > MAX_HEAD_LENGTH) break;
    const entry = { ...line, text: text.slice(0, index) };
    if (!isWholeHead(entry)) continue;
    const story = text.slice(index + stop.length);
    return story ? [entry, { ...line, text: story, lead: undefined, isSetApart: false }] : [entry];
  }
  return [line];
}

/** Parts the entries that are written as running text from what they go on to tell. */
export function apartFromStories(lines: Line[]): Line[] {
  const opening = lines[0]?.text ?? '';
  // Elsewhere a sentence with dates in it is one of an entry's points.
  const areInSentences = hasSpan(opening) && opening.search(STOP) >= 0;
  const mayBeEntry = ({ text }: Line): boolean =>
    isOnlyDates(text.split(/\t|: /, 1).join()) || (areInSentences && isBullet(text) === isBullet(opening));
  return lines
    .flatMap(apartFromPoints)
    .flatMap(apartFromStory)
    .flatMap((line) => (mayBeEntry(line) ? apartAtStop(line) : line));
}

export function withSentencesAsEntries(lines: Line[]): Line[] {
  // Among positions that have lines of their own, such a sentence is a point of one.
  const isInSentences = lines.every(({ text }) => WORKED_AS.test(text) || !hasSpan(text));
  return lines.map(apartFromPlace).map(isInSentences ? asEntry : apartFromDates);
}
