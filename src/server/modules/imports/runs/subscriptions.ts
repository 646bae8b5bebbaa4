import { randomUUID } from 'node:crypto';
import { IMPORT_FIELDS } from '../../../../core/contract/import-vocabulary.js';
import type { ImportChoices, ImportFeed } from '../../../../core/contract/schemas/imports.js';
import { type Context, inTransaction, timestamp } from '../../../context.js';
import { fromJson, toJson } from '../../../platform/database/json-column.js';
import type { Task } from '../../../platform/outbox/task.js';
import { invalid, notFound, Refusal } from '../../../refusal.js';
import { isUnknownHeader } from '../formats/table.js';
import { lockImports } from '../reconcile.js';
import { withRemembered } from '../remembered-lists.js';
import type { FeedRow, ImportRow } from '../tables.js';
import { queueImport } from './queue.js';
import { importOf, newImport, readOwnImport, updateImport } from './records.js';

const READ_EVERY_SECONDS = 3600;
const MAX_FEEDS = 20;
const MAX_WAITING_READS = 30;

function lastReadOf(context: Context, feedId: string): Promise<ImportRow | undefined> {
  return context.db
    .selectFrom('imports')
    .selectAll()
    .where('feedId', '=', feedId)
    .orderBy('createdAt', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** A newer read takes the place of one that is held. */
async function dropHold(tx: Context, feedId: string): Promise<void> {
  await tx.db
    .updateTable('imports')
    .set({ hold: null })
    .where('feedId', '=', feedId)
    .where('hold', '=', 'held')
    .execute();
}

function feedsOf(context: Context, companyId: string): Promise<FeedRow[]> {
  return context.db
    .selectFrom('importFeeds')
    .selectAll()
    .where('companyId', '=', companyId)
    .orderBy('createdAt')
    .execute();
}

export async function listFeeds(context: Context, companyId: string): Promise<ImportFeed[]> {
  const feeds: ImportFeed[] = [];
  for (const { id, url, nextReadAt } of await feedsOf(context, companyId)) {
    const lastRead = await lastReadOf(context, id);
    feeds.push({ id, url, nextReadAt, lastRead: lastRead ? importOf(lastRead) : null });
  }
  return feeds;
}

export async function readOwnFeed(context: Context, companyId: string, id: string): Promise<FeedRow> {
  const feed = (await feedsOf(context, companyId)).find((own) => own.id === id);
  if (!feed) throw notFound('subscription');
  return feed;
}

/** Returns the feed's id. Subscribing to an address again changes how it is read. */
export async function subscribe(
  tx: Context,
  { companyId, userId, url }: ImportRow,
  choices: ImportChoices,
): Promise<string> {
  if (!url) throw invalid({ subscribe: 'Only an address can be subscribed to, not an uploaded file.' });
  const feeds = await feedsOf(tx, companyId);
  const existing = feeds.find((feed) => feed.url === url);
  if (!existing && feeds.length >= MAX_FEEDS)
    throw invalid({ subscribe: `A company can have ${MAX_FEEDS} subscriptions. End one first.` });
  const lastRead = existing && (await lastReadOf(tx, existing.id));
  if (lastRead && !lastRead.finishedAt)
    throw invalid({ subscribe: 'This address is being read right now. Try again in a moment.' });

  const id = existing?.id ?? randomUUID();
  await dropHold(tx, id);
  const settings = {
    userId,
    choices: toJson(choices),
    shape: null,
    nextReadAt: timestamp(tx, READ_EVERY_SECONDS),
  };
  await tx.db
    .insertInto('importFeeds')
    .values({ id, companyId, url, createdAt: timestamp(tx), ...settings })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(settings))
    .execute();
  return id;
}

export function unsubscribe(context: Context, { id, companyId }: FeedRow): Promise<void> {
  return inTransaction(context, async (tx) => {
    await lockImports(tx, companyId);
    await tx.db.deleteFrom('importFeeds').where('id', '=', id).execute();
  });
}

/** A column that was once known by its values keeps its field, whatever today's rows hold. */
function choicesOfRead({ choices, shape }: FeedRow): ImportChoices {
  const headers = shape ? fromJson(shape).fields : {};
  const mapping = IMPORT_FIELDS.flatMap((field) => {
    const header = headers[field];
    return header && isUnknownHeader(header) ? { header, field } : [];
  });
  return withRemembered(fromJson(choices), { mapping });
}

/** Returns the read that is now under way, which may be an earlier one. */
export function queueRead(context: Context, feed: FeedRow): Promise<ImportRow | null> {
  const { id: feedId, companyId, userId, url } = feed;
  const choices = toJson(choicesOfRead(feed));
  return inTransaction(context, async (tx) => {
    await lockImports(tx, companyId);
    const nextReadAt = timestamp(tx, READ_EVERY_SECONDS);
    const { numUpdatedRows } = await tx.db
      .updateTable('importFeeds')
      .set({ nextReadAt })
      .where('id', '=', feedId)
      .executeTakeFirst();
    if (!numUpdatedRows) return null;
    const lastRead = await lastReadOf(tx, feedId);
    if (lastRead && !lastRead.finishedAt) return lastRead;
    await dropHold(tx, feedId);

    const read = newImport(tx, { companyId, userId, feedId, url, choices, name: url, status: 'queued' });
    await queueImport(tx, read);
    return tx.db.insertInto('imports').values(read).returningAll().executeTakeFirstOrThrow();
  });
}

/** Carries out a held read as it was fetched. A repeat returns the read as it is. */
export function confirmRead(context: Context, companyId: string, id: string): Promise<ImportRow> {
  return inTransaction(context, async (tx) => {
    await lockImports(tx, companyId);
    const read = await readOwnImport(tx, companyId, id);
    if (read.hold === 'confirmed') return read;
    if (read.hold !== 'held' || !read.feedId)
      throw new Refusal('conflict', 'This read no longer waits to be confirmed. Look at the latest one.');
    const queued = { status: 'queued', hold: 'confirmed', failure: null, finishedAt: null } as const;
    await updateImport(tx, id, queued);
    await queueImport(tx, read);
    return { ...read, ...queued };
  });
}

export const readDueFeedsTask: Task = {
  kind: 'read-due-feeds',
  everySeconds: 60,
  async run(context) {
    const waiting = await context.db
      .selectFrom('imports')
      .select('id')
      .where('status', '=', 'queued')
      .limit(MAX_WAITING_READS)
      .execute();
    const due = await context.db
      .selectFrom('importFeeds')
      .selectAll()
      .where('nextReadAt', '<=', timestamp(context))
      .orderBy('nextReadAt')
      .limit(MAX_WAITING_READS - waiting.length)
      .execute();
    for (const feed of due) await queueRead(context, feed);
  },
};
