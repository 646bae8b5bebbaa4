import type { Applicant } from '../../../../core/contract/schemas/applications.js';
import type { Question } from '../../../../core/contract/schemas/job-fields.js';
import { awaitsDecision } from '../../../../core/domain/decisions.js';
import type { Context } from '../../../context.js';
import { fromJson } from '../../../platform/database/json-column.js';
import type { Viewer } from '../../companies/index.js';
import { readSummaries, rolesOf } from '../../jobs/index.js';
import { siteNames } from '../../sites/index.js';
import { eventsOf, outcomeOf } from '../history.js';
import { stagePromisesOf } from '../promise/stage-visits.js';
import type { ApplicationRow } from '../tables.js';
import { only, submittedParts } from '../views.js';
import { colleaguesAmong } from './colleagues.js';

export function sourceOfApplication(
  row: Pick<ApplicationRow, 'source' | 'utmSource'>,
  siteName?: string | null,
): string {
  return row.source ?? row.utmSource ?? siteName ?? 'Marketplace';
}

/** The questions whose answers an interviewer may read. One that the job no longer asks may have been private. */
export function openQuestions(asked: Question[], present: Question[] = []): Question[] {
  return asked.filter(
    ({ id, isPrivate }) => !isPrivate && present.some((one) => one.id === id && !one.isPrivate),
  );
}

/** Names each field that stays, so that a new one is kept from interviewers until someone decides otherwise. */
function interviewersPart(whole: Applicant, present?: Question[]): Applicant {
  const {
    id,
    jobId,
    userId,
    firstName,
    lastName,
    status,
    stageId,
    createdAt,
    movedAt,
    closedAt,
    withdrawnAt,
    replyBy,
  } = whole;
  const { resume, furtherFile, coverLetter, country, timeZone, workingHours, isSent } = whole;
  const questions = openQuestions(whole.questions, present);
  return {
    ...{
      id,
      jobId,
      userId,
      firstName,
      lastName,
      status,
      stageId,
      createdAt,
      movedAt,
      closedAt,
      withdrawnAt,
      replyBy,
    },
    ...{ resume, furtherFile, coverLetter, country, timeZone, workingHours, isSent, questions },
    answers: Object.fromEntries(
      Object.entries(whole.answers).filter(([key]) => questions.some((one) => one.id === key)),
    ),
    ...{
      isPartial: true,
      email: '',
      phone: null,
      notes: [],
      ratings: [],
      history: [],
      rejectionReason: null,
    },
    ...{
      site: null,
      utm: {},
      utmSource: null,
      source: '',
      added: null,
      sharesProfile: false,
      futureRoles: null,
    },
    ...{
      toldStatus: status,
      toldStageId: null,
      answeredAt: null,
      isAware: true,
      isReplyPromised: false,
      stageReplyBy: null,
    },
  };
}

/**
 * For applications that the reader may see. Someone who applied and later joined the company doesn't get what was
 * written about themselves.
 */
export async function companyViews(
  context: Context,
  reader: Viewer,
  rows: ApplicationRow[],
): Promise<Applicant[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const submitted = await submittedParts(context, rows);
  const sites = await siteNames(
    context,
    rows.flatMap(({ siteId }) => siteId ?? []),
  );
  const events = await eventsOf(context, ids);
  const notes = await context.db
    .selectFrom('applicationNotes')
    .selectAll()
    .where('applicationId', 'in', ids)
    .where('deletedAt', 'is', null)
    .orderBy('createdAt')
    .execute();
  const ratings = await context.db
    .selectFrom('applicationRatings')
    .selectAll()
    .where('applicationId', 'in', ids)
    .orderBy('authorId')
    .execute();
  // The seeker's account is never read here: an application made on a site tells only what was given there.
  const moverOf = ({ event, actorId }: (typeof events)[number]): string | null =>
    event === 'applied' || event === 'withdrawn' ? null : actorId;
  const colleague = await colleaguesAmong(context, [
    ...events.map(moverOf),
    ...rows.map(({ addedById }) => addedById),
    ...notes.flatMap(({ mentions }) => fromJson(mentions)),
    ...[...notes, ...ratings].map(({ authorId }) => authorId),
  ]);

  const promises = await stagePromisesOf(context, ids);

  const whole = rows.map((row): Applicant => {
    const site = sites.find(({ id }) => id === row.siteId) ?? null;
    const isOwn = ({ applicationId }: { applicationId: string }): boolean => applicationId === row.id;
    const isShown = (review: { applicationId: string }): boolean =>
      isOwn(review) && row.userId !== reader.userId;
    return {
      ...submitted(row),
      status: row.status,
      site,
      sharesProfile: row.sharesProfile === 1,
      utmSource: row.utmSource,
      country: row.country,
      timeZone: row.timeZone,
      workingHours: fromJson(row.workingHours),
      answeredAt: row.answeredAt,
      toldStatus: row.toldStatus,
      stageId: row.stageId,
      toldStageId: row.toldStageId,
      movedAt: row.movedAt ?? row.createdAt,
      stageReplyBy: (awaitsDecision(row) && promises.get(row.id)?.replyBy) || null,
      rejectionReason: row.status === 'rejected' && row.userId !== reader.userId ? row.rejectionReason : null,
      source: sourceOfApplication(row, site?.name),
      added: row.addedAs && { as: row.addedAs, by: colleague(row.addedById) },
      isAware: row.isAware === 1,
      history: events.filter(isOwn).map((step, _index, steps) => ({
        event: step.event,
        at: step.createdAt,
        by: colleague(moverOf(step)),
        ...(step.message && { message: step.message }),
        ...(step.stageName && { stage: step.stageName }),
        ...outcomeOf(row, steps, step),
      })),
      notes: notes.filter(isShown).map(({ id, authorId, text, createdAt, mentions }) => ({
        id,
        by: colleague(authorId),
        text,
        createdAt,
        mentions: fromJson(mentions).flatMap((one) => colleague(one) ?? []),
      })),
      ratings: ratings.filter(isShown).map(({ authorId, stars }) => ({ by: colleague(authorId), stars })),
    };
  });
  if (reader.isAdmin) return whole;

  const roleOf = await rolesOf(context, reader);
  const jobs = await readSummaries(context, [...new Set(rows.map(({ jobId }) => jobId))]);
  return whole.map((view) =>
    roleOf(view.jobId) === 'manager' ? view : interviewersPart(view, jobs.get(view.jobId)?.questions),
  );
}

export async function companyView(context: Context, reader: Viewer, row: ApplicationRow): Promise<Applicant> {
  return only(await companyViews(context, reader, [row]));
}
