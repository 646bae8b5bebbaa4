import type { Context } from '../../context.js';
import { notFound } from '../../refusal.js';
import { isInGoodStanding } from '../accounts/index.js';
import type { FileRow } from '../files/index.js';

/** Asked at each request, so a link stops working once its profile is no longer public. */
export async function readPublicImage({ db }: Context, id: string): Promise<FileRow> {
  const publicProfiles = db
    .selectFrom('profiles')
    .select('profiles.userId')
    .where('visibility', '=', 'public')
    .where(isInGoodStanding('profiles.userId'));
  const uses = [
    db.selectFrom('companies').select('companies.id').where('logoFileId', '=', id),
    db.selectFrom('companies').select('companies.id').where('coverFileId', '=', id),
    db.selectFrom('marketplace').select('logoFileId').where('logoFileId', '=', id),
    publicProfiles.where('photoFileId', '=', id),
    publicProfiles
      .innerJoin('projects', 'projects.userId', 'profiles.userId')
      .innerJoin('projectImages', 'projectImages.projectId', 'projects.id')
      .where('fileId', '=', id),
  ];
  const file = await db
    .selectFrom('files')
    .selectAll()
    .where('id', '=', id)
    .where((eb) => eb.or(uses.map((use) => eb.exists(use))))
    .executeTakeFirst();
  if (!file) throw notFound('image');
  // The original file name is private.
  return { ...file, name: `image.${file.contentType.replace('image/', '')}` };
}
