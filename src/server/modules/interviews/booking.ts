import { randomUUID } from 'node:crypto';
import { DEFAULT_REPLY_WITHIN_DAYS } from '../../../core/contract/limits.js';
import type { ParsedInput } from '../../../core/contract/route.js';
import { DAY_MS, DAY_SECONDS } from '../../../core/domain/calendar.js';
import { BOOKING_DAYS, MINUTE_MS, overlaps, type Period } from '../../../core/domain/slots.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { type RateLimit, spend } from '../../platform/rate-counters.js';
import { invalid, Refusal } from '../../refusal.js';
import { lockAccount } from '../accounts/index.js';
import {
  approach,
  type Candidate,
  keepActive,
  lockApplication,
  readSeenApplication,
} from '../applications/index.js';
import { type Employer, readStagedJob } from '../jobs/index.js';
import { openScorecards, requireAssessors, setScorecardsDue } from '../scorecards/index.js';
import { slotsOf, takenPeriods } from './availability.js';
import { freshenCalendars } from './calendars.js';
import { comingInterviews } from './cancelling.js';
import { mailCandidate, mailInterviewer, mailManagers, type Meeting } from './letters.js';
import { announceInterview, assertChangeable, meetingOf, readOwnMeeting, saveInterview } from './meetings.js';
import { queueReminders } from './reminders.js';
import type { InterviewRow } from './tables.js';

const CHANGES: RateLimit = { what: 'changes to this interview', max: 10, perSeconds: DAY_SECONDS };
const MAX_OPEN_INTERVIEWS = 10;
const MAX_DAYS_AHEAD = 366;

function taken(message: string): Refusal {
  return new Refusal('conflict', message, { startsAt: message });
}

/** Bookings that share a person take turns on that person's row, in every process. Call it before locking the application. */
async function lockPeople(tx: Context, userIds: string[]): Promise<void> {
  for (const id of [...new Set(userIds)].sort()) await lockAccount(tx, id);
}

async function requireFreeTime(tx: Context, meeting: Meeting, startsAt: string): Promise<void> {
  if (startsAt <= timestamp(tx) || Date.parse(startsAt) > tx.now().getTime() + MAX_DAYS_AHEAD * DAY_MS)
    throw invalid({ startsAt: 'Choose a time within the coming year.' });
  const wanted: Period = [Date.parse(startsAt), Date.parse(startsAt) + meeting.interview.minutes * MINUTE_MS];
  if ((await takenPeriods(tx, meeting, false)).some((period) => overlaps(period, wanted)))
    throw taken('Someone is in another interview at this time. Choose another.');
}

async function setTime(
  tx: Context,
  before: Meeting,
  startsAt: string,
  actorId: string | null,
  message?: string | null,
): Promise<Meeting> {
  const { id, minutes, sequence, status } = before.interview;
  const endsAt = new Date(Date.parse(startsAt) + minutes * MINUTE_MS).toISOString();
  const interview = await saveInterview(tx, before.interview, {
    status: 'booked',
    startsAt,
    endsAt,
    sequence: sequence + 1,
  });
  const [meeting, news] = [{ ...before, interview }, status === 'booked' ? 'moved' : 'booked'] as const;
  const after = (days: number): string => new Date(Date.parse(endsAt) + days * DAY_MS).toISOString();

  await setScorecardsDue(
    tx,
    interview.applicationId,
    meeting.interviewers.map((one) => one.id),
    after(1),
  );
  await keepActive(
    tx,
    [interview.applicationId],
    after(meeting.job.replyWithinDays ?? DEFAULT_REPLY_WITHIN_DAYS),
  );
  await queueReminders(tx, { id, sequence: interview.sequence }, startsAt, endsAt);
  await mailCandidate(tx, meeting, news, message);
  for (const interviewer of meeting.interviewers) await mailInterviewer(tx, meeting, interviewer, news);
  if (!actorId) await mailManagers(tx, meeting, news);
  await announceInterview(tx, meeting, news, actorId);
  return meeting;
}

export function askForInterview(
  context: Context,
  employer: Employer,
  { applicationId, interviewerIds, minutes, link, startsAt, message }: ParsedInput<'createInterview'>,
): Promise<InterviewRow> {
  return inTransaction(context, async (tx) => {
    await lockPeople(tx, [
      (await readSeenApplication(tx, employer, applicationId)).userId,
      ...interviewerIds,
    ]);
    const application = await approach(tx, employer, applicationId);
    const members = await requireAssessors(tx, application, 'interviewerIds', interviewerIds);
    if ((await comingInterviews(tx, applicationId)).length >= MAX_OPEN_INTERVIEWS)
      throw new Refusal(
        'conflict',
        `An applicant can have at most ${MAX_OPEN_INTERVIEWS} coming interviews.`,
      );

    const { stages } = await readStagedJob(tx, application.jobId);
    const interview: InterviewRow = {
      ...{ id: randomUUID(), applicationId, organizerId: employer.userId, minutes, link: link ?? null },
      title: stages.find(({ id }) => id === application.stageId)?.name ?? null,
      ...{ status: 'asked', startsAt: null, endsAt: null, timeZone: application.timeZone, sequence: -1 },
      ...{ createdAt: timestamp(tx), updatedAt: timestamp(tx) },
    };
    await tx.db.insertInto('interviews').values(interview).execute();
    await tx.db
      .insertInto('interviewers')
      .values(members.map(({ userId }) => ({ interviewId: interview.id, userId })))
      .execute();
    const bookableUntil = timestamp(tx, (BOOKING_DAYS + 1) * DAY_SECONDS);
    await openScorecards(tx, application, members, bookableUntil);
    await keepActive(tx, [applicationId], bookableUntil);

    const meeting = await meetingOf(tx, interview);
    if (startsAt) {
      await requireFreeTime(tx, meeting, startsAt);
      return (await setTime(tx, meeting, startsAt, employer.userId, message)).interview;
    }
    await mailCandidate(tx, meeting, 'asked', message);
    await announceInterview(tx, meeting, 'asked', employer.userId);
    return interview;
  });
}

export async function bookInterview(
  context: Context,
  caller: Candidate,
  { id, startsAt, timeZone }: ParsedInput<'bookInterview'>,
): Promise<InterviewRow> {
  const seen = await readOwnMeeting(context, caller, id);
  const interviewerIds = seen.interviewers.map((one) => one.id);
  if (seen.isCandidate) await freshenCalendars(context, interviewerIds);

  return inTransaction(context, async (tx) => {
    await lockPeople(tx, [seen.application.userId, ...interviewerIds]);
    await lockApplication(tx, seen.application.id);
    const meeting = await readOwnMeeting(tx, caller, id);
    const { interview, isCandidate } = meeting;
    if (interview.status === 'booked' && interview.startsAt === startsAt) return interview;
    assertChangeable(tx, meeting);
    await requireFreeTime(tx, meeting, startsAt);
    if (!isCandidate) return (await setTime(tx, meeting, startsAt, caller.userId)).interview;

    if (!(await slotsOf(tx, meeting, caller, timeZone)).starts.includes(Date.parse(startsAt)))
      throw taken('This time is not free. Choose another.');
    await spend(tx, CHANGES, id);
    return (
      await setTime(
        tx,
        { ...meeting, interview: { ...interview, timeZone: timeZone ?? interview.timeZone } },
        startsAt,
        null,
      )
    ).interview;
  });
}
