import { findContactDetails } from '../../../core/domain/contact-details.js';
import { normalize } from '../../../core/domain/fold-text.js';
import { sectionHeadedBy } from './headings.js';
import { isShouted, type Line, piecesOf, wordCount } from './lines.js';
import { isPlace, isRole, isSurelyPlace, titleScore } from './words.js';

export interface FoundName {
  text: string;
  line: Line;
  /** The last line of it, as a name in large type often takes two. */
  lastLine: Line;
  isSure: boolean;
}

const LINES_WITH_A_NAME = 150;
const SURE_SCORE = 4;

const NAME_LABEL =
  /^(?:personal information|(?:full |candidate |applicant |first (?=name[:(]))?name(?:\(s\))?(?: ?\/ ?surname(?:\(s\))?)?(?=[:\t ])|(?:nom(?:bre|e)?(?: completo?| y apellidos)?|vorname|candidate) ?(?=:)):?\s/i;
const GREETING = /^(?:(?:Hi|Hello)[,!] )?(?:I['’]m|I am|[Mm]y name is) (?=\p{Lu})/u;
export const DOCUMENT_TITLE: RegExp =
  /(?:['’]s )?(?:curr[ií]cul(?:um|o)(?: v[ií]t(?:ae|æ))?|\br[ée]sum[ée]|\bcv|lebenslauf|europass|hoja de vida|bio[ -]?data|(?:applicant|candidate) profile|个人简历|履歴書)(?!\p{L})(?: (?:of|de|von)(?= ))?:?/giu;
const NAME =
  /^\p{L}[\p{L}\p{M}'’.-]{0,30}(?: ["“(]?\p{L}[\p{L}\p{M}'’.-]{0,30}["”)]?){1,4}$|^\p{Lu}\p{L}{1,20}(?: (?:(?:del?|l[ao]s?|d[ao]s?|van|der|y) ){0,2}\p{Lu}\p{L}{1,20}){1,4}$|^\p{Script=Han}{2,4}$/u;
const NOT_A_NAME =
  /(?:^| )(?:street|road|avenue|address|e-?mail|phone|mobile|linkedin|github|updated|birth|nationality|and|of|for|with)(?: |$)| in |^(?:the|his|her) /i;

const HONOURS =
  /^(?:(?:Dr|Mr|Mrs|Ms|Prof|(?:DR|MR|MRS|PROF|(?:Dipl\.-)?Ing|Engr)(?=\.))\.? ){1,3}|(?<= \S+) (?:MBA|Ph\.?D\.?|M\.D\.|RN|CPA|CFA|PMP|[BM]Sc)$/g;
/** Trades that are common as last names. */
const TRADE_NAME = /^\S+ (?:Cook|Carpenter|Driver|Foreman|Steward|Head)$/;
const LAST_NAME_LABEL = /^(?:last name|surname|family name|nachname) ?:?\s/i;

function nameIn(piece: string, mayBeOneWord: boolean): string | undefined {
  const name = piece
    .replace(/,.*| \([\w/]{2,12}\)$| (?:E-?mail:|\S+@|\+\d).*/, '')
    .replace(/(?<=\S \S+)(?:: | \/ | \().*/, (rest) => (isRole(rest) ? '' : rest))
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

export function lettersOf(text: string): string {
  return normalize(text, 'NFD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');
}

/** The lines in which a name goes on that starts with `first`, where all are in type above `largeSize`. */
function restOfLargeName(first: string, line: Line, below: Line[], largeSize: number): Line[] {
  const isLarge = ({ size, text }: Line): boolean =>
    size > largeSize && Math.abs(size - line.size) < 2 && !sectionHeadedBy(text);
  const next = line.size > largeSize ? below.find(isLarge) : undefined;
  if (!next) return [];
  // Under a whole name, one more word is as often a headline, unless the column is narrow.
  const goesOn = (above: Line, text: string): boolean =>
    /^\p{L}[\p{L}'’-]+$/u.test(text) &&
    !isRole(text) &&
    (line.inSidebar === true || / \p{Lu}\.$|-$/u.test(above.text));
  if (wordCount(first) > 1) return goesOn(line, next.text) ? [next] : [];
  const third = below[below.indexOf(next) + 1];
  return third && isLarge(third) && goesOn(next, third.text) ? [next, third] : [next];
}

function joinName(lines: Line[]): string {
  return lines
    .map(({ text }) => `${piecesOf(text)[0] ?? ''}${text.endsWith('-') ? '-' : ' '}`)
    .join('')
    .trim();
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

/** After a whole name, a role in another font is a headline. */
function beforeHeadline(piece: string, { lead = '' }: Line): string {
  return piece.startsWith(`${lead} `) &&
    wordCount(lead) > 1 &&
    isRole(piece.slice(lead.length)) &&
    wordCount(piece) > wordCount(lead) + 1
    ? lead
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
    const bare = line.text.replace(NAME_LABEL, '').replace(GREETING, '').replace(DOCUMENT_TITLE, '\t');
    const [first = '', ...others] = piecesOf(
      at === 0 ? bare.replace(/ is an? .*/, (said) => (isRole(said) ? '' : said)) : bare,
    );
    const rest = restOfLargeName(first, line, lines.slice(at + 1, at + 5), usual * 1.3);
    const lastName =
      joinName(rest) || (/^(?:first name|vorname)/i.test(line.text) && lastNameBeside(lines, at));
    const pieces = lastName
      ? [`${first}${line.text.endsWith('-') ? '-' : ' '}${lastName}`]
      : [beforeHeadline(asInMailbox(first, mailbox), line), ...others, line.lead ?? ''];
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
        (isRole(text) && inMailbox.length < 2
          ? TRADE_NAME.test(text) && line.size <= usual * 1.15
            ? 1.5
            : 7
          : 0) -
        (titleScore(text) < 0 || /^\p{Ll}/u.test(piece) ? 2 : 0) -
        (text.includes(' ') ? 0 : 3) -
        index / 4;
      return { text, line, lastLine: rest.at(-1) ?? line, score };
    });
  });
  const [best] = candidates.filter(({ score }) => score > 2).sort((one, other) => other.score - one.score);
  return best && { ...best, isSure: best.score >= SURE_SCORE };
}
