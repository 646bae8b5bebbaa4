import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { megabytes } from '../../http/errors.js';
import { withScratchFile } from '../../platform/files/scratch.js';
import { dequeue, enqueue } from '../../platform/outbox/task.js';
import { Outage } from '../../platform/passing-fault.js';
import { Refusal } from '../../refusal.js';
import { kindOf, PURPOSES, videoKindOf } from './file-kinds.js';
import { eraseBytesTask } from './remove-files.js';
import type { FilePurpose, FileRow } from './tables.js';

const UNCLAIMED_SECONDS = 3600;

export interface Upload {
  ownerId: string;
  siteId: string | null;
  name: string;
  content: Readable;
  /** Where it is left out, a résumé or an image will do. */
  purpose?: FilePurpose;
}

function refuse(code: 'unsupported_file' | 'too_large', message: string): Refusal {
  return new Refusal(code, message, { file: message });
}

function tooLarge(purpose: FilePurpose): Refusal {
  const { label, maxBytes } = PURPOSES[purpose];
  return refuse('too_large', `${label} may be at most ${megabytes(maxBytes)}.`);
}

/** The name ends as the bytes say, so that a download can't pose as another type. */
function safeName(given: string, extension: string): string {
  const printable = given.replace(/[\p{Cc}\p{Bidi_Control}\p{Surrogate}]/gu, '').trim();
  const name = Array.from(printable).slice(0, 200).join('') || 'file';
  const endsRight = name
    .toLowerCase()
    .replace(/\.jpeg$/, '.jpg')
    .endsWith(`.${extension}`);
  return endsRight ? name : `${name}.${extension}`;
}

/**
 * The bytes go first: a row must never point at nothing. Their erasure is queued before that and taken back with
 * the row, so that no fault or kill in between leaves a résumé that nobody can delete.
 */
async function keep(context: Context, row: FileRow, path: string): Promise<void> {
  const uniqueKey = `unclaimed:${row.id}`;
  await enqueue(context, eraseBytesTask, { ids: [row.id] }, { delaySeconds: UNCLAIMED_SECONDS, uniqueKey });
  await context.files.put(row.id, path);
  await inTransaction(context, async (tx) => {
    if (!(await dequeue(tx, uniqueKey))) throw new Outage('The file took too long to store');
    await tx.db.insertInto('files').values(row).execute();
  });
}

export function storeUpload(
  context: Context,
  { content, purpose, name, ...owner }: Upload,
): Promise<FileRow> {
  const widest = purpose ?? 'resume';
  const limit = { maxBytes: PURPOSES[widest].maxBytes, refusal: tooLarge(widest) };
  return withScratchFile(context, content, limit, async ({ path, size, sha256 }) => {
    if (size === 0) throw refuse('unsupported_file', 'This file is empty.');
    const kind = await (purpose === 'video' ? videoKindOf : kindOf)(path);
    if (!kind || (purpose && kind.purpose !== purpose)) {
      const wanted = purpose ? [PURPOSES[purpose]] : [PURPOSES.resume, PURPOSES.image];
      throw refuse(
        'unsupported_file',
        wanted.map(({ label, formats }) => `${label} must be ${formats}.`).join(' '),
      );
    }
    if (size > PURPOSES[kind.purpose].maxBytes) throw tooLarge(kind.purpose);

    const row: FileRow = {
      ...owner,
      id: randomUUID(),
      purpose: kind.purpose,
      name: safeName(name, kind.extension),
      contentType: kind.contentType,
      size,
      sha256,
      createdAt: timestamp(context),
    };
    await keep(context, row, path);
    return row;
  });
}

export async function disownFile(tx: Context, fileId: string): Promise<void> {
  await tx.db.updateTable('files').set({ ownerId: null }).where('id', '=', fileId).execute();
}

/** An owner may read a file, and it is exported and erased with their account. */
export async function handOverFiles(
  tx: Context,
  by: 'id' | 'ownerId',
  value: string,
  ownerId: string,
): Promise<void> {
  await tx.db.updateTable('files').set({ ownerId }).where(by, '=', value).execute();
}
