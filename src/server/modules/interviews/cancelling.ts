import type { ParsedInput } from '../../../core/contract/route.js';
import { fullName } from '../../../core/domain/text.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import {
  announceChange,
  type Candidate,
  lockApplication,
  maySeeApplication,
  tellManagers,
} from '../applications/index.js';
import type { Viewer } from '../companies/index.js';
import { dropScorecardsAskedSince } from '../scorecards/index.js';
import { mailCandidate, mailInterviewer, mailManagers, type Meeting } from './letters.js';
import {
  announceInterview,
  assertChangeable,
  findInterview,
  meetingOf,
  readOwnMeeting,
  saveInterview,
} from './meetings.js';
import type { InterviewRow } from './tables.js';
import { interviewsOf } from './views.js';

export function comingInterviews(context: Context, applicationId: string): Promise<InterviewRow[]> {
  return context.db
    .selectFrom('interviews')
    .selectAll()
    .where('applicationId', '=', applicationId)
    .where((eb) =>
      eb('status', '=', 'asked').or(eb('status', '=', 'booked').and('startsAt', '>', timestamp(context))),
    )
    .execute();
}

export async function hasComingInterview(
  context: Context,
  applicationId: string,
  interviewerId?: string,
): Promise<boolean> {
  for (const interview of await comingInterviews(context, applicationId)) {
    if (!interviewerId) return true;
    const { interviewers } = await meetingOf(context, interview);
    if (interviewers.some(({ id }) => id === interviewerId)) return true;
  }
  return false;
}

/** A calendar needs to be told of a booked one. Of one that was only asked for, the candidate may have other news. */
async function cancel(
  tx: Context,
  before: Meeting,
  actorId: string | null,
  {
    reason,
    isNamed = true,
    tellsAsked = true,
  }: { reason?: string | null; isNamed?: boolean; tellsAsked?: boolean },
): Promise<Meeting> {
  const interview = await saveInterview(tx, before.interview, {
    status: 'cancelled',
    sequence: before.interview.sequence + 1,
  });
  const meeting = { ...before, interview };
  if (interview.startsAt || tellsAsked) await mailCandidate(tx, meeting, 'cancelled', reason);
  for (const interviewer of meeting.interviewers)
    await mailInterviewer(tx, meeting, interviewer, 'cancelled', isNamed);
  await announceInterview(tx, meeting, 'cancelled', actorId);
  return meeting;
}

export function cancelInterview(
  context: Context,
  caller: Candidate,
  { id, reason }: ParsedInput<'cancelInterview'>,
): Promise<InterviewRow> {
  return inTransaction(context, async (tx) => {
    await lockApplication(tx, (await readOwnMeeting(tx, caller, id)).application.id);
    const meeting = await readOwnMeeting(tx, caller, id);
    if (meeting.interview.status === 'cancelled') return meeting.interview;
    assertChangeable(tx, meeting);

    const { isCandidate } = meeting;
    const cancelled = await cancel(
      tx,
      meeting,
      isCandidate ? null : caller.userId,
      isCandidate ? { tellsAsked: false } : { reason },
    );
    if (isCandidate) await mailManagers(tx, cancelled, 'cancelled', reason);
    await dropUnusedScorecards(tx, cancelled);
    return cancelled.interview;
  });
}

/** An interview that does not take place is owed no scorecard, unless its interviewer has another with the candidate. */
async function dropUnusedScorecards(
  tx: Context,
  { interview, application, interviewers }: Meeting,
): Promise<void> {
  const kept = (await interviewsOf(tx, [application.id]))
    .filter(({ status }) => status !== 'cancelled')
    .flatMap((other) => other.interviewers.map(({ id }) => id));
  await dropScorecardsAskedSince(
    tx,
    application,
    interviewers.map(({ id }) => id).filter((id) => !kept.includes(id)),
    interview.createdAt,
  );
}

/** The application may be about to be erased, so the interviewers' mail does not name the candidate. */
export async function cancelInterviewsOf(tx: Context, applicationId: string): Promise<void> {
  for (const interview of await comingInterviews(tx, applicationId))
    await cancel(tx, await meetingOf(tx, interview), null, { isNamed: false, tellsAsked: false });
}

/** Takes someone out of the coming interviews that they may no longer see. One without interviewers is cancelled. */
export async function leaveUnseenInterviews(tx: Context, userId: string, viewer: Viewer): Promise<void> {
  const theirs = await tx.db
    .selectFrom('interviewers')
    .innerJoin('interviews', 'interviews.id', 'interviewId')
    .select(['interviewId', 'applicationId'])
    .where('userId', '=', userId)
    .where((eb) =>
      eb('status', '=', 'asked').or(eb('status', '=', 'booked').and('startsAt', '>', timestamp(tx))),
    )
    .orderBy('applicationId')
    .execute();

  for (const { interviewId, applicationId } of theirs) {
    if (await maySeeApplication(tx, viewer, applicationId)) continue;
    await lockApplication(tx, applicationId);
    const interview = await findInterview(tx, interviewId);
    if (!interview || interview.status === 'cancelled') continue;
    const meeting = await meetingOf(tx, interview);
    await tx.db
      .deleteFrom('interviewers')
      .where('interviewId', '=', interviewId)
      .where('userId', '=', userId)
      .execute();

    const forLeaver: Meeting = {
      ...meeting,
      interview: { ...interview, status: 'cancelled', link: null, sequence: interview.sequence + 1 },
    };
    for (const leaver of meeting.interviewers.filter(({ id }) => id === userId))
      await mailInterviewer(tx, forLeaver, leaver, 'cancelled', false);
    announceChange(tx, meeting.application, true);
    if (meeting.interviewers.length > 1) continue;
    await cancel(tx, { ...meeting, interviewers: [] }, null, {});
    const news = `The interview with ${fullName(meeting.application)} was cancelled`;
    await tellManagers(tx, meeting.application, {
      subject: news,
      heading: 'Interview cancelled',
      paragraphs: [`${news}, because its only interviewer has left the job's team.`],
    });
  }
}
