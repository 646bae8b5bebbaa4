import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { isKnownMigration } from '../platform/database/migrate.js';
import { UsageError } from '../usage-error.js';
import { linesOf } from './lines.js';

/** Every later release must read every earlier version. docs/backups.md describes the format. */
export const FORMAT_VERSION = 1;
export const FORMAT_NAME = 'farhire-backup';

const headerSchema = z.object({
  format: z.literal(FORMAT_NAME),
  version: z.number(),
  migration: z.string(),
  createdAt: z.string(),
});

const rowSchema = z.array(z.union([z.string(), z.number(), z.null()]));
const sqlName = z.string().regex(/^[a-z_][a-z\d_]*$/);
/** It becomes part of a path. */
const fileName = z.string().regex(/^\w[\w.-]*$/);

const headingSchema = z.union([
  z.object({ table: sqlName, columns: z.array(sqlName).min(1) }),
  z.object({ file: fileName }),
  z.object({ page: fileName }),
]);

export type Header = z.infer<typeof headerSchema>;
export type Row = z.infer<typeof rowSchema>;
export type Heading = z.infer<typeof headingSchema>;

/** A table with its rows, or a file or a page with its bytes in base64 pieces. */
export interface Section {
  heading: Heading;
  /** To be read before the next section is asked for. What is left unread is passed over. */
  items: AsyncIterable<Row | string> | Iterable<Row | string>;
}

/** The lines of a backup, before they are compressed. The last holds the hash of all the others. */
export async function* encodeBackup(
  header: Header,
  sections: AsyncIterable<Section>,
): AsyncGenerator<string> {
  const hash = createHash('sha256');
  function line(value: unknown): string {
    const text = `${JSON.stringify(value)}\n`;
    hash.update(text);
    return text;
  }
  yield line(header);
  for await (const { heading, items } of sections) {
    yield line(heading);
    for await (const item of items) yield line(item);
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

function damaged(soundLines = 1): UsageError {
  return new UsageError(
    soundLines > 0 ? 'This backup is damaged or cut off.' : 'This file is no backup, or a damaged one.',
  );
}

function readHeader(value: unknown): Header {
  const { format, version } = (value ?? {}) as Partial<Header>;
  if (format !== FORMAT_NAME) throw new UsageError('This file is not a backup that Farhire made.');
  const header = headerSchema.safeParse(value).data;
  if (Number(version) > FORMAT_VERSION || (header && !isKnownMigration(header.migration)))
    throw new UsageError('This backup was made by a newer version of Farhire. Install that version.');
  if (!header) throw damaged();
  return header;
}

/** Every line but the last. It ends without an error only where the whole backup was sound. */
async function* valuesOf(path: string): AsyncGenerator<unknown, void> {
  const hash = createHash('sha256');
  let lineCount = 0;
  let isSealed = false;
  try {
    for await (const line of linesOf(pipeline(createReadStream(path), createGunzip(), () => undefined))) {
      const value = JSON.parse(line.toString()) as { sha256?: string } | null;
      if (isSealed) throw damaged();
      if (value?.sha256 && lineCount > 0) {
        if (value.sha256 !== hash.digest('hex')) throw damaged();
        isSealed = true;
      } else {
        hash.update(line);
        lineCount += 1;
        yield value;
      }
    }
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall ? error : damaged(lineCount);
  }
  if (!isSealed) throw damaged(lineCount);
}

/** Lends a backup's sections to `work`, which sees them end only where the backup is whole. */
export async function readBackup<Result>(
  path: string,
  work: (header: Header, sections: AsyncIterable<Section>) => Promise<Result>,
): Promise<Result> {
  const values = valuesOf(path);
  let next: IteratorResult<unknown, void>;

  async function* itemsOf(schema: z.ZodType<Row | string>): AsyncGenerator<Row | string> {
    while (!next.done && (Array.isArray(next.value) || typeof next.value === 'string')) {
      const item = schema.safeParse(next.value);
      if (!item.success) throw damaged();
      next = await values.next();
      yield item.data;
    }
  }

  async function* sections(): AsyncGenerator<Section> {
    while (!next.done) {
      const heading = headingSchema.safeParse(next.value).data;
      if (!heading) throw damaged();
      const schema = 'table' in heading ? rowSchema.length(heading.columns.length) : z.string();
      next = await values.next();
      yield { heading, items: itemsOf(schema) };
      for (const unread = itemsOf(schema); !(await unread.next()).done;);
    }
  }

  try {
    const header = readHeader((await values.next()).value);
    next = await values.next();
    return await work(header, sections());
  } finally {
    await values.return();
  }
}
