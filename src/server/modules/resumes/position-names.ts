import { findContactDetails } from '../../../core/domain/contact-details.js';
import { withoutDuration } from './dates.js';
import { isTitleLike, type Line, piecesOf, wordCount } from './lines.js';
import { isLegalForm, isPlace, isRole, isSurelyPlace, titleScore } from './words.js';

/** A part of a position's opening lines that may be its title or its company. */
interface Name {
  text: string;
  score: number;
  /** It stands at the right margin, where places mostly do. */
  isAside: boolean;
}

const TITLE_LABEL =
  /^(?:(?:job )?title|position|role|designation|occupation or position held)(?:\s?:\s?|\t)|^occupation or position held /i;
const COMPANY_LABEL =
  /^(?:company(?: name)?|employer|organi[sz]ation|name and address of employer)(?:\s?:\s?|\t)|^name and address of employer /i;
const ASIDE_LABEL =
  /^(?:dates?|duration|period|location|city|country|website|type of business(?: or sector)?|business or sector)(?: ?:|$)/i;
const AT = / (?:at|bei|chez|presso) |, at | @| in the /;
const DEED =
  /^(?:\p{L}{3,20}ed|Built|Led|Ran|Wrote|Made|Drove|Grew|Won|Cut|Taught|Oversaw|Responsible|I|We) /u;

/** "Acme, Inc., Austin, TX" has the parts "Acme, Inc." and the place. */
function commaParts(text: string): string[] {
  const parts: string[] = [];
  for (const part of text.split(/, (?![^(]{0,60}\))/))
    parts.push(parts.length > 0 && isLegalForm(part) ? `${parts.pop()}, ${part}` : part);
  return parts;
}

function withoutPlace(piece: string): string {
  const text = piece.replace(/ ?\(([^()]{2,60})\)$/, (whole, inside: string) =>
    isPlace(inside) ? '' : whole,
  );
  const parts = commaParts(text);
  if (parts.length <= 2 && isPlace(text)) return '';
  if (isSurelyPlace(text) && isPlace(text)) return '';
  if (parts.length < 2 || !isPlace(parts.at(-1) ?? '')) return text;
  // The town goes with its state or country, unless only a title would be left.
  const [last = '', town = ''] = parts.toReversed();
  const isTown =
    parts.length > 2 &&
    titleScore(town) === 0 &&
    (parts.length > 3 || !isRole(parts[0] ?? '') || /^[A-Z]{2}$/.test(last));
  return parts.slice(0, isTown || (parts.length > 2 && isSurelyPlace(town)) ? -2 : -1).join(', ');
}

/** After a title a dash may bring its field, as in "Analyst - Payments", so the two stay one name for now. */
function dashParts(text: string): string[] {
  const parts = piecesOf(text);
  const [title = '', next = '', ...others] = parts;
  const mayBeField = isRole(title) && !AT.test(title) && / [-–] /.test(text) && titleScore(next) >= 0;
  return mayBeField && withoutPlace(next) === next && next && !next.includes(',')
    ? [`${title} - ${next}`, ...others]
    : parts;
}

/** What follows "at" is a company, even where it is shaped like a place: "Analyst at Larch, India". */
function aroundAt(piece: string): string[] {
  const [title = '', company] = piece.split(AT);
  return company ? [title, ...commaParts(company).slice(0, 1)] : [title];
}

/** At the right margin, "Ashby, Kent, Albion" and "Ashby, KT" are places even though no list has them. */
function isShapedLikePlace(piece: string): boolean {
  const parts = commaParts(piece);
  return titleScore(piece) === 0 && (parts.length === 3 || /^[A-Z]{2}$/.test(parts[1] ?? ''));
}

/** A full stop after a title begins its description. A short word before one is an abbreviation. */
function withoutStory(piece: string): string {
  const [title = ''] = piece.split(/(?<=\p{Ll}{5})\. /u, 1);
  return isRole(title) ? title : piece;
}

function namesIn({ text, isInMargin = false }: Line): Name[] {
  const line = text.replace(/^(?:•|\d\d?[.)]) /, '');
  for (const [label, score] of [
    [TITLE_LABEL, 9],
    [COMPANY_LABEL, -9],
  ] as const)
    if (label.test(line))
      return [{ text: piecesOf(line.replace(label, ''))[0] ?? '', score, isAside: false }];
  return line
    .trim()
    .split('\t')
    .flatMap((cell, column) =>
      withoutDuration(cell)
        .replace(/https?:\/\/\S{1,200}|^ ?\/ | \/ ?$/g, '')
        .split(/[\t|•·]/)
        .flatMap(dashParts)
        .flatMap((piece) =>
          isRole(piece.split(AT, 1).join()) ? aroundAt(piece) : piece.replace(/^(at |@)/, ''),
        )
        .filter(
          (piece) =>
            !ASIDE_LABEL.test(piece) &&
            !/^(https?:|www\.)/.test(piece) &&
            findContactDetails(piece).length === 0,
        )
        .filter((piece) => !((column > 0 || isInMargin) && isShapedLikePlace(piece)))
        .map(withoutStory)
        .map(withoutPlace)
        .filter((piece) => /\p{L}/u.test(piece))
        .map((piece) => ({ text: piece, score: titleScore(piece), isAside: column > 0 || isInMargin })),
    );
}

/** "Analyst with Larch Ltd" names a company, and "Analyst for Payments" a field. */
function aroundPreposition(text: string): string[] {
  const [, title = '', company = ''] =
    /^(.{3,80})(?: with| for| in| en| n[ao]|;) (.{3,80})$/.exec(text) ?? [];
  return isRole(title) && titleScore(company) < -3 ? [title, company] : [];
}

