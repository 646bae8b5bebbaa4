import type { ExpressionOrFactory, SqlBool } from 'kysely';
import { isOriginAllowed } from '../../../core/domain/origins.js';
import { type Context, timestamp } from '../../context.js';
import { fromJson } from '../../platform/database/json-column.js';
import type { Tables } from '../../platform/database/schema.js';
import { Refusal } from '../../refusal.js';

export interface SiteScope {
  id: string;
  /** The one company whose jobs the site lists; null where it lists the whole marketplace. */
  listedCompanyId: string | null;
}

async function scopeOf(
  context: Context,
  isWanted: ExpressionOrFactory<Tables, 'sites', SqlBool>,
  origin: string,
): Promise<SiteScope> {
  const site = await context.db.selectFrom('sites').selectAll().where(isWanted).executeTakeFirst();
  if (!site)
    throw new Refusal(
      'unknown_site_key',
      'No site has this key. Copy the snippet again from Sites in the dashboard.',
    );
  // Our own pages may preview any site.
  if (origin !== context.publicUrl && !isOriginAllowed(origin, fromJson(site.origins))) {
    throw new Refusal(
      'origin_not_allowed',
      `${origin} may not use this key. Add it to the site's addresses under Sites in the dashboard.`,
    );
  }
  return { id: site.id, listedCompanyId: site.lists === 'company' ? site.companyId : null };
}

/** Refuses an unknown key, and an origin that the site doesn't list. */
export function siteByKey(context: Context, key: string, origin: string): Promise<SiteScope> {
  return scopeOf(
    context,
    (eb) =>
      eb('key', '=', key).or(
        eb('previousKey', '=', key).and('previousKeyExpiresAt', '>', timestamp(context)),
      ),
    origin,
  );
}

/** Refuses an origin that the site no longer lists. */
export function siteById(context: Context, siteId: string, origin: string): Promise<SiteScope> {
  return scopeOf(context, (eb) => eb('id', '=', siteId), origin);
}

export function listsJobsOf(site: SiteScope | null, companyId: string): boolean {
  return !site?.listedCompanyId || site.listedCompanyId === companyId;
}
