import { randomUUID } from 'node:crypto';
import type { Insertable } from 'kysely';
import type { ImportNote, JobImport } from '../../../../core/contract/schemas/imports.js';
import { type Context, timestamp } from '../../../context.js';
import { fromJson, toJson } from '../../../platform/database/json-column.js';
import { type PageRequest, wrongLastKey } from '../../../platform/database/paging.js';
import { notFound } from '../../../refusal.js';
import { NO_COUNTS } from '../counts.js';
import { REPEATS_ROW } from '../drafts.js';
import type { Destination } from '../reconcile.js';
import type { ImportRow, ImportTables } from '../tables.js';

type NewImport = Pick<ImportRow, 'companyId' | 'userId' | 'name' | 'status'> & Partial<ImportRow>;

export function newImport(context: Context, given: NewImport): Insertable<ImportTables['imports']> {
  return {
    id: randomUUID(),
    choices: toJson({}),
    counts: toJson(NO_COUNTS),
    lastRow: 0,
    createdAt: timestamp(context),
    ...given,
  };
}

export function importOf(row: ImportRow): JobImport {
  const { id, name, url, feedId, format, status, totalRows, failure, createdAt, finishedAt } = row;
  return {
    id,
    name,
    url,
    feedId,
    format,
    status,
    totalRows,
    counts: fromJson(row.counts),
    failure,
    isHeld: row.hold === 'held' && feedId !== null,
    createdAt,
    finishedAt,
  };
}

export async function readOwnImport(context: Context, companyId: string, id: string): Promise<ImportRow> {
  const row = await context.db
    .selectFrom('imports')
    .selectAll()
    .where('id', '=', id)
    .where('companyId', '=', companyId)
    .executeTakeFirst();
  if (!row) throw notFound('import');
  return row;
}

export async function updateImport(context: Context, id: string, changes: Partial<ImportRow>): Promise<void> {
  await context.db.updateTable('imports').set(changes).where('id', '=', id).execute();
}

/** An import of a subscribed address is that feed's list, whether or not it is one of its reads. */
export async function destinationOf(
  context: Context,
  { companyId, userId, feedId, url }: Pick<ImportRow, 'companyId' | 'userId' | 'feedId' | 'url'>,
  source: string,
): Promise<Destination> {
  const feed = await context.db
    .selectFrom('importFeeds')
    .select('id')
    .where('companyId', '=', companyId)
    .where('url', '=', url ?? '')
    .executeTakeFirst();
  return { companyId, userId, source, feedId: feedId ?? undefined, addressFeedId: feed?.id };
}

/** In the order of the file. */
export async function listNotes(
  context: Context,
  importId: string,
  { kind, repeats, limit, lastKey }: PageRequest & { kind?: ImportNote['kind']; repeats?: 'only' | 'none' },
): Promise<{ notes: ImportNote[]; count: number; lastKey: string | null }> {
  if (lastKey && !/^\d{1,9}$/.test(lastKey)) throw wrongLastKey();
  const all = context.db
    .selectFrom('importNotes')
    .where('importId', '=', importId)
    .where('kind', 'in', kind ? [kind] : ['skipped', 'warning'])
    .$if(repeats !== undefined, (query) =>
      query.where('text', repeats === 'only' ? 'like' : 'not like', `${REPEATS_ROW}%`),
    );
  const rows = await all
    .selectAll()
    .where('position', '>', Number(lastKey || -1))
    .orderBy('position')
    .limit(limit + 1)
    .execute();
  const { count } = await all.select((eb) => eb.fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
  const notes = rows
    .slice(0, limit)
    .map((row) => ({ id: String(row.position), kind: row.kind, row: row.rowNumber, text: row.text }));
  return { notes, count, lastKey: rows.length > limit ? (notes.at(-1)?.id ?? null) : null };
}
