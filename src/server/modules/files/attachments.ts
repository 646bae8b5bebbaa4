import { MAX_ATTACHED_BYTES } from '../../../core/contract/hiring-vocabulary.js';
import type { Context } from '../../context.js';
import { megabytes } from '../../http/errors.js';
import type { ModulePart } from '../../module-part.js';
import { invalid } from '../../refusal.js';
import { filesOwnedBy, findFiles } from './file-links.js';
import { isFreeUpload } from './remove-files.js';
import { disownFile } from './store-upload.js';
import type { FileRow } from './tables.js';

/** The type belongs to a module above this one. */
type FileReader = Parameters<NonNullable<ModulePart['letsRead']>>[1];

/** Whether some record, such as an application or a message, lets this reader have the file. */
export async function mayReadByRecord(
  context: Context,
  reader: FileReader,
  fileId: string,
): Promise<boolean> {
  for (const part of context.parts) if (await part.letsRead?.(context, reader, fileId)) return true;
  return false;
}

/**
 * Checks the files of a message or an offer: each is the sender's upload, or their company's and open to them.
 * With `isForCompany`, a fresh upload stops being the sender's, so that they read it only by their role.
 */
export async function takeAttachments(
  tx: Context,
  sender: FileReader,
  ids: string[],
  isForCompany: boolean,
): Promise<FileRow[]> {
  const found = await findFiles(tx, ids);
  const files: FileRow[] = [];
  for (const id of ids) {
    const file = found.get(id);
    const mayAttach =
      file &&
      file.purpose !== 'video' &&
      (file.ownerId === sender.userId ||
        (isForCompany && !file.ownerId && (await mayReadByRecord(tx, sender, id))));
    if (!mayAttach) throw invalid({ fileIds: 'This is not a file that you uploaded. Upload it again.' });
    if (isForCompany && (await isFreeUpload(tx, sender.userId, id, [file.purpose]))) await disownFile(tx, id);
    files.push(file);
  }
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_ATTACHED_BYTES)
    throw invalid({ fileIds: `Together, the files may be at most ${megabytes(MAX_ATTACHED_BYTES)}.` });
  return files;
}

/** A person's own files, and those that were sent to them. */
export async function filesOfPerson(context: Context, userId: string): Promise<FileRow[]> {
  const sent: string[] = [];
  for (const part of context.parts)
    sent.push(...((await part.filesSentTo?.(context, userId)) ?? []).map(({ fileId }) => fileId));
  const own = await filesOwnedBy(context, userId);
  return [
    ...own,
    ...[...(await findFiles(context, sent)).values()].filter(({ ownerId }) => ownerId !== userId),
  ];
}
