import type { ParsedInput } from '../../../core/contract/route.js';
import type { Marketplace, MarketplaceSettings } from '../../../core/contract/schemas/marketplace.js';
import { FREE_JOBS } from '../../../core/domain/plans.js';
import type { Context } from '../../context.js';
import { fromJson, toJson } from '../../platform/database/json-column.js';
import { locked } from '../../platform/database/locking.js';
import { requireVersion } from '../../refusal.js';
import { publicImageUrl, requireOwnFiles } from '../files/index.js';

const STARTING_VALUES: MarketplaceSettings = {
  language: 'en',
  texts: {},
  holdsNewJobs: false,
  freeJobs: FREE_JOBS,
};

export async function readMarketplace(context: Context): Promise<Marketplace> {
  const row = await context.db.selectFrom('marketplace').selectAll().executeTakeFirst();
  return {
    ...STARTING_VALUES,
    ...(row && fromJson(row.settings)),
    logoUrl: row?.logoFileId ? publicImageUrl(context, row.logoFileId) : null,
    version: row?.version ?? 0,
  };
}

export async function ownLogoUrl(context: Context): Promise<string | null> {
  return (await readMarketplace(context)).logoUrl;
}

/** What is left out stays as it is, and so do the texts of a language that is left out. */
export async function changeMarketplace(
  tx: Context,
  userId: string,
  { ifVersion, logoFileId, ...changes }: ParsedInput<'updateMarketplace'>,
): Promise<void> {
  await tx.db
    .insertInto('marketplace')
    .values({ id: 1, version: 0, logoFileId: null, settings: toJson({}) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const before = await locked(tx, tx.db.selectFrom('marketplace').selectAll()).executeTakeFirstOrThrow();
  requireVersion('marketplace', before.version, ifVersion);
  if (logoFileId && logoFileId !== before.logoFileId)
    await requireOwnFiles(tx, userId, { field: 'logoFileId', purpose: 'image', ids: [logoFileId] });
  const stored = fromJson(before.settings);
  const settings = toJson({ ...stored, ...changes, texts: { ...stored.texts, ...changes.texts } });
  await tx.db
    .updateTable('marketplace')
    .set({ settings, logoFileId, version: before.version + 1 })
    .execute();
}
