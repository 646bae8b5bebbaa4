import { SAME_GOES_FOR } from '../../../core/contract/import-vocabulary.js';
import type { ImportFinding } from '../../../core/contract/schemas/imports.js';

const QUOTED = /"[^"]*"|\d{4}-\d\d-\d\d/g;
/** A warning ends at this many different values, and the next one names the rest. */
const MAX_VALUES = 25;
const MAX_ROWS_SHOWN = 10;
const MAX_ROWS_OF_FINDING = 5;

export interface RowWarning {
  row: number;
  text: string;
}

interface Rows {
  count: number;
  last?: number;
  shown: number[];
}

interface Group extends RowWarning {
  /** The later rows, by the value that their warning quotes. */
  others: Map<string, Rows>;
}

function rowsInWords({ count, shown }: Rows): string {
  const more = count > shown.length ? ` and ${(count - shown.length).toLocaleString('en')} more` : '';
  return `${count === 1 ? 'row' : 'rows'} ${shown.join(', ')}${more}`;
}

function warningOf({ row, text, others }: Group): RowWarning {
  const parts = [...others].flatMap(([value, rows]) => {
    const isSameRow = rows.count === 1 && rows.shown[0] === row;
    return isSameRow ? value || [] : `${rowsInWords(rows)}${value && ` (${value})`}`;
  });
  return { row, text: parts.length > 0 ? `${text}${SAME_GOES_FOR}${parts.join('; ')}.` : text };
}

export interface WarningGroups {
  /** Returns the warning that this one has filled up, if any. */
  add: (warning: RowWarning) => RowWarning[];
  rest: () => RowWarning[];
}

/** Joins the warnings that differ only in the values that they quote. Every such value is still named. */
export function warningGroups(): WarningGroups {
  const groups = new Map<string, Group>();
  return {
    add({ row, text }) {
      const kind = text.replace(QUOTED, '');
      const group = groups.get(kind);
      if (!group) {
        groups.set(kind, { row, text, others: new Map() });
        return [];
      }
      const value = text === group.text ? '' : (text.match(QUOTED)?.join(', ') ?? '');
      const rows = group.others.get(value) ?? { count: 0, shown: [] };
      if (rows.last !== row && ++rows.count <= MAX_ROWS_SHOWN) rows.shown.push(row);
      rows.last = row;
      if (group.others.set(value, rows).size < MAX_VALUES) return [];
      groups.delete(kind);
      return [warningOf(group)];
    },
    rest: () => [...groups.values()].map(warningOf),
  };
}

/** Counts the rows that have each kind of note. */
export function findingsOf(notes: (RowWarning & Pick<ImportFinding, 'kind'>)[]): ImportFinding[] {
  const groups = new Map<string, Pick<ImportFinding, 'kind' | 'text'> & { rows: Set<number> }>();
  for (const { kind, row, text } of notes) {
    const key = kind + text.replace(QUOTED, '').replace(/\brow \d+/, '');
    const group = groups.get(key) ?? { kind, text, rows: new Set() };
    groups.set(key, group);
    group.rows.add(row);
  }
  return [...groups.values()]
    .map(({ rows, ...first }) => ({
      ...first,
      count: rows.size,
      rows: [...rows].slice(0, MAX_ROWS_OF_FINDING),
    }))
    .sort((one, other) => one.kind.localeCompare(other.kind) || other.count - one.count);
}
