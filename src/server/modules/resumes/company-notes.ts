import { hasSpan } from './dates.js';
import { isBullet, type Line } from './lines.js';
import { couldName, isAside, isNamed, withoutDates } from './position-names.js';
import { isRole } from './words.js';

const MAX_NOTE_LINES = 3;

/** How many lines of sentences stand between the company at `at` and its title. */
function noteLength(lines: Line[], at: number): number {
  const [company, ...below] = lines.slice(at, at + MAX_NOTE_LINES + 3);
  if (!company || isRole(company.text) || isAside(withoutDates(company)) || !couldName(withoutDates(company)))
    return 0;
  const length = below.findIndex((line) => isBullet(line.text) || couldName(withoutDates(line)));
  const [title, next] = below.slice(length);
  if (length < 1 || !title || isBullet(title.text) || !isRole(title.text)) return 0;
  // The next position's title has a gap above it, the look of a first line, or a company of its own.
  const opensNext =
    title.isSetApart ||
    (title.style !== '' && title.style === company.style) ||
    isNamed([withoutDates(title)]) ||
    (next !== undefined && couldName(withoutDates(next)));
  return !opensNext && hasSpan(`${company.text}\t${title.text}`) ? length : 0;
}

/** Moves a sentence about a company from above the title to below it, where the first position has one. */
export function withNotesBelowTitles(lines: Line[]): Line[] {
  if (noteLength(lines, 0) === 0) return lines;
  const moved = [...lines];
  lines.forEach(({ style, isSetApart }, at) => {
    const opens = style === lines[0]?.style && (at === 0 || isSetApart || style !== '');
    const length = opens ? noteLength(lines, at) : 0;
    if (length > 0) moved.splice(at + 1, 0, ...moved.splice(at + 1 + length, 1));
  });
  return moved;
}