/** Parts one name into two at a dash, a comma, a bracket, a colon or a change of font. */
function splitName(name: Name, lead = ''): Name[] {
  const { text } = name;
  const parts = commaParts(text);
  // "Director, Engineering, Acme" has its company last, and "Acme, Director, Engineering" first.
  const cut = isRole(parts[0] ?? '') ? Math.max(1, parts.findLastIndex(isRole) + 1) : 1;
  const byFont = text.startsWith(lead) ? [lead.replace(/,$/, ''), text.slice(lead.length).trim()] : [];
  const halves = [
    text.split(' - '),
    lead.endsWith(',') && !isRole(lead) && isRole(text) ? byFont : [],
    [parts.slice(0, cut).join(', '), parts.slice(cut).join(', ')],
    byFont,
    /^([^(:]{2,80})(?: \(|: )([^()]{2,80})\)?$/.exec(text)?.slice(1) ?? [],
    text.split(' / '),
    aroundPreposition(text),
  ].find(
    ([one = '', other = '', more]) =>
      one && other && !more && !(isRole(one) && isRole(other) && titleScore(one) === titleScore(other)),
  );
  return halves?.map((half) => ({ ...name, text: half, score: titleScore(half) })) ?? [name];
}

export interface Naming {
  title?: string;
  company?: string;
  isTitleFirst?: boolean;
  /** The one name that was parted to give both, and may be all title: "Engineer, Payments". */
  whole?: string;
  /** Nothing in the words says which is which. */
  isGuess: boolean;
  /** Only its standing at the right margin made it the company. */
  mayBePlace?: boolean;
}

/** The title and the company in a position's opening lines. Where the words don't tell, the usual order does. */
export function nameOf(head: Line[], isTitleUsuallyFirst = true): Naming {
  const found = head.flatMap(namesIn);
  const inText = found.filter(({ isAside, score }) => !isAside || score !== 0);
  const [only, second] = inText;
  const split = only && !second ? splitName(only, head.find(({ lead }) => lead)?.lead) : inText;
  const names = split.length > 1 ? split : found;
  const ordered = isTitleUsuallyFirst ? names : [...names.slice(0, 2).toReversed(), ...names.slice(2)];
  const best = Math.max(...names.map(({ score }) => score));
  const title = ordered.find(({ score }) => score === best);
  if (!title) return { isGuess: true };
  if (names.length === 1) return { [best < 0 ? 'company' : 'title']: title.text, isGuess: best === 0 };
  const others = names.filter((name) => name !== title);
  const company =
    others.find(({ score }) => score < -3) ?? others.find(({ score }) => score <= 0) ?? others[0];
  return {
    title: title.text,
    company: company && commaParts(company.text)[0],
    isTitleFirst: company && names.indexOf(title) < names.indexOf(company),
    whole: second || split.length < 2 ? undefined : only?.text,
    isGuess: best === company?.score,
    mayBePlace:
      company?.isAside &&
      company.score === 0 &&
      head.some(({ text }) => text.includes(`\t${company.text}`) && !text.endsWith('\t')),
  };
}

/** Whether the lines give a title and a company beyond doubt, so that the next line is not one of them. */
export function isNamed(head: Line[]): boolean {
  const names = head.flatMap(namesIn).filter(({ isAside, score }) => !isAside || score !== 0);
  const parts = names.length === 1 && names[0] ? splitName(names[0]) : names;
  const hasBoth =
    parts.some(({ score }) => score > 0) && parts.some(({ score }) => score < (names.length > 1 ? 1 : 0));
  return hasBoth || head.filter((line) => namesIn(line).length > 0).length > 1;
}

/** "Larch, India" reads as a place, and is the company where nothing else is. */
export function companyInPlace(lines: Line[]): string | undefined {
  return lines
    .flatMap(({ text }) => piecesOf(text.split('\t', 1).join()))
    .find(
      (piece) =>
        isPlace(piece) &&
        !isSurelyPlace(piece) &&
        /^[^,]{2,60}, (?!(?!U[SK])[A-Z]{2}$)[^,]{2,40}$/.test(piece),
    )
    ?.split(', ', 1)[0];
}

export function isLabelled({ text }: Line): boolean {
  return TITLE_LABEL.test(text) || COMPANY_LABEL.test(text);
}

/** A line that says only where or how long. */
export function isAside(line: Line): boolean {
  return line.text.length < 100 && namesIn(line).length === 0;
}

/** A line that reads as a title or a name, and not as something that the person did. */
export function couldName(line: Line): boolean {
  const { text } = line;
  if (isLabelled(line)) return true;
  // The gaps of a justified line can be as wide as those between columns.
  if (/(?:\t\p{Ll}+,?(?=\t|$)){3}/u.test(text)) return false;
  if (!isTitleLike(text) || /:$|^[\p{L} ]{1,30}: .{1,200},|%/u.test(text)) return false;
  const names = namesIn(line).map((name) => name.text);
  const words = names.join(' ').match(/\p{L}[\p{L}\d'’.]{3,}/gu) ?? [];
  const small = words.filter((word) => word === word.toLowerCase()).length;
  const [first = ''] = names;
  if (commaParts(first).length > 3 || wordCount(first) > 12) return false;
  if (small === 0) return true;
  return !DEED.test(text) && (small * 2 < words.length || wordCount(first) <= (isRole(first) ? 6 : 3));
}
