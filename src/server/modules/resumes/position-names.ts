import { findContactDetails } from '../../../core/domain/contact-details.js';
import { countryOfTown } from '../../platform/towns.js';
import { findDates, isOngoing, withoutDuration } from './dates.js';
import { isTitleLike, type Line, piecesOf, startsWithDeed, wordCount } from './lines.js';
import { isLegalForm, isPlace, isRole, isSurelyPlace, titleScore } from './words.js';

/** A part of a position's opening lines that may be its title or its company. */
interface Name {
  text: string;
  score: number;
  /** It stands at the right margin, where places mostly do. */
  isAside: boolean;
}

const TITLE_LABEL =
  /^(?:(?:job )?title|position(?: held)?|role|designation|occupation or position held|cargo|puesto|poste|fonction|funktion|tätigkeit)(?:\s?:\s?|\t)|^occupation or position held /i;
const COMPANY_LABEL =
  /^(?:company(?: name)?|(?:name of (?:the )?)?(?:company|employer|organi[sz]ation)|name and address of employer|empresa|entreprise|firma|arbeitgeber)(?:\s?:\s?|\t)|^name and address of employer /i;
const LABELS = [
  [TITLE_LABEL, 9],
  [COMPANY_LABEL, -9],
] as const;
const ASIDE_LABEL =
  /^(?:dates?|duration|period|location|city|country|website|type of business(?: or sector)?|business or sector|per[ií]odo|fechas?|période|zeitraum)(?: ?:|$)|^(?:supervisor|advis[eo]r) ?: (?:dr|prof|m[rs]s?)\b|^report(?:s|ing) to ?:/i;
const AT = / (?:at|AT(?! LARGE| RISK)|bei|chez|presso) |, at | @| in the /;
/** These belong to the town after them, or make it a school's name. */
const TOWN_START =
  /^(?:(?:North|South)?(?:[Ee]ast|[Ww]est)?|New|Old|Greater|Metro|Central|Downtown|Port|Lake|[A-Z]{2,4})$/;
/** Unlike "Pvt. Ltd." and "Elm & Oak Ltd", it can't be the end of a name that has a comma. */
const WHOLE_COMPANY = /^(?!Pvt|Pt[ey]\b|Private|Co\b)(?!.* (?:&|and) ).+ (?:Ltd|Limited|Inc|LLC|GmbH)\.?$/;
const DEPARTMENT = /^(?:department|dept\.?|division|faculty) of |\b(?:department|division)$/i;
const STREET_ONWARDS =
  /, \d{1,5} (?:[\w.]+ ){1,3}(?:St(?:reet)?|Ave(?:nue)?|R(?:oa)?d|Blvd|Drive|Way)\.?, [^|•·]*/;
/** As in "Engineer (promoted twice in 18 months)". */
const REMARK =
  / \((?:promoted|acquired|formerly|(?:advised|mentored|supervised) by|worked with|(?:advis[eo]r|mentor|supervisor)s?(?=:))\b[^()]{1,80}\)/i;

/** "Acme, Inc., Austin, TX" has the parts "Acme, Inc." and the place. */
function commaParts(text: string): string[] {
  const parts: string[] = [];
  for (const part of text.split(/, (?![^(]{0,60}\))/)) {
    const endsName = parts.length > 0 && isLegalForm(part.replace(/ \([^()]{1,60}\)$/, ''));
    parts.push(endsName ? `${parts.pop()}, ${part}` : part);
  }
  return parts;
}

/** Only a space or a hyphen may part a company from its town: "Larch Ltd Ashby" and "Larch Austin". */
function withoutTown(text: string): string | undefined {
  const [, company = '', town = ''] = /^(.+)-([^-]+)$/.exec(text) ?? [];
  if (titleScore(company) < -3 || (countryOfTown(town) && !/universi/i.test(company))) return company;
  const words = text.split(' ');
  const isTownFrom = (at: number): boolean => {
    const [last = '', town] = [words[at - 1], words.slice(at).join(' ')];
    if (isLegalForm(last)) return /^\p{Lu}/u.test(town) && titleScore(town) === 0;
    return (
      /^\p{Lu}/u.test(last) &&
      titleScore(last) === 0 &&
      !TOWN_START.test(last) &&
      countryOfTown(town) !== undefined
    );
  };
  const cut = isSurelyPlace(text)
    ? -1
    : words.findIndex((_, at) => at > 0 && at >= words.length - 3 && isTownFrom(at));
  return cut > 0 ? words.slice(0, cut).join(' ') : undefined;
}

