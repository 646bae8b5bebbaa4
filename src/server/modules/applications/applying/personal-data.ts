import type { Application } from '../../../../core/contract/schemas/applications.js';
import type { Context } from '../../../context.js';
import { seekerViews } from '../views.js';

const APPLICATIONS_AT_ONCE = 200;

/** All of a seeker's applications, withdrawn ones included, without the company's notes or unsent decisions. */
export async function applicationsMadeBy(context: Context, userId: string): Promise<Application[]> {
  const rows = await context.db
    .selectFrom('applications')
    .selectAll()
    .where('userId', '=', userId)
    .orderBy('createdAt')
    .execute();
  const applications: Application[] = [];
  while (rows.length > 0)
    applications.push(...(await seekerViews(context, rows.splice(0, APPLICATIONS_AT_ONCE))));
  return applications;
}

export async function applicationIdsOf(context: Context, userId: string): Promise<string[]> {
  const own = await context.db.selectFrom('applications').select('id').where('userId', '=', userId).execute();
  return own.map(({ id }) => id);
}
