import { type RawBuilder, sql, type SqlBool } from 'kysely';
import type { TeamRole } from '../../../core/contract/hiring-vocabulary.js';
import type { MailTopic } from '../../../core/contract/profile-vocabulary.js';
import type { Context } from '../../context.js';
import { type Member, membersOf, type Viewer } from '../companies/index.js';
import { wantsMail } from '../profiles/index.js';

// The one access rule. An admin may see and change all of their company's hiring. A limited member may do so for the
// jobs that they manage, and otherwise sees a part of the applications that they are asked to assess.

/** A member of a company, or a secret key that acts in an admin's name. */
export interface Employer extends Viewer {
  companyId: string;
}

/** A job, or something that belongs to one. Without a job, it is for admins only. */
export interface HiringWork {
  companyId: string;
  jobId: string | null;
}

function jobsOf({ userId }: Viewer, role?: TeamRole): RawBuilder<unknown> {
  return sql`(select job_id from job_teams where user_id = ${userId} ${role ? sql`and role = ${role}` : sql``})`;
}

function inCompany(viewer: Viewer, table: string, whereLimited: RawBuilder<unknown>): RawBuilder<SqlBool> {
  const isOwn = sql<SqlBool>`${sql.ref(`${table}.companyId`)} = ${viewer.companyId}`;
  return viewer.isAdmin || !viewer.companyId ? isOwn : sql`(${isOwn} and ${whereLimited})`;
}

/** For a row that is known to be the viewer's company's: whether they manage the job in this column. */
export function managesJobIn(viewer: Viewer, column: string): RawBuilder<SqlBool> {
  return viewer.isAdmin ? sql`true` : sql`${sql.ref(column)} in ${jobsOf(viewer, 'manager')}`;
}

/** The rows that the viewer may see whole, and change. */
export function isManagedBy(viewer: Viewer, table: 'jobs' | 'applications' | 'chats'): RawBuilder<SqlBool> {
  const conditions = {
    jobs: managesJobIn(viewer, 'jobs.id'),
    applications: managesJobIn(viewer, 'applications.jobId'),
    chats: sql`chats.seeker_id in (select user_id from applications where job_id in ${jobsOf(viewer, 'manager')})`,
  };
  return inCompany(viewer, table, conditions[table]);
}

/** The rows that the viewer manages, or may see in part as an interviewer. */
export function isSeenBy(viewer: Viewer, table: 'jobs' | 'applications'): RawBuilder<SqlBool> {
  const isAssessed = sql`applications.job_id in ${jobsOf(viewer)}
    and applications.id in (select application_id from scorecards where assessor_id = ${viewer.userId})`;
  const conditions = {
    jobs: sql`jobs.id in ${jobsOf(viewer)}`,
    applications: sql`(${managesJobIn(viewer, 'applications.jobId')} or (${isAssessed}))`,
  };
  return inCompany(viewer, table, conditions[table]);
}

/** The viewer's role on any job of their company. An admin manages them all. */
export async function rolesOf(
  context: Context,
  viewer: Viewer,
): Promise<(jobId: string | null) => TeamRole | null> {
  if (viewer.isAdmin) return () => 'manager';
  const seats = await context.db
    .selectFrom('jobTeams')
    .selectAll()
    .where('userId', '=', viewer.userId)
    .execute();
  const roles = new Map<string | null, TeamRole>(seats.map(({ jobId, role }) => [jobId, role]));
  return (jobId) => roles.get(jobId) ?? null;
}

export async function roleOn(
  context: Context,
  viewer: Viewer | null,
  work: HiringWork,
): Promise<TeamRole | null> {
  return viewer?.companyId === work.companyId ? (await rolesOf(context, viewer))(work.jobId) : null;
}

export async function mayManage(context: Context, viewer: Viewer | null, work: HiringWork): Promise<boolean> {
  return (await roleOn(context, viewer, work)) === 'manager';
}

/** Who hears of this work by socket and mail: those who may manage it. */
export async function audienceOf(context: Context, { companyId, jobId }: HiringWork): Promise<Member[]> {
  const members = await membersOf(context, companyId);
  if (members.every(({ isAdmin }) => isAdmin)) return members;
  const managers = await context.db
    .selectFrom('jobTeams')
    .select('userId')
    .where('jobId', '=', jobId)
    .where('role', '=', 'manager')
    .execute();
  return members.filter(({ userId, isAdmin }) => isAdmin || managers.some((one) => one.userId === userId));
}

/** Those of these members who have not turned this kind of mail off. */
export async function wanting(context: Context, topic: MailTopic, members: Member[]): Promise<Member[]> {
  const readers: Member[] = [];
  for (const member of members) if (await wantsMail(context, member.userId, topic)) readers.push(member);
  return readers;
}

/** For one mail about several jobs: each reader, with the items of the jobs that they manage, if there are any. */
export async function sharesOfMail<Item extends { jobId: string }>(
  context: Context,
  companyId: string,
  topic: MailTopic,
  items: Item[],
): Promise<{ email: string; items: [Item, ...Item[]] }[]> {
  const shares: { email: string; items: [Item, ...Item[]] }[] = [];
  for (const reader of await wanting(context, topic, await membersOf(context, companyId))) {
    const roleOf = await rolesOf(context, reader);
    const [first, ...others] = items.filter(({ jobId }) => roleOf(jobId) === 'manager');
    if (first) shares.push({ email: reader.email, items: [first, ...others] });
  }
  return shares;
}