function withoutPlace(piece: string): string {
  const text = piece.replace(/ ?\(([^()]{2,60})\)$/, (whole, inside: string) =>
    isPlace(inside) ? '' : whole,
  );
  const parts = commaParts(text);
  // In "Larch, Austin, TX, Analyst" the place stands between the names.
  const [beforeTitle, title = ''] = [parts.slice(0, -1).join(', '), parts.at(-1)];
  if (parts.length > 2 && isRole(title) && !isRole(beforeTitle))
    return `${withoutPlace(beforeTitle) || parts[0]}, ${title}`;
  const [, name = '', place] = /^(.+) \/ (.+)/.exec(text) ?? [];
  if (place && isPlace(place) && !isPlace(name) && (!isRole(name) || isSurelyPlace(place))) return name;
  const beforeTown =
    parts.length === 2 &&
    /^[A-Z]{2}$/.test(parts[1] ?? '') &&
    isPlace(parts[1] ?? '') &&
    withoutTown(parts[0] ?? '');
  if (beforeTown) return beforeTown;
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
  if (!isRole(title) || AT.test(title) || !/ [-–] /.test(text)) return parts;
  // In "Intern - Payments, Larch Ltd" the company is the name with the legal form.
  const [field = '', company = ''] = commaParts(next);
  if (titleScore(field) === 0 && WHOLE_COMPANY.test(company))
    return [`${title} - ${field}`, company, ...others];
  return titleScore(next) >= 0 && withoutPlace(next) === next && next && !next.includes(',')
    ? [`${title} - ${next}`, ...others]
    : parts;
}

/** What follows "at" is a company, even where it is shaped like a place: "Analyst at Larch, India". */
function aroundAt(piece: string): string[] {
  const [title = '', company] = piece.split(AT);
  if (!company) return [title];
  const [name = '', place = ''] = company.split(' in ');
  return [title, ...commaParts(isPlace(place) && piece.includes(' bei ') ? name : company).slice(0, 1)];
}

/** At the right margin, "Ashby, Kent, Albion" and "Ashby, KT" are places even though no list has them. */
function isShapedLikePlace(piece: string): boolean {
  const parts = commaParts(piece);
  // Before a town and its state stands a company.
  const isThreeAreas = parts.length === 3 && !/^(?!U[SK])[A-Z]{2}$/.test(parts[2] ?? '');
  return titleScore(piece) === 0 && (isThreeAreas || /^[A-Z]{2}$/.test(parts[1] ?? ''));
}

/** A full stop after a title begins its description. A short word before one is an abbreviation. */
function withoutStory(piece: string): string {
  const [title = ''] = piece.split(/(?<=\p{Ll}{5})\. /u, 1);
  return isRole(title) ? title : piece;
}

