import type { ImportChoices, ImportColumn } from '../../../core/contract/schemas/imports.js';
import { type Context, timestamp } from '../../context.js';
import { fromJson, toJson } from '../../platform/database/json-column.js';
import { digest } from './identity.js';
import { wording } from './matching/likeness.js';
import type { Mapping, Reading } from './posting.js';

const MAX_LISTS = 100;
const SAMPLED_TITLES = 100;
/** Each try opens the file again. */
const MOST_TRIED = 3;

/** Applies a chosen mapping by header, so that a table may gain or reorder columns. */
export function mappingWith({ mapping = [] }: ImportChoices, columns: ImportColumn[]): Mapping {
  const chosen = columns.map((column, index) =>
    [mapping[index], ...mapping].find((entry) => entry?.header === column.header),
  );
  const taken = chosen.map((entry) => entry?.field);
  return columns.map(({ field }, index) => {
    const entry = chosen[index];
    if (entry) return entry.field;
    return field !== 'description' && taken.includes(field) ? null : field;
  });
}

/** Fills in the mapping and the place to apply, where `given` leaves them open, from the list's last import. */
export function withRemembered<Choices extends ImportChoices>(given: Choices, last: ImportChoices): Choices {
  const { mapping = [] } = given;
  const stillOpen = (last.mapping ?? []).filter(({ header, field }) =>
    mapping.every(
      (entry) => entry.header !== header && (!field || field === 'description' || entry.field !== field),
    ),
  );
  return { ...given, apply: given.apply ?? last.apply, mapping: [...mapping, ...stillOpen] };
}

async function firstTitles(reading: Reading): Promise<string[]> {
  const titles: string[] = [];
  for await (const { title } of reading.postings())
    if (titles.push(title ? digest(wording(title)) : '') === SAMPLED_TITLES) break;
  return titles.filter(Boolean);
}

function headersOf({ columns = [] }: Reading): string[] {
  return columns.map(({ header }) => header);
}

function mostlyShared(one: string[], other: string[]): boolean {
  const shared = new Set(one.filter((value) => other.includes(value))).size;
  return shared > 0 && shared >= Math.min(new Set(one).size, new Set(other).size) / 2;
}

/** A list is the same where it has mostly the same columns, and either the same name or mostly the same titles. */
export async function recallList(
  context: Context,
  companyId: string,
  name: string,
  open: (choices: ImportChoices) => Promise<Reading>,
): Promise<ImportChoices> {
  const lists = await context.db
    .selectFrom('importLists')
    .selectAll()
    .where('companyId', '=', companyId)
    .orderBy('usedAt', 'desc')
    .execute();
  if (lists.length === 0) return {};
  const plain = await open({});
  const alike = lists.filter(
    ({ headers }) => headers === '[]' || mostlyShared(fromJson(headers), headersOf(plain)),
  );
  const named = alike.find((list) => list.name === name);
  const titlesByMapping = new Map([['[]', await firstTitles(plain)]]);
  for (const list of named ? [named] : alike) {
    const choices = fromJson(list.choices);
    if (named) return choices;
    const { mapping } = choices;
    const key = toJson(mapping ?? []);
    if (!titlesByMapping.has(key) && titlesByMapping.size <= MOST_TRIED)
      titlesByMapping.set(key, await firstTitles(await open({ mapping })));
    if (mostlyShared(fromJson(list.titles), titlesByMapping.get(key) ?? [])) return choices;
  }
  return {};
}

export async function rememberList(
  context: Context,
  companyId: string,
  name: string,
  reading: Reading,
  { apply, mapping, dateOrder, currency, source, keywords, keepsCompanyNames }: ImportChoices,
): Promise<void> {
  const list = {
    choices: toJson({ apply, mapping, dateOrder, currency, source, keywords, keepsCompanyNames }),
    headers: toJson(headersOf(reading)),
    titles: toJson(await firstTitles(reading)),
    usedAt: timestamp(context),
  };
  await context.db
    .insertInto('importLists')
    .values({ companyId, name, ...list })
    .onConflict((conflict) => conflict.columns(['companyId', 'name']).doUpdateSet(list))
    .execute();
  const latest = context.db
    .selectFrom('importLists')
    .select('name')
    .where('companyId', '=', companyId)
    .orderBy('usedAt', 'desc')
    .limit(MAX_LISTS);
  await context.db
    .deleteFrom('importLists')
    .where('companyId', '=', companyId)
    .where('name', 'not in', latest)
    .execute();
}
