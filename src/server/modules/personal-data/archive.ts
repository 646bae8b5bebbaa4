import { Readable } from 'node:stream';
import { Zip, ZipPassThrough } from 'fflate';
import type { Context } from '../../context.js';
import { filesOwnedBy } from '../files/file-links.js';
import type { FileRow } from '../files/tables.js';
import { readUser } from '../profiles/read-user.js';
import { jsonResumeOf } from '../resumes/write-json-resume.js';
import { collectRecords } from './collect.js';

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

/** A ZIP file of everything that is held about a person. */
export async function personalArchive(context: Context, userId: string): Promise<Readable> {
  const user = await readUser(context, userId);
  const files = await filesOwnedBy(context, userId);
  const records = {
    profile: user,
    resume: jsonResumeOf(user),
    ...(await collectRecords(context, userId)),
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
