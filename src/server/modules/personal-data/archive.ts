import { Readable } from 'node:stream';
import { Zip, ZipPassThrough } from 'fflate';
import type { Context } from '../../context.js';
import { type FileRow, filesOfPerson } from '../files/index.js';

interface Entry {
  path: string;
  open: () => Promise<AsyncIterable<Uint8Array>> | Uint8Array[];
}

/** One chunk at a time, so that a slow download holds no file in memory. */
async function* zipped(entries: Entry[]): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for (const { path, open } of entries) {
    const member = new ZipPassThrough(path);
    zip.add(member);
    for await (const chunk of await open()) {
      member.push(chunk);
      yield* ready.splice(0);
    }
    member.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}

/** The id ties it to the records that name it. No name can lead out of the folder, or be one that Windows refuses. */
function pathOf({ id, name }: FileRow): string {
  const ending = Array.from(name.replace(/[\\/:*?"<>|]/g, '_'))
    .slice(-50)
    .join('');
  return `files/${id}-${ending}`;
}

/** What the modules hold about a person, by the name that each record has in the archive. */
async function collectRecords(context: Context, userId: string): Promise<Record<string, unknown>> {
  const records: Record<string, unknown> = {};
  for (const [name, { read }] of context.parts.flatMap(({ exports = {} }) => Object.entries(exports)))
    records[name] = await read(context, userId);
  return records;
}

/** A ZIP file of everything that is held about a person. */
export async function personalArchive(context: Context, userId: string): Promise<Readable> {
  return archiveOf(context, await collectRecords(context, userId), await filesOfPerson(context, userId));
}

/** A JSON file for each record, and the files with a list of them. */
export function archiveOf(context: Context, named: Record<string, unknown>, files: FileRow[]): Readable {
  const records = {
    ...named,
    files: files.map((file) => ({
      id: file.id,
      name: file.name,
      uploadedAt: file.createdAt,
      path: pathOf(file),
    })),
  };
  const entries: Entry[] = [
    ...Object.entries(records).map(([name, record]) => ({
      path: `${name}.json`,
      open: () => [Buffer.from(JSON.stringify(record, null, 2))],
    })),
    ...files.map((file) => ({ path: pathOf(file), open: () => context.files.read(file.id) })),
  ];
  return Readable.from(zipped(entries), { objectMode: false });
}