function namesIn({ text, isInMargin = false }: Line): Name[] {
  const line = text.replace(/^(?:•|\d\d?[.)]) /, '');
  if (isLabelled({ text: line }))
    return line
      .split(/\t(?=[\p{L} ]{3,20}:)/u)
      .flatMap((cell) =>
        LABELS.flatMap(([label, score]) =>
          label.test(cell) ? { text: piecesOf(cell.replace(label, ''))[0] ?? '', score, isAside: false } : [],
        ),
      );
  return line
    .replace(REMARK, '')
    .trim()
    .split('\t')
    .flatMap((cell, column) =>
      withoutDuration(cell)
        .replace(STREET_ONWARDS, '')
        .replace(/\((?:https?:\/\/|www\.)\S{1,200}\)|https?:\/\/\S{1,200}|^ ?\/ | \/ ?$/g, '')
        .split(/[\t|•·]/)
        .flatMap(dashParts)
        .flatMap((piece) =>
          isRole(piece.split(AT, 1).join()) ? aroundAt(piece) : piece.replace(/^(at |@)/, ''),
        )
        .filter(
          (piece) =>
            !ASIDE_LABEL.test(piece) &&
            !(piece === piece.toLowerCase() && isOngoing(piece)) &&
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

/** What follows may be a company, as in "Analyst with Larch", or a field, as in "Analyst for Payments". */
function aroundPreposition(text: string): string[] {
  const [, title = '', company = ''] =
    /^(.{3,80})(?: with| for| in| en| n[ao]|;) (.{3,80})$/.exec(text) ?? [];
  return isRole(title) ? [title, company] : [];
}

/** Word's templates have "Analyst/Larch Ltd", but "Analyst/Payments" may be all title. */
function aroundSlash(text: string): string[] {
  const halves = text.split('/');
  return isRole(halves[0] ?? '') && titleScore(halves[1] ?? '') < 0 ? halves : [];
}

/** Parts one name into two at a dash, a comma, a bracket, a colon or a change of font. */
function splitName(name: Name, lead = ''): Name[] {
  const { text } = name;
  const parts = commaParts(text);
  // "Director, Engineering, Acme" has its company last, and "Acme, Director, Engineering" first.
  const cut = isRole(parts[0] ?? '') ? Math.max(1, parts.findLastIndex(isRole) + 1) : 1;
  const byFont = text.startsWith(lead) ? [lead.replace(/,$/, ''), text.slice(lead.length).trim()] : [];
  const byPreposition = aroundPreposition(text);
  const halves = [
    text.split(' - '),
    lead.endsWith(',') && !isRole(lead) && isRole(text) ? byFont : [],
    [parts.slice(0, cut).join(', '), parts.slice(cut).join(', ')],
    byFont,
    /^([^(:]{2,80})(?: [([]|: )([^()\]]{2,80})[)\]]?$/.exec(text)?.slice(1) ?? [],
    text.split(' / '),
    aroundSlash(text),
    text.split(/(?<=\p{L}{3})(?:,|– ?|- )(?=\p{Lu})/u),
    titleScore(byPreposition[1] ?? '') < -3 ? byPreposition : [],
  ].find(
    ([one = '', other = '', more]) =>
      one && other && !more && !(isRole(one) && isRole(other) && titleScore(one) === titleScore(other)),
  );
  return halves?.map((half) => ({ ...name, text: half, score: titleScore(half) })) ?? [name];
}

/** "Analyst, Larch Ltd" is two names, whatever else stands beside it. */
function apartFromCompany(name: Name): Name[] {
  const [title, company] = splitName(name);
  return title && company && title.score > 0 && company.score < -3 ? [title, company] : [name];
}

/** What follows a company's comma is mostly a place or a team, but a department may also stand first. */
function employerIn(text: string): string | undefined {
  const [first = '', second = ''] = commaParts(text);
  if (!first.includes(' ') && / (?:&|and) (?:Partners|Associates|Co\b|\S+ LLP)/.test(second))
    return `${first}, ${second}`;
  const isWhole = /universi|college|school|institute/i.test(second) || titleScore(second) < -3;
  return DEPARTMENT.test(first) && isWhole ? second : first;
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
  const split =
    only && !second ? splitName(only, head.find(({ lead }) => lead)?.lead) : inText.flatMap(apartFromCompany);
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
    company: company && employerIn(company.text),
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

/** The last resort for a title that has no company beside it: "Analyst with Larch". */
export function companyInTitle(text: string): Pick<Naming, 'title' | 'company'> | undefined {
  const [title, company = ''] = aroundPreposition(text);
  const isCompany = /^\p{Lu}/u.test(company) && !/ (?:in|for) /.test(text) && !isPlace(company);
  return isCompany ? { title, company } : undefined;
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

export function withoutDates(line: Line): Line {
  return { ...line, text: (findDates(line.text.slice(0, 250))?.rest ?? line.text).trim() };
}

export function isLabelled({ text }: Pick<Line, 'text'>): boolean {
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
  if (!isTitleLike(text) || /^[\p{L} ]{1,30}: .{1,200},|%/u.test(text)) return false;
  if (text.endsWith(':') && !(text.includes(' at ') && isRole(text))) return false;
  const names = namesIn(line).map((name) => name.text);
  const words = names.join(' ').match(/\p{L}[\p{L}\d'’.]{3,}/gu) ?? [];
  const small = words.filter((word) => word === word.toLowerCase()).length;
  const [first = ''] = names;
  if (commaParts(first).length > 3 || wordCount(first) > 12) return false;
  if (small === 0) return true;
  return !startsWithDeed(text) && (small * 2 < words.length || wordCount(first) <= (isRole(first) ? 6 : 3));
}
