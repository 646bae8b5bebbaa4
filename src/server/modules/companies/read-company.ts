import type { Company } from '../../../core/contract/schemas/company-fields.js';
import { companyNameKey } from '../../../core/domain/company-name.js';
import type { Context } from '../../context.js';
import type { LetterCompany } from '../../platform/mail/letter.js';
import { notFound } from '../../refusal.js';
import { publicImageUrl } from '../files/index.js';

export async function readCompany(context: Context, id: string): Promise<Company> {
  const row = await context.db
    .selectFrom('companies')
    .select(['id', 'name', 'logoFileId', 'website', 'description', 'size', 'country', 'privacyUrl'])
    .select(['coverFileId', 'color', 'detailsVersion as version'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) throw notFound('company');
  const { logoFileId, coverFileId, ...company } = row;
  const urlOf = (fileId: string | null): string | null => fileId && publicImageUrl(context, fileId);
  return { ...company, logoUrl: urlOf(logoFileId), coverUrl: urlOf(coverFileId) };
}

/** The name and logo for mail that a site's visitor asks for. A company whose jobs are held gets none. */
export async function companyOfSite(context: Context, siteId: string): Promise<LetterCompany | undefined> {
  const row = await context.db
    .selectFrom('sites')
    .innerJoin('companies', 'companies.id', 'sites.companyId')
    .select(['companies.name', 'logoFileId'])
    .where('sites.id', '=', siteId)
    .where('jobsHold', 'is', null)
    .executeTakeFirst();
  return row && { name: row.name, logoUrl: row.logoFileId && publicImageUrl(context, row.logoFileId) };
}

export async function suggestCompanies(context: Context, query: string): Promise<string[]> {
  // A name without letters or digits is its own key, and could hold wildcards.
  const start = companyNameKey(query).replace(/[%_\\]/g, '');
  if (!start) return [];
  const rows = await context.db
    .selectFrom('companies')
    .select('name')
    .distinct()
    .where('nameKey', 'like', `${start}%`)
    .orderBy('name')
    .limit(10)
    .execute();
  return rows.map(({ name }) => name);
}

export async function isOwnerSuspended({ db }: Context, companyId: string): Promise<boolean> {
  const company = await db
    .selectFrom('companies')
    .select('jobsHold')
    .where('id', '=', companyId)
    .executeTakeFirst();
  return company?.jobsHold === 'owner-suspended';
}

export async function replyAddressOfCompany({ db }: Context, id: string): Promise<string | null> {
  return (
    (await db.selectFrom('companies').select('replyTo').where('id', '=', id).executeTakeFirst())?.replyTo ??
    null
  );
}
