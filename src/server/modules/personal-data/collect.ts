import type { Application } from '../../../core/contract/schemas/applications.js';
import type { Context } from '../../context.js';
import { exportSignInData } from '../accounts/export.js';
import { seekerViews } from '../applications/views.js';
import { conversationsOf } from '../chat/personal-data.js';
import { receivedInvitations } from '../companies/invitations.js';
import { consentsOf } from '../consents/consents.js';
import { invitesReceivedBy } from '../invites/personal-data.js';
import { reportsMadeBy } from '../operator/make-report.js';
import { savedBy } from '../saved/personal-data.js';

const APPLICATIONS_AT_ONCE = 200;

/** Withdrawn ones too. They are as the seeker sees them, so without the company's notes or an untold decision. */
async function applicationsOf(context: Context, userId: string): Promise<Application[]> {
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

/** What is held about a person besides their profile and files, by the name that it has in the archive. */
export async function collectRecords(context: Context, userId: string): Promise<Record<string, unknown>> {
  return {
    'sign-in': await exportSignInData(context, userId),
    applications: await applicationsOf(context, userId),
    'job-invites': await invitesReceivedBy(context, userId),
    'company-invitations': await receivedInvitations(context, userId),
    'shared-with-sites': await consentsOf(context, userId),
    saved: await savedBy(context, userId),
    reports: await reportsMadeBy(context, userId),
    messages: await conversationsOf(context, userId),
  };
}
