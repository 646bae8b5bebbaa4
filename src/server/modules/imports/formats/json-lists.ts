import { type ImportField, MAX_IMPORT_COLUMNS } from '../../../../core/contract/import-vocabulary.js';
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
const COMPANIES_KEY = /^(?:company|companies|startups?|employers?|organi[sz]ations?)$/i;
const JOBS_KEY = /job|listing|posting|position|opening|vacanc/i;
/** A list's index, or what GraphQL wraps each level in. */
const WRAPPER_KEY = /^(?:\d+|edges|nodes?)$/;
/** Deeper down, a page's menus and cards look like jobs too, so a key on the way must name jobs. */
const MAX_UNNAMED_DEPTH = 5;
const MAX_DEPTH = 10;
/** At each depth, the search for jobs ends after this many lists. */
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

function hasKeyFor(item: unknown, field: ImportField): boolean {
  return isObject(item) && mappingOf(Object.keys(item).slice(0, MAX_IMPORT_COLUMNS)).includes(field);
}

function looksLikeJob(item: unknown): boolean {
  if (!isObject(item) || Object.keys(item).length > MAX_IMPORT_COLUMNS) return false;
  const headers = [...cellsOf(item).keys()].slice(0, MAX_IMPORT_COLUMNS);
  const fields = headers.length < LEAST_KNOWN_FIELDS ? [] : mappingOf(headers).filter(Boolean);
  // Sites that are built on Lever keep its name for the title.
  const hasTitle =
    fields.includes('title') || (fields.includes('location') && isRole(textAt(item, 'text') ?? ''));
  return hasTitle && fields.length >= LEAST_KNOWN_FIELDS;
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

/** A list or an object somewhere in a document. */
interface Branch {
  value: object;
  /** It is a company or a list of them, by its key. */
  isOfCompanies?: boolean;
  isUnderJobs?: boolean;
  company?: string;
}

function branchesOf({ value, isOfCompanies, isUnderJobs, company }: Branch): Branch[] {
  const name = (isOfCompanies ? textAt(value, 'name') : undefined) ?? company;
  return (Object.entries(value) as [string, unknown][]).flatMap(([key, inner]) => {
    if (!inner || typeof inner !== 'object') return [];
    return {
      value: inner,
      isOfCompanies: WRAPPER_KEY.test(key) ? isOfCompanies : COMPANIES_KEY.test(key),
      isUnderJobs: isUnderJobs || JOBS_KEY.test(key),
      company: name,
    };
  });
}

function underCompany(company: string | undefined, jobs: unknown[]): unknown[] {
  return company && !hasKeyFor(jobs[0], 'companyName')
    ? jobs.map((job) => (isObject(job) ? { company, ...job } : job))
    : jobs;
}

/** Jobs may be kept under their links. */
function itemsOf(holder: object): unknown[] {
  const lacksLink = (item: object): boolean => !Object.keys(item).some((key) => /url|link|href/i.test(key));
  return (Object.entries(holder) as [string, unknown][]).map(([key, item]) =>
    /^https?:\/\//.test(key) && isObject(item) && hasKeyFor(item, 'title') && lacksLink(item)
      ? { ...item, url: key }
      : item,
  );
}

/** The lists, or the objects of jobs by their ids, that lie nearest the top. */
function searchedList(whole: unknown): unknown[] | undefined {
  // The positions in a JSON Resume look like jobs too.
  let level: Branch[] = isObject(whole) && !whole.basics ? [{ value: whole }] : [];
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const lists = level
      .map(({ value, company }) => ({ company, items: itemsOf(value) }))
      .filter(({ items }) => items.length > 0 && items.every(isObject));
    if (lists.slice(0, MAX_SEARCHED).some(({ items }) => looksLikeJob(items[0])))
      return lists.flatMap(({ company, items }) =>
        looksLikeJob(items[0]) ? underCompany(company, items) : [],
      );
    level = level
      .flatMap(branchesOf)
      .filter(({ isUnderJobs }) => isUnderJobs || depth + 1 < MAX_UNNAMED_DEPTH);
  }
  return undefined;
}

/** Airtable keeps each row's cells under `fields`. */
function airtableRecords(whole: unknown): unknown[] | undefined {
  const rows = listIn(whole, 'records')?.map((record) => {
    const fields = at(record, 'fields');
    return isObject(fields) ? { id: at(record, 'id'), ...fields } : record;
  });
  return rows?.slice(0, MAX_SEARCHED).some(looksLikeJob) ? rows : undefined;
}

/** The jobs in any JSON value. */
export function jobListIn(whole: unknown): unknown[] | undefined {
  // Asked to group its jobs, Lever puts them in `{title, postings}`. Saved pages of a list stand side by side too.
  if (Array.isArray(whole))
    return unpaged(whole.flatMap((item: unknown) => listIn(item, 'postings') ?? [item]));
  const named = namedListIn(whole);
  if (named) return unpaged(named);
  const isOneJob = ['title', 'text'].some((name) => at(whole, name) !== undefined);
  const listed =
    rowsOfColumns(whole) ?? (isOneJob ? undefined : (searchedList(whole) ?? airtableRecords(whole)));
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
  const jobs = items.flatMap((item) => underCompany(textAt(item, 'name'), jobsOf(item) ?? []));
  return looksLikeJob(jobs[0]) ? jobs : undefined;
}

/** Puts the jobs of each saved reply in its place. */
function unpaged(items: unknown[]): unknown[] {
  const ofCompanies = jobsOfCompanies(items);
  if (ofCompanies) return ofCompanies;
  // A job may list similar ones.
  if (items.slice(0, 2).some((item) => hasKeyFor(item, 'title'))) return items;
  return items.flatMap((item, index) => {
    const holders =
      isObject(item) && index < MAX_PAGES ? [item, ...Object.values(item).filter(isObject)] : [];
    const lists = Array.isArray(item) ? [item as unknown[]] : holders.map(namedListIn);
    return lists.find((list) => list && looksLikeJob(list[0])) ?? [item];
  });
}
