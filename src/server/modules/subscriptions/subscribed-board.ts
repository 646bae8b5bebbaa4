import { listUrlOf } from '../../../core/domain/job-url.js';
import type { Context } from '../../context.js';
import type { LetterCompany } from '../../platform/mail/letter.js';
import { companyOfSite } from '../companies/index.js';
import { readSiteScope, type SiteScope } from '../sites/index.js';
import type { SubscriptionRow } from './tables.js';

/** A board as its subscribers know it. */
export interface SubscribedBoard {
  /** Null for the marketplace itself. */
  site: SiteScope | null;
  /** The site's owner, unless its jobs are on hold. */
  company?: LetterCompany;
  /** The company whose jobs it lists, or else its host. */
  name: string;
  /** Known only where the site has a `jobUrl`. */
  url: string | null;
}

export async function boardOf(
  context: Context,
  { siteId, host }: Pick<SubscriptionRow, 'siteId' | 'host'>,
): Promise<SubscribedBoard> {
  if (!siteId) return { site: null, name: context.config.SITE_NAME, url: `${context.publicUrl}/` };
  const site = await readSiteScope(context, siteId);
  const company = await companyOfSite(context, siteId);
  const name = site.listedCompanyId && company ? company.name : host;
  return { site, company, name, url: site.jobUrl && listUrlOf(site.jobUrl) };
}
