import type { Company } from '../../../core/contract/schemas/company-fields.js';
import type { Context } from '../../context.js';
import { notFound } from '../../refusal.js';
import { publicImageUrl } from '../files/file-links.js';

export async function readCompany(context: Context, id: string): Promise<Company> {
  const row = await context.db
    .selectFrom('companies')
    .select(['id', 'name', 'logoFileId', 'website', 'description', 'size', 'country', 'privacyUrl'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) throw notFound('company');
  const { logoFileId, ...company } = row;
  return { ...company, logoUrl: logoFileId && publicImageUrl(context, logoFileId) };
}
