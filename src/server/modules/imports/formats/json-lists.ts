import { MAX_IMPORT_COLUMNS } from '../../../../core/contract/import-vocabulary.js';
import { isRole } from '../../resumes/index.js';
import { mappingOf } from './headers.js';
import { cellsOf } from './json-table.js';
import { at, isObject, textAt } from './loose-json.js';

const LIST_NAMES = [
  'jobs',
  'data',
  'results',
  'items',
  'postings',
  'positions',
  'job_listings',
  'offers',
  'vacancies',
  'resultats',
  'offres',
  'ofertas',
  'vagas',
];
const COMPANY_LIST_NAMES = ['jobs', 'positions', 'roles', 'open_roles', 'openings', 'vacancies'];
const MAX_DEPTH = 5;
/** The search for a list ends after this many values. */
const MAX_SEARCHED = 500;
const LEAST_KNOWN_FIELDS = 3;
const MAX_PAGES = 5000;

function listIn(holder: unknown, name: string): unknown[] | undefined {
  const value = at(holder, name);
  return Array.isArray(value) ? value : undefined;
}

function namedListIn(whole: unknown): unknown[] | undefined {
  return [whole, at(whole, 'data')]
    .flatMap((holder) => LIST_NAMES.map((name) => listIn(holder, name)))
    .find(Boolean);
}

function looksLikeJob(item: unknown): boolean {
  if (!isObject(item) || Object.keys(item).length > MAX_IMPORT_COLUMNS) return false;
  const fields = mappingOf([...cellsOf(item).keys()].slice(0, MAX_IMPORT_COLUMNS)).filter(Boolean);
  return fields.includes('title') && fields.length >= LEAST_KNOWN_FIELDS;
}

/** pandas saves `{title: {0: …, 1: …}, company: {0: …, 1: …}}` unless it is told otherwise. */
function rowsOfColumns(whole: unknown): unknown[] | undefined {
  const columns = isObject(whole) ? Object.entries(whole) : [];
  const rows = isObject(columns[0]?.[1]) ? Object.keys(columns[0][1]) : [];
  const isColumn = ([, cells]: [string, unknown]): boolean =>
    isObject(cells) && Object.keys(cells).length === rows.length;
  if (rows.length === 0 || !rows.every((row) => /^\d+$/.test(row)) || !columns.every(isColumn))
    return undefined;
  return rows.map((row) => Object.fromEntries(columns.map(([name, cells]) => [name, at(cells, row)])));
}

/** The list, or the object of jobs by their ids, that lies nearest the top. */
function searchedList(whole: unknown): unknown[] | undefined {
  // The positions in a JSON Resume look like jobs too.
  let level = at(whole, 'basics') ? [] : [whole];
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const lists = level.flatMap((holder) =>
      holder && typeof holder === 'object' ? [Object.values(holder) as unknown[]] : [],
    );
    const found = lists.filter((list) => list.every(isObject) && looksLikeJob(list[0]));
    if (found.length > 0) return found.flat();
    level = lists.flatMap((list) => list.slice(0, MAX_SEARCHED)).slice(0, MAX_SEARCHED);
  }
  return undefined;
}

/** The jobs in any JSON value. */
export function jobListIn(whole: unknown): unknown[] | undefined {
  // Asked to group its jobs, Lever puts them in `{title, postings}`. Saved pages of a list stand side by side too.
  if (Array.isArray(whole))
    return unpaged(whole.flatMap((item: unknown) => listIn(item, 'postings') ?? [item]));
  const named = namedListIn(whole);
  if (named) return unpaged(named);
  const isOneJob = ['title', 'text'].some((name) => at(whole, name) !== undefined);
  const listed = rowsOfColumns(whole) ?? (isOneJob ? undefined : searchedList(whole));
  return listed ?? (isOneJob || isLoneJob(whole) ? [whole] : undefined);
}

/** A company has a name, a text and a link too. */
function isLoneJob(whole: unknown): boolean {
  const name = textAt(whole, 'name');
  return !at(whole, 'basics') && looksLikeJob(whole) && (name === undefined || isRole(name));
}

/** From `[{name: 'Acme', jobs: [{title: …}]}]`, whose names would pass for titles. */
function jobsOfCompanies(items: unknown[]): unknown[] | undefined {
  const jobsOf = (item: unknown): unknown[] | undefined =>
    textAt(item, 'name') && !at(item, 'title')
      ? COMPANY_LIST_NAMES.map((name) => listIn(item, name)).find(Boolean)
      : undefined;
  if (!items.every(jobsOf)) return undefined;
  const jobs = items.flatMap((item) =>
    (jobsOf(item) ?? []).map((job) => (isObject(job) ? { company: textAt(item, 'name'), ...job } : job)),
  );
  return looksLikeJob(jobs[0]) ? jobs : undefined;
}

/** Puts the jobs of each saved reply in its place. */
function unpaged(items: unknown[]): unknown[] {
  const ofCompanies = jobsOfCompanies(items);
  if (ofCompanies) return ofCompanies;
  // A job may list similar ones.
  const hasTitle = (item: unknown): boolean =>
    isObject(item) && mappingOf(Object.keys(item).slice(0, MAX_IMPORT_COLUMNS)).includes('title');
  if (items.slice(0, 2).some(hasTitle)) return items;
  return items.flatMap((item, index) => {
    const holders =
      isObject(item) && index < MAX_PAGES ? [item, ...Object.values(item).filter(isObject)] : [];
    const lists = Array.isArray(item) ? [item as unknown[]] : holders.map(namedListIn);
    return lists.find((list) => list && looksLikeJob(list[0])) ?? [item];
  });
}
