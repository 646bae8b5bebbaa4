import { randomBytes, randomUUID } from 'node:crypto';
import type { ParsedInput, Reply } from '../../../core/contract/route.js';
import type { Site } from '../../../core/contract/schemas/sites.js';
import { type Context, timestamp } from '../../context.js';
import { fromJson, toJson } from '../../platform/database/json-column.js';
import { pageOf, type PageRequest } from '../../platform/database/paging.js';
import { notFound } from '../../refusal.js';
import type { SiteTables } from './tables.js';

type SiteRow = SiteTables['sites'];

function siteOf({ id, key, name, origins, lists, createdAt }: SiteRow): Site {
  return { id, key, name, origins: fromJson(origins), lists, createdAt };
}

function columnsOf({
  name,
  origins,
  lists,
}: ParsedInput<'createSite'>): Pick<SiteRow, 'name' | 'origins' | 'lists'> {
  return { name, lists, origins: toJson([...new Set(origins)]) };
}

export async function createSite(
  context: Context,
  companyId: string,
  input: ParsedInput<'createSite'>,
): Promise<Site> {
  const key = `pk_${randomBytes(12).toString('hex')}`;
  const row = { ...columnsOf(input), id: randomUUID(), companyId, key, createdAt: timestamp(context) };
  await context.db.insertInto('sites').values(row).execute();
  return siteOf(row);
}

export async function updateSite(
  context: Context,
  companyId: string,
  input: ParsedInput<'updateSite'>,
): Promise<Site> {
  const row = await context.db
    .updateTable('sites')
    .set(columnsOf(input))
    .where('id', '=', input.id)
    .where('companyId', '=', companyId)
    .returningAll()
    .executeTakeFirst();
  if (!row) throw notFound('site');
  context.afterCommit(() => context.events.publish('site.changed', { siteId: row.id }));
  return siteOf(row);
}

export async function listSites(
  context: Context,
  companyId: string,
  request: PageRequest,
): Promise<Reply<'listSites'>> {
  const { rows, ...page } = await pageOf(
    context.db.selectFrom('sites').selectAll().where('companyId', '=', companyId),
    'sites',
    request,
  );
  return { sites: rows.map(siteOf), ...page };
}

export async function siteNames(context: Context, ids: string[]): Promise<Pick<Site, 'id' | 'name'>[]> {
  return ids.length > 0
    ? context.db.selectFrom('sites').select(['id', 'name']).where('id', 'in', ids).execute()
    : [];
}
