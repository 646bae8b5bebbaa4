import { DEFAULT_WORKING_HOURS } from '../../../core/contract/profile-vocabulary.js';
import { findSlots, type Period, type Slots, type WorkingWeek } from '../../../core/domain/slots.js';
import { type Context, timestamp } from '../../context.js';
import { fromJson } from '../../platform/database/json-column.js';
import { setOf } from '../../platform/database/text-filter.js';
import type { Candidate } from '../applications/index.js';
import { busyPeriodsOf } from './calendars.js';
import type { Meeting } from './letters.js';
import type { OwnMeeting } from './meetings.js';

/** When these interviewers, or this candidate, are in another interview. */
export async function takenPeriods(
  context: Context,
  { interview, application, interviewers }: Meeting,
  seesOwnOthers: boolean,
): Promise<Period[]> {
  const { db } = context;
  const ofInterviewers = db
    .selectFrom('interviewers')
    .select('interviewId')
    .where(
      'userId',
      'in',
      setOf(
        context.engine,
        interviewers.map(({ id }) => id),
      ),
    );
  const own = db.selectFrom('applications').select('id').where('userId', '=', application.userId);
  const rows = await db
    .selectFrom('interviews')
    .select(['startsAt', 'endsAt'])
    .where('status', '=', 'booked')
    .where('id', '!=', interview.id)
    .where('endsAt', '>', timestamp(context))
    // A gap in the slots must not tell one company, or its site, of interviews with another.
    .where((eb) =>
      eb('id', 'in', ofInterviewers).or(
        'applicationId',
        'in',
        seesOwnOthers ? own : own.where('companyId', '=', application.companyId),
      ),
    )
    .execute();
  return rows.map(({ startsAt, endsAt }) => [Date.parse(startsAt ?? ''), Date.parse(endsAt ?? '')]);
}

/** A candidate whose time zone is unknown sets no limits. */
export function workingWeeksOf(
  { interview, application, interviewers }: Meeting,
  candidateZone = interview.timeZone,
): WorkingWeek[] {
  const hours = fromJson(application.workingHours) ?? DEFAULT_WORKING_HOURS;
  return [...interviewers, ...(candidateZone ? [{ ...hours, timeZone: candidateZone }] : [])];
}

export async function slotsOf(
  context: Context,
  meeting: OwnMeeting,
  caller: Candidate,
  timeZone?: string,
): Promise<Slots> {
  const busy = [
    ...(await takenPeriods(context, meeting, meeting.isCandidate && caller.kind === 'user')),
    ...(await busyPeriodsOf(
      context,
      meeting.interviewers.map(({ id }) => id),
    )),
  ];
  return findSlots(
    workingWeeksOf(meeting, meeting.isCandidate ? timeZone : undefined),
    busy,
    meeting.interview.minutes,
    context.now().getTime(),
  );
}
