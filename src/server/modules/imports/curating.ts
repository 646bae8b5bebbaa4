import type { ImportChoices } from '../../../core/contract/schemas/imports.js';
import { searchKey } from '../../../core/domain/fold-text.js';
import type { Context } from '../../context.js';
import { fromJson } from '../../platform/database/json-column.js';
import { isOperator } from '../accounts/index.js';
import { type ImportedColumns, type Importer, plainTextOf } from '../jobs/index.js';

/** Whether jobs keep the companies that the file names. It is asked at each read, as the right can end. */
export async function isCurated(
  context: Context,
  { userId }: Importer,
  choices: ImportChoices,
): Promise<boolean> {
  return Boolean(choices.keepsCompanyNames && userId && (await isOperator(context, userId)));
}

/** Keywords match whole, so that "Java" does not find JavaScript, nor "C" C++. */
export function keywordTest(keywords = ''): (columns: ImportedColumns) => boolean {
  const literals = searchKey(keywords)
    .split(',')
    .map((keyword) =>
      keyword
        .trim()
        .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
        .replace(/\s+/g, '\\s+'),
    )
    .filter(Boolean);
  if (literals.length === 0) return () => true;
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${literals.join('|')})(?![\\p{L}\\p{N}+#])`, 'u');
  return ({ title, department, skills, description }) =>
    pattern.test(searchKey([title, department, ...fromJson(skills), plainTextOf(description)].join('\n')));
}
