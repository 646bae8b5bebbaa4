import { findContactDetails } from '../../../core/domain/contact-details.js';
import { normalize } from '../../../core/domain/fold-text.js';
import { countryNamed } from './country-names.js';
import { findDates } from './dates.js';
import type { Findings } from './draft.js';
import { sectionHeadedBy } from './headings.js';
import { isShouted, isTitleLike, type Line, piecesOf, unwrap, wordCount } from './lines.js';
import type { Sections } from './sections.js';
import { isPlace, isRole, isSurelyPlace, titleScore, urlsIn } from './words.js';

export interface FoundName {
  text: string;
  line: Line;
  /** The last line of it, as a name in large type often takes two. */
  lastLine: Line;
  isSure: boolean;
}

const LINES_WITH_A_NAME = 150;
const LINES_OF_CONTACT = 40;
const SURE_SCORE = 4;

const NAME_LABEL =
  /^(?:personal information|(?:full |first (?=name[:(]))?name(?:\(s\))?(?: ?\/ ?surname(?:\(s\))?)?(?=[:\t ])|nom(?:bre|e)?(?=:)):?\s/i;
const DOCUMENT_TITLE =
  /(?:['’]s )?(?:curriculum vit(?:ae|æ)|\br[ée]sum[ée]|\bcv|lebenslauf|europass|个人简历|履歴書)(?!\p{L})(?: of)?:?/giu;
const NAME =
  /^\p{L}[\p{L}\p{M}'’.-]{0,30}(?: ["“(]?\p{L}[\p{L}\p{M}'’.-]{0,30}["”)]?){1,4}$|^\p{Script=Han}{2,4}$/u;
const NOT_A_NAME =
  /(?:^| )(?:street|road|avenue|address|e-?mail|phone|mobile|linkedin|github|updated|birth|nationality|and|of|for|with)(?: |$)| in |^(?:the|his|her) /i;
const LABEL =
  /^[\p{L} -]{2,25}:|^(?:address|e-?mail|phone|mobile|linkedin|github|portfolio|website|twitter|blog)\b/iu;

const HONOURS =
  /^(?:(?:Dr|Mr|Mrs|Ms|Prof|(?:DR|MR|MRS|PROF|(?:Dipl\.-)?Ing|Engr)(?=\.))\.? ){1,3}|(?<= \S+) (?:MBA|Ph\.?D\.?|CPA|CFA|PMP|[BM]Sc)$/g;
const LAST_NAME_LABEL = /^(?:last name|surname|family name) ?:?\s/i;

function nameIn(piece: string, mayBeOneWord: boolean): string | undefined {
  const name = piece
    .replace(/,.*| \([\w/]{2,12}\)$/, '')
    .replace(HONOURS, '')
    .trim();
  const isShapedSo = NAME.test(name) || (mayBeOneWord && /^\p{Lu}\p{L}{2,30}$/u.test(name));
  if (!isShapedSo || NOT_A_NAME.test(name) || titleScore(name) < -3 || sectionHeadedBy(name))
    return undefined;
  if (isPlace(piece) && (piece.includes(', ') || isSurelyPlace(piece)) && !/, M[DAS]$/.test(piece))
    return undefined;
  if (name === name.toLowerCase()) return name.replace(/(?<!\p{L})\p{L}/gu, (letter) => letter.toUpperCase());
  return name.replace(/\p{L}{2,}/gu, (word) =>
    isShouted(word) && !/^II+$/.test(word) && (word.length > 2 || isShouted(name))
      ? word.charAt(0) + word.slice(1).toLowerCase()
      : word,
  );
}

function lettersOf(text: string): string {
  return normalize(text, 'NFD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');
}

/** The line in which a name goes on that starts with `first`, where both are in type above `largeSize`. */
function restOfLargeName(first: string, line: Line, below: Line[], largeSize: number): Line | undefined {
  if (line.size <= largeSize) return undefined;
  const next = below.find(
    ({ size, text }) => size > largeSize && Math.abs(size - line.size) < 2 && !sectionHeadedBy(text),
  );
  if (!next || wordCount(first) === 1) return next;
  return / \p{Lu}\.$/u.test(first) && wordCount(next.text) === 1 && !isRole(next.text) ? next : undefined;
}

/** A form gives the last name a line of its own. */
function lastNameBeside(lines: Line[], at: number): string | undefined {
  const labelled = [lines[at + 1], lines[at - 1]].find((line) => LAST_NAME_LABEL.test(line?.text ?? ''));
  return piecesOf(labelled?.text.replace(LAST_NAME_LABEL, '') ?? '')[0];
}

/** The email address shows the name in "HOLT, Mira", and where it ends before a headline or a phone number. */
function asInMailbox(piece: string, mailbox: string): string {
  const [first = '', second = '', ...others] = piece.split(' ');
  if (![first, second].every((word) => word.length > 2 && mailbox.includes(lettersOf(word) || word)))
    return piece;
  if (first.endsWith(',') && isShouted(first) && others.length === 0 && !isPlace(piece))
    return `${second} ${first.slice(0, -1)}`;
  const rest = others.join(' ');
  return /^(?:\(?[+\d]|\S+@)/.test(rest) || (others.length > 1 && isRole(rest))
    ? `${first} ${second}`
    : piece;
}

/** The name is what reads like one and is largest, first, labelled as one, or spelt in the email address. */
export function findName(all: Line[]): FoundName | undefined {
  const lines = [false, true].flatMap((inSidebar) =>
    all.filter((line) => Boolean(line.inSidebar) === inSidebar).slice(0, LINES_WITH_A_NAME),
  );
  const sizes = lines.map(({ size }) => size).sort((one, other) => one - other);
  const [usual = 0, largest = 0] = [sizes[Math.floor((sizes.length - 1) / 2)], sizes.at(-1)];
  const email = lines.flatMap(({ text }) => findContactDetails(text)).find(({ kind }) => kind === 'email');
  const mailbox = lettersOf(email?.text.split('@', 1).join() ?? '');
  const firstHeading = lines.findIndex(
    ({ text }) => sectionHeadedBy(text) && sectionHeadedBy(text) !== 'top',
  );

  const candidates = lines.flatMap((line, at) => {
    const bare = line.text.replace(NAME_LABEL, '').replace(DOCUMENT_TITLE, '\t');
    const [first = '', ...others] = piecesOf(
      at === 0 ? bare.replace(/ is an? .*/, (rest) => (isRole(rest) ? '' : rest)) : bare,
    );
    const next = restOfLargeName(first, line, lines.slice(at + 1, at + 5), usual * 1.3);
    const second = next && piecesOf(next.text)[0];
    const lastName = second ?? (/^first name/i.test(line.text) ? lastNameBeside(lines, at) : undefined);
    const pieces = lastName
      ? [`${first} ${lastName}`]
      : [asInMailbox(first, mailbox), ...others, line.lead ?? ''];
    // LinkedIn's export puts the name, the headline and the place between its sidebar and its first section.
    const opensProfile = [2, 3].some(
      (ahead) =>
        isPlace(lines[at + ahead]?.text ?? '') &&
        /^(Summary|Experience)$/.test(lines[at + ahead + 1]?.text ?? ''),
    );
    return pieces.flatMap((piece, index) => {
      const text = nameIn(
        piece,
        index === 0 && (NAME_LABEL.test(line.text) || line.size > Math.max(largest - 0.6, usual * 1.5)),
      );
      if (!text) return [];
      const inMailbox = text
        .split(' ')
        .filter((word) => lettersOf(word).length > 2 && mailbox.includes(lettersOf(word)));
      const score =
        (line.size > usual * 1.15 ? (line.size > largest - 0.6 ? 6 : 1) : 0) +
        (NAME_LABEL.test(line.text) && index === 0 ? 5 : 0) +
        (at < 6 && (firstHeading < 0 || at < firstHeading) ? 4 - at / 2 : 0) +
        (opensProfile || (line.inSidebar && !lines[at - 1]?.inSidebar) ? 3 : 0) +
        Math.min(inMailbox.length, 2) * 2 -
        (isRole(text) && inMailbox.length < 2 ? 7 : 0) -
        (titleScore(text) < 0 || /^\p{Ll}/u.test(piece) ? 2 : 0) -
        (text.includes(' ') ? 0 : 3) -
        index / 4;
      return { text, line, lastLine: second && next ? next : line, score };
    });
  });
  const [best] = candidates.filter(({ score }) => score > 2).sort((one, other) => other.score - one.score);
  return best && { ...best, isSure: best.score >= SURE_SCORE };
}

function countryIn(line: string): string | undefined {
  // Georgia alone, or after a city, is as often the state.
  return line
    .split(/[\t|•·,:()]/)
    .filter((part) => part.trim() !== 'Georgia')
    .map(countryNamed)
    .find(Boolean);
}

function isContact(text: string): boolean {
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
    country: contact.map(countryIn).find(Boolean),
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
