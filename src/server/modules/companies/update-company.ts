import type { CompanyHold } from '../../../core/contract/operator-vocabulary.js';
import type { ParsedInput } from '../../../core/contract/route.js';
import { companyNameKey } from '../../../core/domain/company-name.js';
import { announce, type Context, inTransaction } from '../../context.js';
import type { EmployerCaller } from '../../http/handler.js';
import { requireVersion } from '../../refusal.js';
import { removeUnusedFiles, requireOwnFiles } from '../files/index.js';
import { lockCompany } from './membership.js';

export function updateCompany(
  context: Context,
  { userId, companyId }: EmployerCaller,
  { ifVersion, ...fields }: ParsedInput<'updateCompany'>,
): Promise<void> {
  return inTransaction(context, async (tx) => {
    const before = await lockCompany(tx, companyId);
    requireVersion('company', before.detailsVersion, ifVersion);
    const { name = before.name } = fields;
    for (const field of ['logoFileId', 'coverFileId'] as const) {
      const fileId = fields[field];
      if (fileId && fileId !== before[field])
        await requireOwnFiles(tx, userId, { field, purpose: 'image', ids: [fileId] });
    }
    await tx.db
      .updateTable('companies')
      .set({ ...fields, nameKey: companyNameKey(name), detailsVersion: before.detailsVersion + 1 })
      .where('id', '=', companyId)
      .execute();
    announce(tx, 'company.updated', { companyId });
    if (name !== before.name) for (const part of tx.parts) await part.onCompanyNamed?.(tx, companyId);
  });
}

export async function setJobsHold(
  tx: Context,
  companyId: string,
  jobsHold: CompanyHold | null,
): Promise<void> {
  await tx.db.updateTable('companies').set({ jobsHold }).where('id', '=', companyId).execute();
}

/** Removes a company's members and details. Its name stays where other people's records still refer to it. */
export async function dissolveCompany(tx: Context, companyId: string, keepsName: boolean): Promise<void> {
  const { logoFileId, coverFileId } = await lockCompany(tx, companyId);
  await tx.db.deleteFrom('companyMembers').where('companyId', '=', companyId).execute();
  if (keepsName)
    await tx.db
      .updateTable('companies')
      .set({ logoFileId: null, coverFileId: null, color: null })
      .set({ website: null, description: null, size: null, country: null, replyTo: null })
      .where('id', '=', companyId)
      .execute();
  else await tx.db.deleteFrom('companies').where('id', '=', companyId).execute();
  await removeUnusedFiles(
    tx,
    [logoFileId, coverFileId].filter((id) => id !== null),
  );
}

export async function saveReplyRate(
  context: Context,
  companyId: string,
  percent: number | null,
): Promise<void> {
  if (percent === null)
    await context.db.deleteFrom('replyRates').where('companyId', '=', companyId).execute();
  else
    await context.db
      .insertInto('replyRates')
      .values({ companyId, percent })
      .onConflict((conflict) => conflict.column('companyId').doUpdateSet({ percent }))
      .execute();
}

export async function saveReplyAddress({ db }: Context, id: string, replyTo: string | null): Promise<void> {
  await db.updateTable('companies').set({ replyTo }).where('id', '=', id).execute();
}
