import { type Context, timestamp } from '../../context.js';
import { notFound, Refusal } from '../../refusal.js';
import {
  announceChange,
  type Candidate,
  mayFollow,
  readApplication,
  recordActivity,
} from '../applications/index.js';
import { mayManage, readSummary } from '../jobs/index.js';
import { queueWebhooks } from '../webhooks/index.js';
import type { InterviewNews, Meeting } from './letters.js';
import type { InterviewRow } from './tables.js';
import { interviewersOf } from './views.js';

export async function meetingOf(context: Context, interview: InterviewRow): Promise<Meeting> {
  const application = await readApplication(context, interview.applicationId);
  return {
    interview,
    application,
    job: await readSummary(context, application.jobId),
    interviewers: await interviewersOf(context, [interview.id]),
  };
}

export function findInterview({ db }: Context, id: string): Promise<InterviewRow | undefined> {
  return db.selectFrom('interviews').selectAll().where('id', '=', id).executeTakeFirst();
}

export interface OwnMeeting extends Meeting {
  isCandidate: boolean;
}

/** For its candidate, or for someone who manages its job. */
export async function readOwnMeeting(context: Context, caller: Candidate, id: string): Promise<OwnMeeting> {
  const interview = await findInterview(context, id);
  if (!interview) throw notFound('interview');
  const meeting = await meetingOf(context, interview);
  const { application } = meeting;
  const isCandidate = await mayFollow(context, caller, application);
  if (
    !isCandidate &&
    !(caller.kind === 'user' && !application.withdrawnAt && (await mayManage(context, caller, application)))
  )
    throw notFound('interview');
  return { ...meeting, isCandidate };
}

/** Every change to an interview holds its application's lock. */
export async function saveInterview(
  tx: Context,
  interview: InterviewRow,
  changes: Partial<InterviewRow>,
): Promise<InterviewRow> {
  const saved = { ...interview, ...changes, updatedAt: timestamp(tx) };
  await tx.db.updateTable('interviews').set(saved).where('id', '=', interview.id).execute();
  return saved;
}

/** Tells the history, the webhooks and the open screens of both sides. */
export async function announceInterview(
  tx: Context,
  { interview, application, interviewers }: Meeting,
  news: Exclude<InterviewNews, 'reminder'>,
  actorId: string | null,
): Promise<void> {
  const { id, applicationId, status, startsAt, endsAt, sequence } = interview;
  await recordActivity(tx, application, `interview-${news}`, actorId, startsAt);
  await queueWebhooks(tx, application.companyId, `interview.${news}`, {
    ...{ id, applicationId, jobId: application.jobId, status, startsAt, endsAt, seq: sequence + 1 },
    interviewerIds: interviewers.map((one) => one.id),
  });
  announceChange(tx, application, true);
}

export function assertChangeable(
  context: Context,
  { interview: { status, startsAt, endsAt }, isCandidate }: OwnMeeting,
): void {
  if (status === 'cancelled') throw new Refusal('conflict', 'This interview has been cancelled.');
  // A manager may still move one that someone missed.
  if (isCandidate && startsAt && endsAt && startsAt <= timestamp(context))
    throw new Refusal('conflict', 'This interview has already begun.');
}
