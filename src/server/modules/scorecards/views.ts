import { MAX_PAGE_SIZE } from '../../../core/contract/limits.js';
import type { OwedScorecard, Scorecard } from '../../../core/contract/schemas/scorecards.js';
import { fullName } from '../../../core/domain/text.js';
import { type Context, timestamp } from '../../context.js';
import { fromJson } from '../../platform/database/json-column.js';
import {
  type ApplicationRow,
  type Colleague,
  colleaguesAmong,
  IS_UNDECIDED,
  readSeenApplication,
} from '../applications/index.js';
import type { Viewer } from '../companies/index.js';
import { isSeenBy, readStagedJob, readStagedJobs, type StagedJob } from '../jobs/index.js';
import type { ScorecardRow } from './tables.js';

export function criteriaOf(job: StagedJob | undefined, { stageId }: ScorecardRow): string[] {
  return job?.stages.find(({ id }) => id === stageId)?.criteria ?? [];
}

function viewOf(
  context: Context,
  row: ScorecardRow,
  job: StagedJob | undefined,
  assessor: Colleague,
): Scorecard {
  const { id, applicationId, stageId, dueAt, submittedAt, recommendation, comment } = row;
  const name = job?.stages.find((stage) => stage.id === stageId)?.name ?? row.stageName;
  return {
    ...{ id, applicationId, assessor, dueAt, submittedAt },
    stage: name === null ? null : { id: stageId, name },
    isLate: !submittedAt && dueAt < timestamp(context),
    criteria: submittedAt ? [] : criteriaOf(job, row),
    verdict: recommendation && { recommendation, ratings: fromJson(row.ratings), comment },
  };
}

/** Every scorecard of an application, with nothing held back. */
export async function allScorecardsOf(
  context: Context,
  { id, jobId }: Pick<ApplicationRow, 'id' | 'jobId'>,
): Promise<Scorecard[]> {
  const rows = await context.db
    .selectFrom('scorecards')
    .selectAll()
    .where('applicationId', '=', id)
    .orderBy('askedAt')
    .orderBy('id')
    .execute();
  if (rows.length === 0) return [];
  const job = await readStagedJob(context, jobId);
  const colleague = await colleaguesAmong(
    context,
    rows.map(({ assessorId }) => assessorId),
  );
  return rows.map((row) => viewOf(context, row, job, colleague(row.assessorId)));
}

/** An interviewer gets only the stages that they assess. Nobody reads a stage's verdicts while they owe their own. */
export async function scorecardsFor(
  context: Context,
  reader: Viewer,
  applicationId: string,
): Promise<Scorecard[]> {
  const application = await readSeenApplication(context, reader, applicationId);
  if (application.userId === reader.userId) return [];
  const all = await allScorecardsOf(context, application);
  return all.flatMap((card) => {
    const own = all.find(
      ({ assessor, stage }) => assessor?.id === reader.userId && stage?.id === card.stage?.id,
    );
    if (!own) return application.isPartial ? [] : card;
    return own.submittedAt ? card : { ...card, verdict: null };
  });
}

export async function owedScorecards(context: Context, reader: Viewer): Promise<OwedScorecard[]> {
  const rows = await context.db
    .selectFrom('scorecards')
    .innerJoin('applications', 'applications.id', 'applicationId')
    .selectAll('scorecards')
    .select(['jobId', 'firstName', 'lastName'])
    .where('assessorId', '=', reader.userId)
    .where('submittedAt', 'is', null)
    .where(isSeenBy(reader, 'applications'))
    .where(IS_UNDECIDED)
    .orderBy('scorecards.dueAt')
    .limit(MAX_PAGE_SIZE)
    .execute();
  const jobs = await readStagedJobs(
    context,
    rows.map(({ jobId }) => jobId),
  );
  const assessor = (await colleaguesAmong(context, [reader.userId]))(reader.userId);
  return rows.map((row) => ({
    ...viewOf(context, row, jobs.get(row.jobId), assessor),
    candidateName: fullName(row),
    jobTitle: jobs.get(row.jobId)?.title ?? '',
  }));
}
