import { findDates } from './dates.js';
import { sectionHeadedBy } from './headings.js';
import { isTitleLike, joinWrapped, tidy, wordCount } from './lines.js';
import type { Cell } from './page-layout.js';
import { endsInRole, isPlace, isRole, titleScore } from './words.js';

/** A position's names and its dates are written within so many cells of each other. */
const HEAD_CELLS = 5;

const isDated = ({ text }: Cell): boolean => Boolean(findDates(text.slice(0, 200)));
const isHeading = ({ text }: Cell): boolean => sectionHeadedBy(tidy(text)) !== undefined;
const isName = (cell: Cell): boolean =>
  isTitleLike(tidy(cell.text)) &&
  !isDated(cell) &&
  !isPlace(cell.text) &&
  !isHeading(cell) &&
  !/:$|\t/.test(cell.text);

function isUnder(above: Cell, cell: Cell): boolean {
  const step = (cell.baseline - above.baseline) / above.size;
  return step > 0.8 && step < 1.7;
}

/** Whether the next line's first word would not have fitted between a cell and `limit`. */
export function isFilledUpTo(limit: number, cell: Cell, next: Cell): boolean {
  const text = tidy(next.text);
  const firstWord = (next.right - next.left) * ((text.split(' ', 1).join().length + 1) / text.length);
  return cell.right + firstWord > limit - cell.size;
}

/** Whether the cell after `at` goes on with a heading or a name that had no room on its line. */
function goesOn(written: Cell[], at: number, prose: Cell[]): boolean {
  const [cell, next] = written.slice(at, at + 2);
  if (!cell || !next || !isUnder(cell, next) || cell.lastFont !== next.font || cell.size !== next.size)
    return false;
  if (Math.abs(cell.left - next.left) > 1 && Math.abs(cell.right - next.right) > 1) return false;
  const beside = written
    .slice(at + 2, at + 2 + HEAD_CELLS)
    .find(({ left, baseline }) => left > cell.right && baseline < next.baseline + next.size / 2);
  if (beside && sectionHeadedBy(tidy(`${cell.text} ${next.text}`))) return true;
  const near = written.slice(Math.max(0, at - 2), at + 2 + HEAD_CELLS);
  const isInHead =
    near.some(isDated) && near.slice(0, HEAD_CELLS + 1).some((one) => isName(one) && isRole(one.text));
  if (!isInHead || wordCount(cell.text) < 2 || ![cell, next].every(isName) || /\p{Ll}{4}\. /u.test(cell.text))
    return false;
  // A title ends with its role, and a company may stand above or under it in the same type.
  const isWhole =
    endsInRole(cell.text) || (isRole(next.text) && (titleScore(cell.text) < 0 || wordCount(next.text) > 2));
  if (isWhole && !/^(?:I+|Intern|Lead)$/.test(next.text)) return false;
  if (beside) return isFilledUpTo(beside.left - cell.size, cell, next);
  // Only sentences show where a column ends.
  const isEmphasised = prose.length > 1 && prose.every(({ font }) => font !== cell.font);
  return isEmphasised && isFilledUpTo(Math.max(...prose.map(({ right }) => right)) + cell.size, cell, next);
}

function withBrokenCellsJoined(written: Cell[]): Cell[] {
  const prose = written.filter(({ text }) => /(?:\b\p{Ll}+ ){4}/u.test(text));
  const joined: Cell[] = [];
  written.forEach((cell, at) => {
    const above = joined.at(-1);
    if (above && goesOn(written, at - 1, prose))
      Object.assign(above, {
        text: joinWrapped(above.text, cell.text),
        lastFont: cell.lastFont,
        isJoined: true,
      });
    else joined.push({ ...cell });
  });
  return joined;
}

/** The cells that were written just before the one at `at`, and stand in several rows to its left. */
function blockBefore(written: Cell[], at: number): Cell[] {
  const [cell, last] = [written[at], written[at - 1]];
  if (!cell || !last) return [];
  const isHigher = last.baseline > cell.baseline + cell.size * 0.6;
  if (isHeading(last)) return last.right < cell.left + cell.size && (isHigher || last.isJoined) ? [last] : [];
  if (!isHigher) return [];
  const before = written.slice(Math.max(0, at - HEAD_CELLS), at);
  const start = before.findLastIndex(
    ({ right, baseline }) => right > cell.left || baseline < cell.baseline - cell.size * 1.2,
  );
  return before.slice(Math.max(start, before.findLastIndex(isHeading)) + 1);
}

/** Dates with a place under them are no head: they belong to the title beside them. */
function isHead(block: Cell[]): boolean {
  const [dated, names] = [block.findIndex(isDated), block.filter(isName)];
  if (dated < 0 || !block.every(({ text }) => isTitleLike(tidy(text)))) return false;
  return names.some(({ text }) => isRole(text)) || (block.length > 2 && names.length > (dated === 0 ? 1 : 0));
}

/**
 * A table's row may name a position in its narrow cell and describe it in the wide one. The file holds one cell after the
 * other, and so they are to be read: the wide one is moved down below the narrow one.
 */
export function withBlocksInTurn(cells: Cell[]): Cell[] {
  const written = withBrokenCellsJoined(cells.toSorted((one, other) => one.order - other.order));
  written.forEach((cell, at) => {
    const block = blockBefore(written, at);
    const [first, last] = [block[0], block.at(-1)];
    const isBeside = first && Math.abs(first.baseline - cell.baseline) < cell.size * 1.2;
    if (!isBeside || !last || !(isHeading(last) || isHead(block))) return;
    const [top, drop] = [cell.baseline - cell.size * 0.6, last.baseline + last.size * 1.15 - cell.baseline];
    if (drop > 0)
      for (const other of written) if (other.baseline > top && !block.includes(other)) other.baseline += drop;
  });
  return written.sort((one, other) => one.baseline - other.baseline);
}
