import { countryNamed } from './country-names.js';
import { type DatedLine, findDates } from './dates.js';
import type { Findings } from './draft.js';
import { isBullet, isTitleLike, piecesOf, unwrap } from './sections.js';

const ROLE =
  /\b(engineer|developer|programmer|designer|manager|director|lead|head|analyst|consultant|intern|architect|scientist|researcher|specialist|coordinator|assistant|associate|administrator|officer|founder|owner|president|writer|editor|teacher|nurse|accountant|recruiter|representative|executive|technician|agent|tester|freelancer?|c[etofm]o|vp|sre)\b|entwickler|ingenieur|ingénieur|développeu|desarrollador|desenvolvedor|engenheir|ingenier/i;
const LEGAL_FORM = /^(inc|ltd|llc|llp|plc|co|corp|gmbh)\.?$/i;
const SCHOOL =
  /universi|college|school|institut|academy|polytechni|hochschule|école|escuela|faculdade|bootcamp|^(MIT|ETH|EPFL|IIT|TU|UC)\b/i;
const DEGREE =
  /^(?:(?:bachelor|master|doctor|associate)(?:['’]?s)?(?: degree| of (?:fine arts|business administration|applied science|\p{L}+))?|ph\.? ?d\.?|mba|llb|llm|[bm]\.? ?(?:sc|eng|tech|fa|s|a|e)\.?|diploma?|licenciatura)(?!\p{L})/iu;

function isPlace(piece: string): boolean {
  return /^(remote|hybrid|on-?site)$/i.test(piece) || countryNamed(piece) !== undefined;
}

function titleAndCompany(lines: string[]): { title?: string; company?: string } {
  const pieces = lines.flatMap(piecesOf).filter((piece) => !isPlace(piece));
  const [only = ''] = pieces;
  // "Engineer, Payments" is one title where the company stands apart from it.
  const parts = pieces.length === 1 || / at /.test(only) ? only.split(/ at |, /) : pieces;
  const title = parts.find((part) => ROLE.test(part)) ?? parts[0];
  const [name, next = ''] = parts.filter((part) => part !== title).flatMap((part) => part.split(', '));
  return { title, company: LEGAL_FORM.test(next) ? `${name}, ${next}` : name };
}

function positionDates(line: string): DatedLine | null {
  const dated = isBullet(line) ? null : findDates(line);
  if (!dated || !isTitleLike(dated.rest.trim())) return null;
  // A lone year also occurs in sentences, so it counts only where it stands apart.
  return dated.startDate || piecesOf(line).some((piece) => findDates(piece)?.rest.trim() === '')
    ? dated
    : null;
}

/** Each position has one line with its dates. The first position shows how many lines stand above that one. */
export function readWork(lines: string[]): Findings['work'] {
  const anchors = lines.flatMap((line, at) => {
    const dated = positionDates(line);
    return dated ? [{ at, ...dated }] : [];
  });
  const linesAbove = Math.min(anchors[0]?.at ?? 0, 2);
  const starts = anchors.map(({ at }, index) => {
    const earliest = Math.max(at - linesAbove, (anchors[index - 1]?.at ?? -1) + 1);
    let start = at;
    while (start > earliest && isTitleLike(lines[start - 1] ?? '')) start--;
    return start;
  });

  return anchors.map(({ at, rest, startDate, endDate }, index) => {
    const head = [...lines.slice(starts[index], at), rest];
    const body = lines.slice(at + 1, starts[index + 1]);
    const isNamed = (): boolean => {
      const { title = '', company } = titleAndCompany(head);
      return company !== undefined && (ROLE.test(title) || !ROLE.test(body[0] ?? ''));
    };
    while (head.length < 3 && !isNamed() && body[0] && isTitleLike(body[0])) head.push(...body.splice(0, 1));
    if (body[0] && isTitleLike(body[0]) && body[0].split(', ').some(isPlace)) body.shift();
    return { ...titleAndCompany(head), startDate: startDate ?? endDate, endDate, description: unwrap(body) };
  });
}

type Schooling = Findings['education'][number];

function schoolingIn(line: string): Schooling {
  const { rest = line, ...dates } = findDates(line) ?? {};
  const pieces = piecesOf(rest).flatMap((piece) => piece.split(', '));
  const school = pieces.find((piece) => SCHOOL.test(piece) && !DEGREE.test(piece));
  const at = pieces.findIndex((piece) => DEGREE.test(piece));
  const degree = DEGREE.exec(pieces[at] ?? '')?.[0];
  if (!degree) return { ...dates, ...(school && { school }) };
  const named = pieces[at]?.slice(degree.length).replace(/^ ?(\(\w+\))? ?(in |of )?/, '');
  const field = named || (pieces[at + 1] === school ? undefined : pieces[at + 1]);
  const other = school ?? (named && !/\d/.test(pieces[at + 1] ?? '') ? pieces[at + 1] : undefined);
  return { ...dates, ...(other && { school: other }), degree, field };
}

/** A school, a degree or dates that the entry in hand already has begin the next one. */
export function readEducation(lines: string[]): Schooling[] {
  const entries: Schooling[] = [];
  for (const line of lines) {
    const found = schoolingIn(line);
    if (!found.degree && (isBullet(line) || line.length > 120)) continue;
    const current = entries.at(-1);
    if (current && !Object.keys(found).some((key) => key in current)) {
      const isUnknownName = Object.keys(found).length === 0 && isTitleLike(line) && !current.school;
      Object.assign(current, isUnknownName ? { school: piecesOf(line)[0] } : found);
    } else entries.push(Object.keys(found).length > 0 ? found : { school: piecesOf(line)[0] });
  }
  return entries;
}
