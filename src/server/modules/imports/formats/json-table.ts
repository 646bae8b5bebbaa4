import { isOwnExport, payHeaderOf } from './headers.js';
import { firstText, isObject, joined, listAt, textAt } from './loose-json.js';
import { nameOf, rangesIn } from './nested-values.js';
import { namesPay } from './pay-names.js';
import type { Table } from './table.js';

/** Our own export keeps these as JSON, as its CSV does. */
const STRUCTURED = ['hiresFrom', 'hours', 'skills', 'questions'];

/** Google's job search lists the sites that offer a job, the best first. */
const APPLY_OPTIONS = /^(?:apply_?options|job_?providers)$/i;

/** A description may come in parts, as in `{company, role}`. */
function isMarkup(part: unknown): boolean {
  return typeof part === 'string' && /^\s*</.test(part);
}

/** `{salary: {min}}` becomes the column `salary.min`. Pay that lies deeper, or in a list, gets a column of its own. */
export function cellsOf(item: unknown, isExport = false): Map<string, string> {
  const cells = new Map<string, string>();
  function add(name: string, value: unknown): void {
    if (typeof value === 'string') return void cells.set(name, value);
    const parts = listAt(value).map(
      (item) => nameOf(item) ?? (name === 'locations' ? textAt(item, 'location') : undefined),
    );
    const areEnds =
      parts.length === 2 && namesPay(name) && parts.every((end = '') => /^\W?[\d.,]+k?$/i.test(end));
    cells.set(name, joined(parts, areEnds ? ' - ' : undefined) ?? '');
    const link = APPLY_OPTIONS.test(name) && firstText(listAt(value)[0], 'link', 'url', 'apply_link');
    if (link) cells.set(`${name}.firstOption`, link);
    const ranges = joined(rangesIn(value, name), '\n');
    if (ranges) cells.set(payHeaderOf(name), ranges);
  }
  for (const [name, value] of isObject(item) ? Object.entries(item) : []) {
    if (isExport && STRUCTURED.includes(name) && typeof value === 'object') {
      cells.set(name, value ? JSON.stringify(value) : '');
      continue;
    }
    // Schema.org keeps a currency beside the `value` that holds the amounts.
    if (!isObject(value) || isObject(value.value)) add(name, value);
    else if (name === 'description' && Object.values(value).every(isMarkup))
      add(name, Object.values(value).join('\n\n'));
    if (isObject(value))
      for (const [inner, innerValue] of Object.entries(value)) add(`${name}.${inner}`, innerValue);
  }
  return cells;
}

export function jsonTable(items: unknown[]): Table {
  const isExport = isObject(items[0]) && isOwnExport(Object.keys(items[0]));
  const names = new Set(isExport ? ['salary.min', 'salary.max', 'salary.currency', 'salary.period'] : []);
  for (const item of items) for (const name of cellsOf(item, isExport).keys()) names.add(name);
  const headers = names.size > 0 ? [...names] : ['title'];
  return {
    format: 'json',
    *rows() {
      yield headers;
      for (const item of items) {
        const cells = cellsOf(item, isExport);
        yield headers.map((header) => cells.get(header) ?? '');
      }
    },
  };
}
