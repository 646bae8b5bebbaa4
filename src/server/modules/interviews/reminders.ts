import { awaitsDecision } from '../../../core/domain/decisions.js';
import { fullName } from '../../../core/domain/text.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { enqueue, type Task } from '../../platform/outbox/task.js';
import { allScorecardsOf, scorecardLetter } from '../scorecards/index.js';
import { mailCandidate, mailInterviewer, type Meeting } from './letters.js';
import { findInterview, meetingOf } from './meetings.js';

const HOURS_BEFORE = [24, 1];

interface Booking {
  id: string;
  sequence: number;
}

/** Runs `work` unless the interview has been moved or cancelled since. */
function whileBooked(work: (tx: Context, meeting: Meeting) => Promise<void>): Task<Booking>['run'] {
  return (context, { id, sequence }) =>
    inTransaction(context, async (tx) => {
      const interview = await findInterview(tx, id);
      if (interview?.sequence === sequence) await work(tx, await meetingOf(tx, interview));
    });
}

export const remindOfInterviewTask: Task<Booking> = {
  kind: 'remind-of-interview',
  run: whileBooked(async (tx, meeting) => {
    // The server may have been down until after it began.
    if ((meeting.interview.startsAt ?? '') <= timestamp(tx)) return;
    await mailCandidate(tx, meeting, 'reminder');
    for (const interviewer of meeting.interviewers)
      await mailInterviewer(tx, meeting, interviewer, 'reminder');
  }),
};

export const leadToScorecardsTask: Task<Booking> = {
  kind: 'lead-to-scorecards',
  run: whileBooked(async (tx, { application, job, interviewers }) => {
    if (application.withdrawnAt || !awaitsDecision(application)) return;
    const open = (await allScorecardsOf(tx, application)).filter(({ submittedAt }) => !submittedAt);
    const lead = `How did the interview with ${fullName(application)} for ${job.title} go? Write it down while it is fresh.`;
    for (const { id, email } of interviewers)
      if (open.some(({ assessor }) => assessor?.id === id))
        await queueMail(tx, scorecardLetter(tx, email, application, lead));
  }),
};

export async function queueReminders(
  tx: Context,
  booking: Booking,
  startsAt: string,
  endsAt: string,
): Promise<void> {
  const secondsUntil = (instant: string): number => (Date.parse(instant) - tx.now().getTime()) / 1000;
  for (const delaySeconds of HOURS_BEFORE.map((hours) => secondsUntil(startsAt) - hours * 3600))
    if (delaySeconds > 0) await enqueue(tx, remindOfInterviewTask, booking, { delaySeconds });
  await enqueue(tx, leadToScorecardsTask, booking, { delaySeconds: secondsUntil(endsAt) });
}
