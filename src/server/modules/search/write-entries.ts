import { sql } from 'kysely';
import type { Context } from '../../context.js';
import { engineOf, type EntryTable, type NewEntry } from './engine/engine.js';
import type { SearchTables } from './tables.js';
import { documentOf, type Searchable } from './text/document.js';
import { passageReader } from './text/passage-reader.js';
import { isSpellable } from './text/spelling.js';
import { wordsOf } from './text/terms.js';

/**
 * A key is a second with a serial number below it, so both engines can walk from the newest entry and stop early.
 * It stays under 2^53, where JavaScript's integers end.
 */
const KEYS_PER_SECOND = 2 ** 21;
const LAST_SECOND = 2 ** 32 - 2;

export interface Indexable<Table extends EntryTable> extends Searchable {
  columns: Omit<SearchTables[Table], 'key'>;
  /** The instant that orders it among its equals. */
  since: string;
  /** Remembered words outlive their entry. Where this is given, only its words are remembered. */
  impersonal?: string[];
}

export function firstKeyOf(instant: string): number {
  return Math.min(Math.max(Math.floor(Date.parse(instant) / 1000), 0), LAST_SECOND) * KEYS_PER_SECOND;
}

/** Keeps words to correct spelling with. A correction is offered only where an entry holds it. */
export async function rememberWords(tx: Context, words: string[]): Promise<void> {
  if (words.length === 0) return;
  const given = engineOf(tx).setOf([...new Set(words)].filter(isSpellable));
  await sql`with given (word) as ${given}
    insert into search_words select word from given
    where not exists (select 1 from search_words as known where known.word = given.word)`.execute(tx.db);
}

/** Removes the entries of `ids`, and writes those of `items`. */
export async function replaceEntries<Table extends EntryTable>(
  tx: Context,
  table: Table,
  ids: string[],
  items: Indexable<Table>[],
): Promise<void> {
  const engine = engineOf(tx);
  const removed = await sql<{ id: string; key: number }>`
    delete from ${sql.table(table)} where id in (${sql.join(ids)}) returning id, key`.execute(tx.db);
  if (items.length === 0) return;

  // An edit keeps its key, and so its place in a list that someone is paging through.
  const formerKeys = new Map(removed.rows.map(({ id, key }) => [id, key]));
  const [read, words] = [passageReader(), [] as string[][]];
  // Each document is dropped at once. Keeping a batch's would make much work for the garbage collector.
  let waiting = items.map((item) => {
    // The shared reader gives each word once, so it must not meet words that are not remembered.
    const document = documentOf(item, item.impersonal ? passageReader() : read);
    words.push(item.impersonal?.flatMap(wordsOf) ?? document.words);
    return { columns: item.columns, since: item.since, terms: engine.termsOf(document) };
  });
  await rememberWords(tx, words.flat());

  // Serials come round again, so once in a long while a key is taken and another is drawn.
  while (waiting.length > 0) {
    const serials = await engine.drawSerials(tx, waiting.length);
    const entries = waiting.map(({ columns, since, terms }, index): NewEntry => {
      const { id } = columns as Pick<SearchTables[EntryTable], 'id'>;
      const serial = formerKeys.get(id) ?? serials[index] ?? 0;
      return { columns: { key: firstKeyOf(since) + (serial % KEYS_PER_SECOND), ...columns, id }, terms };
    });
    const written = new Set(await engine.insert(tx, table, entries));
    waiting = waiting.filter((_item, index) => !written.has(entries[index]?.columns.id ?? ''));
    formerKeys.clear();
  }
}
