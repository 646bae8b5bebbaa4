import type { Project } from '../../../core/contract/schemas/profiles.js';
import type { Context } from '../../context.js';
import { profileImageUrl } from './candidate-cards.js';
import type { ProfileRow } from './tables.js';

/** In the order in which they were added. */
export async function readProjects(context: Context, { userId, visibility }: ProfileRow): Promise<Project[]> {
  const own = context.db.selectFrom('projects').where('userId', '=', userId);
  const projects = await own
    .select(['id', 'title', 'description', 'link', 'startDate', 'endDate'])
    .orderBy('seq')
    .execute();
  if (projects.length === 0) return [];
  const images = await own
    .innerJoin('projectImages', 'projectId', 'projects.id')
    .select(['projectId', 'fileId'])
    .orderBy('projectImages.seq')
    .execute();
  return projects.map((project) => ({
    ...project,
    images: images
      .filter(({ projectId }) => projectId === project.id)
      .map(({ fileId }) => ({ id: fileId, url: profileImageUrl(context, visibility, fileId) })),
  }));
}
