import type { Context } from '../../context.js';
import { eraseIdleContacts } from '../accounts/index.js';
import { removeUnusedFiles } from '../files/index.js';
import { announceErasure } from './history.js';
import { fileIdsOf } from './views.js';

/** Notes, history and all else that belongs to an application go with it, by their foreign keys. */
export async function eraseApplications(tx: Context, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await announceErasure(tx, 'id', ids);
  const erased = await tx.db
    .deleteFrom('applications')
    .where('id', 'in', ids)
    .returning(['userId', 'resumeFileId', 'furtherFileId'])
    .execute();
  await eraseIdleContacts(
    tx,
    erased.map(({ userId }) => userId),
  );
  await removeUnusedFiles(tx, erased.flatMap(fileIdsOf));
}

export async function hasApplications({ db }: Context, userId: string): Promise<boolean> {
  return Boolean(
    await db.selectFrom('applications').select('id').where('userId', '=', userId).limit(1).executeTakeFirst(),
  );
}
