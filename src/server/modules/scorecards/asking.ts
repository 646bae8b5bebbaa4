import { randomUUID } from 'node:crypto';
import type { ParsedInput } from '../../../core/contract/route.js';
import { DAY_SECONDS } from '../../../core/domain/calendar.js';
import { personPath } from '../../../core/domain/paths.js';
import { fullName } from '../../../core/domain/text.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { toJson } from '../../platform/database/json-column.js';
import { setOf } from '../../platform/database/text-filter.js';
import type { Letter } from '../../platform/mail/letter.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { invalid, notFound, Refusal } from '../../refusal.js';
import {
  announceChange,
  type ApplicationRow,
  lockOwnApplicant,
  maySeeApplication,
  nameOfColleague,
} from '../applications/index.js';
import { type Member, noteLostRight, viewerOf } from '../companies/index.js';
import {
  type Employer,
  isSeenBy,
  readStagedJob,
  requireColleagues,
  seatInterviewers,
} from '../jobs/index.js';

const SECONDS_TO_ASSESS = 2 * DAY_SECONDS;

export function scorecardLetter(
  context: Context,
  to: string,
  application: ApplicationRow,
  lead: string,
): Letter {
  return {
    to,
    subject: `Your scorecard for ${fullName(application)}`,
    heading: `Assess ${fullName(application)}`,
    about: { applicationId: application.id },
    paragraphs: [lead, "You see your colleagues' scorecards once you have submitted your own."],
    action: { label: 'Fill in the scorecard', url: context.publicUrl + personPath(application.id) },
  };
}

/** Opens a scorecard for each, in the locked application's present stage. Returns those who had none. */
export async function openScorecards(
  tx: Context,
  application: ApplicationRow,
  assessors: Member[],
  dueAt: string,
): Promise<Member[]> {
  const stage = (await readStagedJob(tx, application.jobId)).stages.find(
    ({ id }) => id === application.stageId,
  );
  await seatInterviewers(tx, application.jobId, assessors);
  const opened = await tx.db
    .insertInto('scorecards')
    .values(
      assessors.map(({ userId }) => ({
        ...{ id: randomUUID(), applicationId: application.id, assessorId: userId },
        ...{
          stageId: stage?.id ?? '',
          stageName: stage?.name,
          askedAt: timestamp(tx),
          dueAt,
          ratings: toJson([]),
        },
      })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .returning('assessorId')
    .execute();
  announceChange(tx, application, false);
  return assessors.filter(({ userId }) => opened.some(({ assessorId }) => assessorId === userId));
}

/** Sets the time for these people's open scorecards, as when their interview moves. Returns whose are open. */
export async function setScorecardsDue(
  tx: Context,
  applicationId: string,
  assessorIds: string[],
  dueAt: string,
): Promise<string[]> {
  const open = await tx.db
    .updateTable('scorecards')
    .set({ dueAt })
    .where('applicationId', '=', applicationId)
    .where('assessorId', 'in', setOf(tx.engine, assessorIds))
    .where('submittedAt', 'is', null)
    .returning('assessorId')
    .execute();
  return open.flatMap(({ assessorId }) => assessorId ?? []);
}

export async function requireAssessors(
  tx: Context,
  application: ApplicationRow,
  field: string,
  ids: string[],
): Promise<Member[]> {
  if (ids.includes(application.userId)) throw invalid({ [field]: 'Nobody can assess themselves.' });
  return requireColleagues(tx, application.companyId, field, ids);
}

export function askForScorecards(
  context: Context,
  employer: Employer,
  { applicationId, assessorIds }: ParsedInput<'askForScorecards'>,
): Promise<void> {
  return inTransaction(context, async (tx) => {
    const application = await lockOwnApplicant(tx, employer, applicationId);
    const assessors = await requireAssessors(tx, application, 'assessorIds', assessorIds);
    const asked = await openScorecards(tx, application, assessors, timestamp(tx, SECONDS_TO_ASSESS));
    const { title } = await readStagedJob(tx, application.jobId);
    const lead = `${await nameOfColleague(tx, employer.userId)} asks what you think of ${fullName(application)} for ${title}.`;
    for (const { userId, email } of asked)
      if (userId !== employer.userId) await queueMail(tx, scorecardLetter(tx, email, application, lead));
  });
}

async function noteIfUnseen(tx: Context, { id, companyId }: ApplicationRow, userId: string): Promise<void> {
  if (!(await maySeeApplication(tx, await viewerOf(tx, userId), id)))
    await noteLostRight(tx, companyId, userId);
}

export async function dropScorecardsAskedSince(
  tx: Context,
  application: ApplicationRow,
  assessorIds: string[],
  since: string,
): Promise<void> {
  const dropped = await tx.db
    .deleteFrom('scorecards')
    .where('applicationId', '=', application.id)
    .where('assessorId', 'in', setOf(tx.engine, assessorIds))
    .where('askedAt', '>=', since)
    .where('submittedAt', 'is', null)
    .returning('assessorId')
    .execute();
  for (const { assessorId } of dropped) if (assessorId) await noteIfUnseen(tx, application, assessorId);
}

/** Returns the application's id. */
export function cancelScorecard(context: Context, employer: Employer, id: string): Promise<string> {
  return inTransaction(context, async (tx) => {
    const card = await tx.db.selectFrom('scorecards').selectAll().where('id', '=', id).executeTakeFirst();
    if (!card) throw notFound('scorecard');
    const application = await lockOwnApplicant(tx, employer, card.applicationId);
    const { numDeletedRows } = await tx.db
      .deleteFrom('scorecards')
      .where('id', '=', id)
      .where('submittedAt', 'is', null)
      .executeTakeFirst();
    if (!numDeletedRows) throw new Refusal('conflict', 'This scorecard has been submitted meanwhile.');
    announceChange(tx, application, false);

    const { assessorId } = card;
    if (!assessorId || (await maySeeApplication(tx, await viewerOf(tx, assessorId), application.id)))
      return application.id;
    if (await tx.ask.hasComingInterview(tx, application.id, assessorId))
      throw new Refusal('conflict', 'They need this scorecard for a coming interview. Cancel that first.');
    await noteLostRight(tx, application.companyId, assessorId);
    return application.id;
  });
}

/** Nobody waits for a scorecard that can no longer be filled in. */
export async function dropUnseenScorecards(tx: Context, companyId: string, userId: string): Promise<void> {
  const ofCompany = tx.db
    .selectFrom('applications')
    .select('applications.id')
    .where('companyId', '=', companyId);
  await tx.db
    .deleteFrom('scorecards')
    .where('assessorId', '=', userId)
    .where('submittedAt', 'is', null)
    .where('applicationId', 'in', ofCompany)
    .where('applicationId', 'not in', ofCompany.where(isSeenBy(await viewerOf(tx, userId), 'applications')))
    .execute();
}
