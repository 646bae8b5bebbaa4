import { findContactDetails } from '../../../core/domain/contact-details.js';
import { countryOfState, isStateCode } from '../../platform/states.js';
import { countryOfTown } from '../../platform/towns.js';
import { countryNamed } from './country-names.js';
import { findDates } from './dates.js';
import type { Findings } from './draft.js';
import { DOCUMENT_TITLE, type FoundName, lettersOf } from './find-name.js';
import { isTitleLike, type Line, piecesOf, unwrap, withoutBullet, wordCount } from './lines.js';
import type { Sections } from './sections.js';
import { isPlace, isRole, urlsIn } from './words.js';

const LINES_OF_CONTACT = 40;
const LABEL =
  /^[\p{L} -]{2,25}:|^(?:address|e-?mail|phone|mobile|linkedin|github|portfolio|website|twitter|blog)\b/iu;

function countryIn(line: string): string | undefined {
  // Georgia alone, or after a city, is as often the state.
  return line
    .split(/[\t|•·,:()]/)
    .filter((part) => part.trim() !== 'Georgia')
    .map(countryNamed)
    .find(Boolean);
}

/** From `Dayton, OH`. Provinces and degrees have such codes too, so it takes a ZIP code or a known town. */
function countryOfAddress(cell: string): string | undefined {
  const [, town = '', code = '', zip] = /([^,:]+), ([A-Z]{2,3})( \d{5}(?:-\d{4})?)?$/.exec(cell) ?? [];
  // Postcodes in Germany and Indonesia have five digits too.
  const hasZip = zip !== undefined && !['DE', 'ID'].includes(code) && isStateCode(code, 'US');
  if (hasZip || /^USA?$/.test(code)) return 'US';
  const known = countryOfTown(town.trim()) ?? countryOfState(town.trim()) ?? '';
  return code === known || isStateCode(code, known) ? known : undefined;
}

function isContact(given: string): boolean {
  const text = withoutBullet(given);
  return findContactDetails(text).length > 0 || urlsIn(text).length > 0 || LABEL.test(text) || isPlace(text);
}

/** What stands beside, under or above the name and says what the person does. */
function headlineNear({ line, lastLine, text: name }: FoundName, top: Line[]): string | undefined {
  const [at, last] = [top.indexOf(line), top.indexOf(lastLine)];
  const [beside, under, further, above] = [line, top[last + 1], top[last + 2], top[at - 1]].map((near) =>
    piecesOf(near?.text.replace(DOCUMENT_TITLE, '') ?? '')
      .filter((piece) => !lettersOf(piece).includes(lettersOf(name) || piece) && !isContact(piece))
      .filter(
        (piece) =>
          (isTitleLike(piece) || (isRole(piece) && wordCount(piece) <= 4 && !piece.endsWith('.'))) &&
          wordCount(piece) <= 12 &&
          !/\d{3}|\d$|@\w/.test(piece),
      )
      .join(' | '),
  );
  const isAlone = under && under === top[last + 1]?.text && wordCount(under) > 1 && !under.includes(',');
  const goesOn = /^\p{Ll}+ \p{Ll}/u.test(top[last + 2]?.text ?? '') && wordCount(under ?? '') > 8;
  if (goesOn) return undefined;
  return (
    [beside, under, above, further].find((text) => text && isRole(text)) ?? (isAlone ? under : undefined)
  );
}

/** A summary with no heading is the first run of prose. */
function proseIn(top: Line[]): string[] {
  const isProse = ({ text }: Line): boolean =>
    piecesOf(text).length === 1 && !isContact(text) && !findDates(text)?.startDate;
  const start = top.findIndex((line) => wordCount(line.text) > 12 && isProse(line));
  if (start < 0) return [];
  const end = top.findIndex(
    (line, at) => at > start && (!isProse(line) || (line.isSetApart && wordCount(line.text) < 6)),
  );
  return top.slice(start, end < 0 ? undefined : end).map(({ text }) => text);
}

type Person = Pick<Findings, 'name' | 'headline' | 'summary' | 'phone' | 'country' | 'links' | 'doubts'>;

export function readPerson({ top, summary, unknown }: Sections, name: FoundName | undefined): Person {
  const contact = top.slice(0, LINES_OF_CONTACT).map(({ text }) => text);
  const headline = name && headlineNear(name, top);
  // A number elsewhere, as in a position or among the references, is more likely someone else's.
  const phone = [...top, ...summary, ...unknown]
    .flatMap(({ text }) => findContactDetails(text))
    .find(({ kind }) => kind === 'phone');
  return {
    name: name?.text,
    headline,
    summary: unwrap(summary.map(({ text }) => text)) || unwrap(proseIn(top)),
    phone: phone?.text.replace(/ ?[‐‑–] ?/g, '-'),
    country: [...contact.map(countryIn), ...contact.flatMap(piecesOf).map(countryOfAddress)].find(Boolean),
    // A sidebar breaks a long link after a hyphen.
    links: [...new Set(urlsIn(contact.join('\n').replace(/(?<=\/[\w-]{1,60}-)\n/g, '')))].map((url) => ({
      url,
    })),
    doubts: {
      name: name?.isSure ? undefined : 'Little marks this as your name.',
      headline: isRole(headline ?? '')
        ? undefined
        : 'This is the line under your name, and may not be a headline.',
    },
  };
}
