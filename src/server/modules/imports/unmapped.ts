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
  wasFoundHere: boolean,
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
  return (isLost && !isReplaced) || (!isMapped && EMPTY.includes(value) && !wasFoundHere);
}

/** Returns what a row says of a job that exists. A column whose field is not mapped is left out, and so stays. */
export function statedOf(
  draft: Draft,
  stored: StoredJob,
  last: Traits | undefined,
  said: Snapshot,
): { columns: Partial<ImportedColumns>; traits: Traits } {
  const { fields: now = [], layout } = draft.traits;
  const wasSaid = (name: Name): boolean => !EMPTY.includes(said[name] ?? null);
  // Pay that was read from the description ends when the same columns no longer give it.
  const isSameLayout = layout !== undefined && layout === last?.layout;
  const names = Object.keys(draft.columns) as Name[];
  const unmapped = names.filter((name) =>
    isUnmapped(name, draft.columns[name], now, last?.fields, isSameLayout && wasSaid(name)),
  );
  const columns: Partial<ImportedColumns> = Object.fromEntries(
    names.filter((name) => !unmapped.includes(name)).map((name) => [name, draft.columns[name]]),
  );
  const staysUsable = (['description', 'applyUrl'] as const).some(
    (name) => unmapped.includes(name) && stored[name],
  );
  if (draft.isBare && staysUsable && columns.status) columns.status = 'active';

  const keptFields = unmapped
    .filter((name) => !EMPTY.includes(stored[name]))
    .flatMap(statedBy)
    .filter((field) => last?.fields?.includes(field) ?? true);
  const traits = { ...draft.traits, fields: [...new Set([...now, ...keptFields])] };
  const hasNoField = (name: Name): boolean => !statedBy(name).some((field) => traits.fields.includes(field));
  if (unmapped.some((name) => wasSaid(name) && hasNoField(name))) traits.layout = last?.layout;
  for (const [name, trait] of Object.entries(TRAIT_OF))
    if (last && unmapped.includes(name as Name)) traits[trait] = last[trait];
  return { columns, traits };
}
