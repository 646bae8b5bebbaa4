import { randomUUID } from 'node:crypto';
import { UNDO_SECONDS } from '../../../core/contract/limits.js';
import type { ParsedInput, Reply } from '../../../core/contract/route.js';
import type { Applicant } from '../../../core/contract/schemas/applications.js';
import { APPLICATION_STATUSES, type ApplicationStatus } from '../../../core/contract/vocabulary.js';
import { fillTemplate } from '../../../core/domain/decisions.js';
import { type Context, inTransaction } from '../../context.js';
import { locked } from '../../platform/database/locking.js';
import { enqueue } from '../../platform/outbox/task.js';
import { notFound } from '../../refusal.js';
import { readOwnSummary, readSummaries } from '../jobs/read-jobs.js';
import { companyView } from './company-views.js';
import { eventsOf, recordEvent } from './history.js';
import { readTemplates } from './message-templates.js';
import { type Employer, lockOwnApplicant } from './reviews.js';
import type { ApplicationRow, EventRow } from './tables.js';
import { tellDecisionTask } from './tell-decision.js';
import { lockUndecided } from './undecided.js';

type Decision = Reply<'decideApplicants'>['decision'];

async function move(
  tx: Context,
  application: ApplicationRow,
  status: ApplicationStatus,
  details: Pick<EventRow, 'actorId' | 'decisionId' | 'message'>,
): Promise<void> {
  await tx.db.updateTable('applications').set({ status }).where('id', '=', application.id).execute();
  const seq = await recordEvent(tx, { ...application, status }, { ...details, event: status, isTold: false });
  await enqueue(tx, tellDecisionTask, { applicationId: application.id, seq }, { delaySeconds: UNDO_SECONDS });
}

async function moveAll(
  tx: Context,
  employer: Employer,
  applications: ApplicationRow[],
  status: ApplicationStatus,
  message?: string,
): Promise<Decision> {
  const template = message ?? (await readTemplates(tx, employer.companyId))[status];
  const moving = applications.filter((row) => row.status !== status && !row.withdrawnAt);
  const jobs = await readSummaries(tx, [...new Set(moving.map(({ jobId }) => jobId))]);
  const decisionId = randomUUID();
  for (const application of moving) {
    const job = jobs.get(application.jobId);
    if (!job) throw notFound('job');
    const values = { firstName: application.firstName, job: job.title, company: job.company.name };
    await move(tx, application, status, {
      actorId: employer.userId,
      decisionId,
      message: template ? fillTemplate(template, values) : null,
    });
  }
  return { id: decisionId, count: moving.length };
}

export function moveApplicant(
  context: Context,
  employer: Employer,
  id: string,
  status: ApplicationStatus,
): Promise<Applicant> {
  return inTransaction(context, async (tx) => {
    const application = await lockOwnApplicant(tx, employer, id);
    await moveAll(tx, employer, [application], status);
    return companyView(tx, employer.userId, { ...application, status });
  });
}

export function decide(
  context: Context,
  employer: Employer,
  { ids, status, message }: ParsedInput<'decideApplicants'>,
): Promise<Decision> {
  return inTransaction(context, async (tx) => {
    const own = tx.db.selectFrom('applications').selectAll().where('companyId', '=', employer.companyId);
    const applications = await locked(tx, own.where('id', 'in', ids).orderBy('id')).execute();
    if (applications.length !== new Set(ids).size) throw notFound('application');
    return moveAll(tx, employer, applications, status, message);
  });
}

export function answerAll(
  context: Context,
  employer: Employer,
  { jobId, message }: ParsedInput<'answerAllApplicants'>,
): Promise<Decision> {
  return inTransaction(context, async (tx) => {
    await readOwnSummary(tx, employer.companyId, jobId);
    return moveAll(tx, employer, await lockUndecided(tx, jobId), 'rejected', message);
  });
}

function statusSetBy({ event }: EventRow): ApplicationStatus | undefined {
  return APPLICATION_STATUSES.find((status) => status === event);
}

export function undoDecision(
  context: Context,
  employer: Employer,
  decisionId: string,
): Promise<Reply<'undoDecision'>> {
  return inTransaction(context, async (tx) => {
    const moved = tx.db
      .selectFrom('applicationEvents')
      .select('applicationId')
      .where('decisionId', '=', decisionId);
    const own = tx.db.selectFrom('applications').selectAll().where('companyId', '=', employer.companyId);
    const applications = await locked(tx, own.where('id', 'in', moved).orderBy('id')).execute();
    if (applications.length === 0) throw notFound('decision');

    let undone = 0;
    for (const application of applications) {
      const events = await eventsOf(tx, [application.id]);
      const isOwn = (event?: EventRow): boolean => event?.decisionId === decisionId;
      if (!isOwn(events.at(-1)) || events.some((event) => isOwn(event) && event.toldAt)) continue;
      // The move before stands again, with its message: it may not have been told yet, and may be undone in turn.
      const before = events.slice(0, events.findIndex(isOwn)).findLast(statusSetBy);
      await move(tx, application, (before && statusSetBy(before)) ?? 'new', {
        actorId: employer.userId,
        decisionId: before?.decisionId ?? null,
        message: before?.message ?? null,
      });
      undone += 1;
    }
    return { undone, tooLate: applications.length - undone };
  });
}
