import { findDates } from './dates.js';
import type { Findings } from './draft.js';
import { isBullet, isTitleLike, piecesOf, wordCount } from './lines.js';
import { isPlace, isSurelyPlace, urlsIn } from './words.js';

const SCHOOL =
  /universi|college|school|institut|academy|polytechni|hochschule|école|escuela|faculdade|bootcamp|^(MIT|ETH|EPFL|IIT|TU|UC)\b/i;
const DEGREE =
  /^(?:(?:bachelor|master|doctor|associate)(?:['’]?s)?(?: degree| of (?:fine arts|business administration|applied science|\p{L}+))?|ph\.? ?d\.?|mba|llb|llm|[bm]\.? ?(?:sc|eng|tech|fa|s|a|e)\.?|(?:high school )?diploma?|licenciatura)(?!\p{L})/iu;

/** A grade, or a remark under a label. */
const REMARK =
  /^(?:c?gpa|grade|thesis|minor|(?:relevant |related )?course(?:s|work)|honou?rs|graduated|expected)\b|^[\p{L} ]{1,30}:|cum laude|^\d/iu;

type Schooling = Findings['education'][number];

function schoolingIn(line: string, isSchoolKnown: boolean): Schooling {
  const { rest = line, ...dates } = findDates(line) ?? {};
  const pieces = piecesOf(rest).flatMap((piece) =>
    isPlace(piece) && /, [A-Z]{2}$/.test(piece) ? [] : piece.split(', '),
  );
  const school = pieces.find(
    (piece) => SCHOOL.test(piece) && !DEGREE.test(piece) && wordCount(piece) <= 9 && /^\p{Lu}/u.test(piece),
  );
  const at = pieces.findIndex((piece) => DEGREE.test(piece));
  const degree = DEGREE.exec(pieces[at] ?? '')?.[0];
  if (!degree) return { ...dates, ...(school && { school }) };
  // A degree may be given twice, as in "Bachelor of Science - BS, Physics".
  const [subject, next] = pieces
    .slice(at)
    .map((piece) => piece.replace(DEGREE, '').replace(/^ ?(\(\w+\))? ?((in|of)( |$))?/, ''))
    .filter((piece) => piece && piece !== school && !REMARK.test(piece) && !isPlace(piece));
  const isSchoolFirst = !school && SCHOOL.test(subject ?? '');
  const unnamed =
    !isSchoolKnown && /^\p{Lu}/u.test(next ?? '') && !rest.includes(`\t${next}`) ? next : undefined;
  const field = isSchoolFirst ? next : subject;
  const other = school ?? (isSchoolFirst ? subject : unnamed);
  return { ...dates, ...(other && { school: other }), degree, field };
}

/** In an entry that runs on as one sentence, a line may break within the school's name. */
function withSchoolsWhole(lines: string[]): string[] {
  return lines
    .join('\n')
    .replace(
      /(?<=, (?:University|College|Institute) of)\n|(?<=, \p{Lu}\p{L}+)\n(?=(?:University|College), )/gu,
      ' ',
    )
    .split('\n');
}

/** A school, a degree or dates that the entry in hand already has begin the next one. */
export function readEducation(lines: string[]): Schooling[] {
  const entries: Schooling[] = [];
  /** A line with no word for a school or a degree is whichever of them its entry lacks. */
  const otherNames = new Map<Schooling, string>();
  for (const line of withSchoolsWhole(lines)) {
    const current = entries.at(-1);
    const found = schoolingIn(line, Boolean(current?.school && !current.degree));
    const isOnlyDates = findDates(line)?.rest.replace(/[•\s]/g, '') === '';
    if (
      !found.degree &&
      !isOnlyDates &&
      (isBullet(line) || line.length > 120 || /(?:\b\p{Ll}{2,20} ){4}/u.test(line))
    )
      continue;
    const [name = ''] = piecesOf(findDates(line)?.rest ?? line);
    const isName =
      isTitleLike(name) &&
      !name.includes('%') &&
      !REMARK.test(name) &&
      !(name.split(', ').length > 2 ? isSurelyPlace(name) : isPlace(name)) &&
      urlsIn(name).length === 0;
    if (Object.keys(found).length === 0 && !isName) continue;

    const hasSchool = current?.degree && otherNames.has(current) && (current.startDate ?? current.endDate);
    const isRepeat = (key: string): boolean =>
      key in (current ?? {}) || (key === 'school' && Boolean(hasSchool));
    const entry: Schooling = current && !Object.keys(found).some(isRepeat) ? current : {};
    if (entry !== current) entries.push(entry);
    Object.assign(entry, found);
    if (isName && name && !found.school && !found.degree && !otherNames.has(entry))
      otherNames.set(entry, name);
  }
  return entries.flatMap((entry) => {
    const other = otherNames.get(entry);
    if (entry.school && !entry.degree && other)
      return { ...entry, degree: other, doubt: 'The degree may be some other remark.' };
    if (entry.school) return entry;
    if (entry.degree && other) return { ...entry, school: other };
    if (!entry.degree && !(other && (entry.startDate || entry.endDate))) return [];
    return { ...entry, school: other, doubt: 'No name of a school was recognised.' };
  });
}
