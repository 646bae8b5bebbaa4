import { sql } from 'kysely';
import type { Db, Engine } from '../platform/database/schema.js';
import type { Row } from './format.js';
import { untyped } from './tables.js';

/** Both engines take about 32,000 values in one statement. */
const VALUES_A_STATEMENT = 10_000;
const CHARACTERS_A_STATEMENT = 2 ** 21;

export async function insertRows(
  tx: Db,
  table: string,
  columns: string[],
  rows: AsyncIterable<Row>,
  onRow: () => void,
): Promise<void> {
  let batch: Row[] = [];
  let characters = 0;
  async function flush(): Promise<void> {
    const values = batch.map((row) =>
      Object.fromEntries(columns.map((column, index) => [column, row[index]])),
    );
    if (values.length > 0) await untyped(tx).insertInto(table).values(values).execute();
    [batch, characters] = [[], 0];
  }
  for await (const row of rows) {
    batch.push(row);
    for (const value of row) characters += typeof value === 'string' ? value.length : 0;
    if (batch.length * columns.length >= VALUES_A_STATEMENT || characters >= CHARACTERS_A_STATEMENT)
      await flush();
    onRow();
  }
  await flush();
}

/** Tables refer to each other in circles, so no order would do. References are checked once all rows are in. */
export async function withReferencesCheckedLast(
  tx: Db,
  engine: Engine,
  load: () => Promise<void>,
): Promise<void> {
  if (engine === 'sqlite') {
    await sql`pragma defer_foreign_keys = on`.execute(tx);
    return load();
  }
  const { rows: keys } = await sql<{ dropping: string; adding: string }>`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as dropping,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as adding
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace order by oid`.execute(
    tx,
  );
  for (const { dropping } of keys) await sql.raw(dropping).execute(tx);
  await load();
  for (const { adding } of keys) await sql.raw(adding).execute(tx);
}
