import { DEFAULT_WORKING_HOURS } from '../../../core/contract/profile-vocabulary.js';
import type { Interview } from '../../../core/contract/schemas/interviews.js';
import type { WorkingWeek } from '../../../core/domain/slots.js';
import { fullName } from '../../../core/domain/text.js';
import type { Context } from '../../context.js';
import { fromJson } from '../../platform/database/json-column.js';
import { setOf } from '../../platform/database/text-filter.js';
import type { Viewer } from '../companies/index.js';
import { isSeenBy } from '../jobs/index.js';
import type { InterviewRow } from './tables.js';

export interface Interviewer extends WorkingWeek {
  interviewId: string;
  id: string;
  name: string;
  email: string;
}

/** Someone who has set no time zone is taken to work the job's hours. */
export async function interviewersOf(context: Context, interviewIds: string[]): Promise<Interviewer[]> {
  const rows = await context.db
    .selectFrom('interviewers')
    .innerJoin('users', 'users.id', 'interviewers.userId')
    .innerJoin('interviews', 'interviews.id', 'interviewId')
    .innerJoin('applications', 'applications.id', 'applicationId')
    .innerJoin('jobs', 'jobs.id', 'jobId')
    .leftJoin('profiles', 'profiles.userId', 'users.id')
    .select(['interviewId', 'users.id', 'users.email', 'users.firstName', 'users.lastName'])
    .select(['profiles.timeZone', 'profiles.workingHours', 'jobs.hours', 'jobs.timeZone as jobZone'])
    .where('interviewId', 'in', setOf(context.engine, interviewIds))
    .orderBy('users.firstName')
    .orderBy('users.id')
    .execute();
  return rows.map(({ interviewId, id, email, timeZone, workingHours, hours, jobZone, ...names }) => {
    const team = timeZone ? null : fromJson(hours);
    const { start, end } = (workingHours && fromJson(workingHours)) ?? team ?? DEFAULT_WORKING_HOURS;
    return {
      interviewId,
      id,
      email,
      name: fullName(names),
      start,
      end,
      timeZone: timeZone ?? team?.timeZone ?? jobZone ?? 'UTC',
    };
  });
}

export async function interviewViews(context: Context, rows: InterviewRow[]): Promise<Interview[]> {
  const interviewers =
    rows.length > 0
      ? await interviewersOf(
          context,
          rows.map(({ id }) => id),
        )
      : [];
  return rows.map(({ id, applicationId, title, minutes, link, status, startsAt, endsAt, timeZone }) => ({
    ...{ id, applicationId, title, minutes, status, startsAt, endsAt, timeZone },
    link: status === 'cancelled' ? null : link,
    interviewers: interviewers
      .filter(({ interviewId }) => interviewId === id)
      .map((one) => ({ id: one.id, name: one.name, timeZone: one.timeZone })),
  }));
}

/** Oldest first. */
export async function interviewsOf(context: Context, applicationIds: string[]): Promise<Interview[]> {
  const ofThese = context.db
    .selectFrom('interviews')
    .selectAll()
    .where('applicationId', 'in', setOf(context.engine, applicationIds));
  return interviewViews(context, await ofThese.orderBy('createdAt').execute());
}

export interface ListedInterview extends InterviewRow {
  candidateName: string;
  jobTitle: string;
}

/** A member's booked interviews that end after `since`, the earliest first. */
export async function bookedInterviewsOf(
  context: Context,
  member: Viewer,
  since: string,
  limit: number,
): Promise<ListedInterview[]> {
  const rows = await context.db
    .selectFrom('interviewers')
    .innerJoin('interviews', 'interviews.id', 'interviewId')
    .innerJoin('applications', 'applications.id', 'applicationId')
    .innerJoin('jobs', 'jobs.id', 'jobId')
    .selectAll('interviews')
    .select(['firstName', 'lastName', 'jobs.title as jobTitle'])
    .where('interviewers.userId', '=', member.userId)
    .where('interviews.status', '=', 'booked')
    .where('endsAt', '>', since)
    .where(isSeenBy(member, 'applications'))
    .orderBy('startsAt')
    .limit(limit)
    .execute();
  return rows.map(({ firstName, lastName, ...row }) => ({
    ...row,
    candidateName: fullName({ firstName, lastName }),
  }));
}
