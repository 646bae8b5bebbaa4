import { hasSpan } from './dates.js';
import { isBullet, type Line, withoutBullet } from './lines.js';
import { couldName, isAside, isNamed, withoutDates } from './position-names.js';

const MAX_LINES_ABOVE = 3;
const MAX_LINES_BELOW = 3;

function namesOf(line: Line): Line {
  return withoutDates({ ...line, text: withoutBullet(line.text) });
}

function isHeadLine(line: Line): boolean {
  const names = namesOf(line);
  return isAside(names) || couldName(names);
}

/** The lines that name the first entry, whose dates are at `dated`. One with a bullet under the dates must look unlike any point. */
function firstHead(lines: Line[], dated: number): Line[] {
  const head = lines.slice(0, dated + 1);
  if (dated > MAX_LINES_ABOVE || !head.every(isHeadLine)) return [];
  for (const [index, line] of lines.slice(dated + 1, dated + 1 + MAX_LINES_BELOW).entries()) {
    const alike = lines.filter(({ style }) => style === line.style);
    const isPoint = !line.style || !alike.every(isHeadLine) || lines[dated + index + 2]?.style === line.style;
    if (isNamed(head.map(namesOf)) || !isHeadLine(line) || (isBullet(line.text) && isPoint)) break;
    head.push(line);
  }
  return head;
}

/** A bullet or an icon may stand before a title or a company too. The first entry shows on which lines, as it follows no points. */
export function withoutEntryMarks(lines: Line[]): Line[] {
  const dated = lines.flatMap((line, at) => (hasSpan(line.text) && isHeadLine(line) ? at : []));
  const [first = 0] = dated;
  const marked = new Set<Line>();
  firstHead(lines, first).forEach((model, index) => {
    if (!isBullet(model.text)) return;
    for (const at of dated) {
      const line = lines[at + index - first];
      if (line?.style === model.style && isHeadLine(line)) marked.add(line);
    }
  });
  return lines.map((line) =>
    marked.has(line)
      ? { ...line, text: withoutBullet(line.text), lead: line.lead && withoutBullet(line.lead) }
      : line,
  );
}
