import type { Context } from '../context.js';
import { LINK_TOKEN_PREFIX } from '../modules/applications/index.js';
import { callerOfKeyId } from '../modules/company-api/index.js';
import { maySiteRead } from '../modules/consents/index.js';
import { type FileRow, mayReadByRecord } from '../modules/files/index.js';
import { isOfferedFile } from '../modules/offers/index.js';
import { mayMemberReadProfileFile } from '../modules/profiles/index.js';
import { callerOfSession } from '../modules/sign-in/index.js';
import { Refusal } from '../refusal.js';

async function mayRead(context: Context, readerId: string, file: FileRow): Promise<boolean> {
  if (readerId.startsWith(LINK_TOKEN_PREFIX))
    return isOfferedFile(context, readerId.slice(LINK_TOKEN_PREFIX.length), file.id);
  const reader = (await callerOfSession(context, readerId)) ?? (await callerOfKeyId(context, readerId));
  if (!reader) return false;
  if (reader.kind === 'site') return maySiteRead(context, reader, file);
  if (reader.kind === 'user' && file.ownerId === reader.userId) return true;
  if (await mayReadByRecord(context, reader, file.id)) return true;
  return reader.kind === 'user' && mayMemberReadProfileFile(context, reader, file);
}

/** The right is asked anew at each download, so no way of losing it has to know of links. */
export async function authorizeLink(context: Context, readerId: string, file: FileRow): Promise<void> {
  if (!(await mayRead(context, readerId, file)))
    throw new Refusal('not_found', 'This link no longer works, because your access to the file has ended.');
}
