import type { CompanyFields } from '../../../core/contract/schemas/company-fields.js';
import { type Context, inTransaction } from '../../context.js';
import type { EmployerCaller } from '../../http/handler.js';
import { requireOwnFiles } from '../files/file-links.js';
import { hideFromNamesake } from '../profiles/hidden-companies.js';
import { reindexCompany } from '../search/index-jobs.js';
import { companyNameKey } from './company-name.js';
import { lockCompany } from './membership.js';

export function updateCompany(
  context: Context,
  { userId, companyId }: EmployerCaller,
  fields: CompanyFields,
): Promise<void> {
  return inTransaction(context, async (tx) => {
    const before = await lockCompany(tx, companyId);
    const { name = before.name, logoFileId } = fields;
    if (logoFileId && logoFileId !== before.logoFileId)
      await requireOwnFiles(tx, userId, { field: 'logoFileId', purpose: 'image', ids: [logoFileId] });
    await tx.db
      .updateTable('companies')
      .set({ ...fields, nameKey: companyNameKey(name) })
      .where('id', '=', companyId)
      .execute();
    if (name !== before.name) {
      await hideFromNamesake(tx, companyId);
      await reindexCompany(tx, companyId);
    }
  });
}
