import type { Activity, ApplicantProgress } from '../../../core/contract/schemas/pipeline.js';
import type { Context } from '../../context.js';
import { colleaguesAmong, readSeenApplication } from '../applications/index.js';
import type { Viewer } from '../companies/index.js';
import { interviewsOf } from '../interviews/index.js';
import { offersOf } from '../offers/index.js';
import { scorecardsFor } from '../scorecards/index.js';

export async function activitiesOf(context: Context, applicationIds: string[]): Promise<Activity[]> {
  const rows = await context.db
    .selectFrom('applicationActivities')
    .selectAll()
    .where('applicationId', 'in', applicationIds)
    .orderBy('createdAt')
    .execute();
  const colleague = await colleaguesAmong(
    context,
    rows.map(({ actorId }) => actorId),
  );
  return rows.map(({ kind, createdAt, actorId, detail }) => ({
    kind,
    at: createdAt,
    by: colleague(actorId),
    detail,
  }));
}

export async function readProgress(context: Context, viewer: Viewer, id: string): Promise<ApplicantProgress> {
  const { isPartial } = await readSeenApplication(context, viewer, id);
  const interviews = await interviewsOf(context, [id]);
  return {
    scorecards: await scorecardsFor(context, viewer, id),
    interviews: interviews.filter(
      ({ interviewers }) => !isPartial || interviewers.some((one) => one.id === viewer.userId),
    ),
    offers: isPartial ? [] : await offersOf(context, [id]),
    activities: isPartial ? [] : await activitiesOf(context, [id]),
  };
}
