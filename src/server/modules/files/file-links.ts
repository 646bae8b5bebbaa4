import type { ParsedInput } from '../../../core/contract/route.js';
import type { StoredFile } from '../../../core/contract/schemas/files.js';
import type { Context } from '../../context.js';
import { isSameSecret, sign } from '../../platform/secret.js';
import { notFound, Refusal } from '../../refusal.js';
import type { FileRow } from './tables.js';

const LINK_LIFETIME_SECONDS = 10 * 60;

function nowInSeconds(context: Context): number {
  return Math.floor(context.now().getTime() / 1000);
}

/** Whoever is given the result can read the file, so check their right first. */
export function withLink(context: Context, { id, name, contentType, size }: FileRow): StoredFile {
  const expires = nowInSeconds(context) + LINK_LIFETIME_SECONDS;
  const signature = sign(context.secret, 'file', id, expires);
  return {
    id,
    name,
    contentType,
    size,
    url: `${context.publicUrl}/api/files/${id}?expires=${expires}&signature=${signature}`,
  };
}

export async function findFiles(context: Context, ids: string[]): Promise<Map<string, FileRow>> {
  const rows =
    ids.length > 0 ? await context.db.selectFrom('files').selectAll().where('id', 'in', ids).execute() : [];
  return new Map(rows.map((row) => [row.id, row]));
}

export async function findFile(context: Context, id: string): Promise<FileRow | undefined> {
  return (await findFiles(context, [id])).get(id);
}

export async function fileOfLink(
  context: Context,
  { id, expires, signature }: ParsedInput<'downloadFile'>,
): Promise<FileRow> {
  const file =
    isSameSecret(signature, sign(context.secret, 'file', id, expires)) && (await findFile(context, id));
  if (!file) throw notFound('file');
  if (expires < nowInSeconds(context))
    throw new Refusal('not_found', 'This link has expired. Open the file again from its page.');
  return file;
}
