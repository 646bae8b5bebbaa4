import type { ImportField } from '../../../core/contract/import-vocabulary.js';
import type { ImportedColumns, StoredJob } from '../jobs/index.js';
import type { Draft } from './drafts.js';
import type { Traits } from './matching/traits.js';
import type { Snapshot } from './merge.js';
import { PLACE_FIELDS } from './posting.js';

type Name = keyof ImportedColumns;

/** Any other column is stated by the field of its own name. */
const STATED_BY: Partial<Record<Name, ImportField[]>> = {
  location: PLACE_FIELDS,
  salary: ['salary', 'salaryMin', 'salaryMax', 'salaryCurrency', 'salaryPeriod'],
  closesAt: ['closesOn'],
  externalId: ['id', 'externalId'],
};
const INFERRED_FROM: Partial<Record<Name, ImportField[]>> = {
  workplace: PLACE_FIELDS,
  hiresFrom: PLACE_FIELDS,
};
/** Without these fields, a column's value may not be found again. */
const FOUND_WITH: Partial<Record<Name, ImportField[]>> = {
  hiresFrom: ['workplace', 'description'],
  salary: ['description'],
};
/** Where a table has no field for a column, its value may be read from these. */
const FOUND_IN: Partial<Record<Name, ImportField[]>> = {
  salary: ['description', 'location', 'employmentType', 'hiresFrom'],
  hiresFrom: ['description', 'workplace', 'applyUrl'],
  workplace: ['description', 'employmentType', 'hiresFrom', 'applyUrl'],
  employmentType: ['hiresFrom'],
};
const EMPTY: unknown[] = [null, '', 'null', '[]'];
const TRAIT_OF = {
  externalId: 'id',
  applyUrl: 'link',
  location: 'place',
  companyName: 'company',
  description: 'text',
} as const;

function statedBy(name: Name): ImportField[] {
  return STATED_BY[name] ?? [name as ImportField];
}

function isUnmapped(
  name: Name,
  value: unknown,
  now: ImportField[],
  before: ImportField[] | undefined,
  said: Snapshot,
): boolean {
  const inferring = INFERRED_FROM[name] ?? [];
  const fields = statedBy(name).some((field) => now.includes(field))
    ? statedBy(name)
    : [...statedBy(name), ...inferring];
  const isMapped = fields.some((field) => now.includes(field));
  // Without a record of where a value came from, an inference that finds nothing may not erase it.
  if (!before) return EMPTY.includes(value) && !statedBy(name).some((field) => now.includes(field));
  const wasDropped = (field: ImportField): boolean => before.includes(field) && !now.includes(field);
  if (EMPTY.includes(value) && FOUND_WITH[name]?.some(wasDropped)) return true;
  const isLost = fields.some(wasDropped);
  const isReplaced = fields.some((field) => now.includes(field) && !before.includes(field));
  // What was read from another field ends when that field no longer says it.
  const isWithdrawn = !EMPTY.includes(said[name] ?? null) && FOUND_IN[name]?.some(wasDropped) === false;
  return (isLost && !isReplaced) || (!isMapped && EMPTY.includes(value) && !isWithdrawn);
}

/** Returns what a row says of a job that exists. A column whose field is not mapped is left out, and so stays. */
export function statedOf(
  draft: Draft,
  stored: StoredJob,
  last: Traits | undefined,
  said: Snapshot,
): { columns: Partial<ImportedColumns>; traits: Traits } {
  const { fields: now = [] } = draft.traits;
  const names = Object.keys(draft.columns) as Name[];
  const unmapped = names.filter((name) => isUnmapped(name, draft.columns[name], now, last?.fields, said));
  const columns: Partial<ImportedColumns> = Object.fromEntries(
    names.filter((name) => !unmapped.includes(name)).map((name) => [name, draft.columns[name]]),
  );
  const staysUsable = (['description', 'applyUrl'] as const).some(
    (name) => unmapped.includes(name) && stored[name],
  );
  if (draft.isBare && staysUsable && columns.status) columns.status = 'active';

  const keptFields = unmapped
    .filter((name) => !EMPTY.includes(stored[name]))
    .flatMap((name) =>
      last?.fields
        ? [...statedBy(name), ...(FOUND_IN[name] ?? [])].filter((field) => last.fields?.includes(field))
        : statedBy(name),
    );
  const traits = { ...draft.traits, fields: [...new Set([...now, ...keptFields])] };
  for (const [name, trait] of Object.entries(TRAIT_OF))
    if (last && unmapped.includes(name as Name)) traits[trait] = last[trait];
  return { columns, traits };
}
