import { MAX_IMPORT_ROWS } from '../../../../core/contract/limits.js';
import { quoted, type Reading, unreadable } from '../posting.js';
import { tooManyRows } from '../survey.js';
import { isOwnExport } from './headers.js';
import { jobPostingsIn, openJsonLd } from './json-ld.js';
import { at, isObject, joined, parseJson, textAt } from './loose-json.js';
import { openSystem } from './systems/systems.js';
import { openTable, type Remap, type Table } from './table.js';

const LIST_NAMES = [
  'jobs',
  'data',
  'results',
  'items',
  'postings',
  'positions',
  'offers',
  'vacancies',
  'resultats',
  'offres',
  'ofertas',
  'vagas',
];
/** Our own export keeps these as JSON, as its CSV does. */
const STRUCTURED = ['hiresFrom', 'hours', 'skills', 'questions'];

function listIn(holder: unknown, name: string): unknown[] | undefined {
  const value = at(holder, name);
  return Array.isArray(value) ? value : undefined;
}

function itemsOf(whole: unknown): unknown[] | undefined {
  // Asked to group its jobs, Lever puts them in `{title, postings}`.
  if (Array.isArray(whole)) return whole.flatMap((item: unknown) => listIn(item, 'postings') ?? [item]);
  const lists = [whole, at(whole, 'data')].flatMap((holder) =>
    LIST_NAMES.map((name) => listIn(holder, name)),
  );
  const list = lists.find(Boolean);
  if (list) return list;
  return ['title', 'text'].some((name) => at(whole, name) !== undefined) ? [whole] : undefined;
}

function cellOf(value: unknown): string {
  if (!Array.isArray(value)) return textAt(value) ?? '';
  return joined(value.map((item) => textAt(item) ?? textAt(item, 'name'))) ?? '';
}

/** `{salary: {min}}` becomes the column `salary.min`. */
function flattened(item: unknown, isExport: boolean): Map<string, string> {
  const cells = new Map<string, string>();
  for (const [name, value] of isObject(item) ? Object.entries(item) : []) {
    if (isExport && STRUCTURED.includes(name) && typeof value === 'object')
      cells.set(name, value ? JSON.stringify(value) : '');
    else if (!isObject(value)) cells.set(name, cellOf(value));
    else
      for (const [inner, innerValue] of Object.entries(value))
        cells.set(`${name}.${inner}`, cellOf(innerValue));
  }
  return cells;
}

function tableOf(items: unknown[]): Table {
  const isExport = isObject(items[0]) && isOwnExport(Object.keys(items[0]));
  const names = new Set(isExport ? ['salary.min', 'salary.max', 'salary.currency', 'salary.period'] : []);
  for (const item of items) {
    for (const [name, value] of isObject(item) ? Object.entries(item) : []) {
      if (!isObject(value) || (isExport && STRUCTURED.includes(name))) names.add(name);
      else for (const inner of Object.keys(value)) names.add(`${name}.${inner}`);
    }
  }
  const headers = names.size > 0 ? [...names] : ['title'];
  return {
    format: 'json',
    firstNumber: 0,
    *rows() {
      yield headers;
      for (const item of items) {
        const cells = flattened(item, isExport);
        yield headers.map((header) => cells.get(header) ?? '');
      }
    },
  };
}

/** A list in no known shape is a table, whose columns are still to be mapped. */
export function jobsInJson(whole: unknown): Reading | Table {
  const jobPostings = jobPostingsIn(whole);
  if (jobPostings.length > 0) return openJsonLd(jobPostings);

  const items = itemsOf(whole);
  const ofSystem = openSystem(whole, items);
  if (ofSystem) return ofSystem;
  if (!items) {
    const error = textAt(whole, 'error') ?? textAt(whole, 'message');
    throw unreadable(`This JSON holds no list of jobs${error ? `, only the message ${quoted(error)}` : ''}.`);
  }
  if (items.length > MAX_IMPORT_ROWS) throw tooManyRows();
  return tableOf(items);
}

export async function openJson(text: string, remap?: Remap): Promise<Reading> {
  const jobs = jobsInJson(await parseJson(text));
  return 'rows' in jobs ? openTable(jobs, remap) : jobs;
}
