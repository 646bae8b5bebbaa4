import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { ParsedInput } from '../../../../core/contract/route.js';
import type { Applicant, Decision } from '../../../../core/contract/schemas/applications.js';
import type { ApplicationStatus } from '../../../../core/contract/vocabulary.js';
import { fillTemplate, isNewsTo } from '../../../../core/domain/decisions.js';
import { type Context, inTransaction, timestamp } from '../../../context.js';
import { unindexed } from '../../../platform/database/unindexed.js';
import { invalid, notFound, Refusal } from '../../../refusal.js';
import {
  type Employer,
  readOwnSummary,
  readStagedJobs,
  setJobStatus,
  type StagedJob,
} from '../../jobs/index.js';
import { allowWritingTo } from '../adding/first-contact.js';
import { IS_UNDECIDED, undecidedIds } from '../promise/closing.js';
import { companyView } from '../reviewing/company-views.js';
import { lockOwnApplicant } from '../reviewing/reviews.js';
import type { ApplicationRow } from '../tables.js';
import { readTemplates } from './message-templates.js';
import { lockToMove, type Move, moveEach, type Place, placeOf } from './moves.js';
import { type OfDecision, steppedWork, type SteppedWork } from './stepped-work.js';

interface Order {
  /** Null leaves the applicant where they are. */
  placeFor: (application: ApplicationRow, job: StagedJob) => Place | null;
  /** Left out, it is the company's template for that status. */
  message?: string;
  reason?: string;
  isSilent?: boolean;
  /** Tells only those who know of their application. */
  sparesUnaware?: boolean;
  /** For a decision that is made in steps. */
  decisionId?: string;
}

function toStatus(status: ApplicationStatus): Order['placeFor'] {
  return (application, job) => (application.status === status ? null : placeOf(status, job));
}

async function moveAll(
  tx: Context,
  employer: Employer,
  applications: ApplicationRow[],
  { placeFor, message, reason, ...order }: Order,
): Promise<Decision> {
  const templates = await readTemplates(tx, employer.companyId);
  const jobs = await readStagedJobs(
    tx,
    applications.map(({ jobId }) => jobId),
  );
  const decision = { id: order.decisionId ?? randomUUID(), count: 0, mailCount: 0 };
  const moves: Move[] = [];

  for (const application of applications) {
    const job = jobs.get(application.jobId);
    const to = job && !application.withdrawnAt && placeFor(application, job);
    if (!to) continue;
    const isSilent = order.isSilent || (order.sparesUnaware && !application.isAware);
    // The shortlist's template is for reaching it, and would be odd at every further stage.
    const isFurther = to.status === 'shortlisted' && application.toldStatus === 'shortlisted' && to.stage;
    const template = message ?? (isSilent || isFurther ? undefined : templates[to.status]);
    const values = { firstName: application.firstName, job: job.title, company: job.companyName };
    const isMailed = !isSilent && isNewsTo(application, to.status, Boolean(message), to.stage?.id);
    if (isMailed) await allowWritingTo(tx, application);
    const details = {
      actorId: employer.userId,
      decisionId: decision.id,
      message: template ? fillTemplate(template, values) : null,
      hasOwnMessage: message ? 1 : 0,
      isSilent: isSilent ? 1 : 0,
    };
    moves.push({ application, job, to, details, reason });
    decision.count += 1;
    decision.mailCount += Number(isMailed);
  }
  await moveEach(tx, moves);
  return decision;
}

async function lockAll(tx: Context, employer: Employer, ids: string[]): Promise<ApplicationRow[]> {
  const applications = await lockToMove(tx, employer, ids);
  if (applications.length !== new Set(ids).size) throw notFound('application');
  return applications;
}

export function moveApplicant(
  context: Context,
  employer: Employer,
  id: string,
  status: ApplicationStatus,
): Promise<Applicant> {
  return inTransaction(context, async (tx) => {
    await lockAll(tx, employer, [id]);
    await moveAll(tx, employer, [await lockOwnApplicant(tx, employer, id)], { placeFor: toStatus(status) });
    return companyView(tx, employer, await lockOwnApplicant(tx, employer, id));
  });
}

export function decide(
  context: Context,
  employer: Employer,
  { ids, status, ...order }: ParsedInput<'decideApplicants'>,
): Promise<Decision> {
  return inTransaction(context, async (tx) =>
    moveAll(tx, employer, await lockAll(tx, employer, ids), { ...order, placeFor: toStatus(status) }),
  );
}

export function moveToStage(
  context: Context,
  employer: Employer,
  { ids, stageId, message, tell = Boolean(message) }: ParsedInput<'moveApplicants'>,
): Promise<Decision> {
  if (message && !tell) throw invalid({ message: 'A message is sent only where the candidate is told.' });
  const placeFor: Order['placeFor'] = (application, job) => {
    const stage = job.stages.find(({ id }) => id === stageId);
    if (!stage) throw new Refusal('not_found', `${job.title} has no such stage. It may have been removed.`);
    // Someone who was moved here in silence can still be told so.
    const isUntold =
      tell &&
      application.toldStageId !== stageId &&
      isNewsTo(application, 'shortlisted', Boolean(message), stageId);
    return application.stageId !== stageId || isUntold ? { status: 'shortlisted', stage } : null;
  };
  return inTransaction(context, async (tx) =>
    moveAll(tx, employer, await lockAll(tx, employer, ids), { placeFor, message, isSilent: !tell }),
  );
}

interface AnswerToAll extends OfDecision, Pick<Order, 'message' | 'reason' | 'isSilent'> {
  begunAt: string;
}

export const answering: SteppedWork<AnswerToAll, Decision> = steppedWork(
  'finish-answering',
  async (tx, { employer, begunAt, ...order }: AnswerToAll, ids) => {
    // A move that was made since is the later word.
    const answered = tx.db
      .selectFrom('applicationEvents')
      .select('seq')
      .whereRef('applicationId', '=', sql.ref('applications.id'))
      .where((eb) => unindexed(eb('decisionId', '=', order.decisionId).or('createdAt', '>', begunAt)));
    const waiting = sql<boolean>`${IS_UNDECIDED} and not exists ${answered}`;
    // A message to all is for those who wait for one, and must not be the first that someone hears of the job.
    return moveAll(tx, employer, await lockToMove(tx, employer, ids, waiting), {
      ...order,
      placeFor: toStatus('rejected'),
      sparesUnaware: true,
    });
  },
);

export async function answerAll(
  context: Context,
  { userId, companyId, isAdmin }: Employer,
  { jobId, deactivate, ...order }: ParsedInput<'answerAllApplicants'>,
): Promise<Decision> {
  const [employer, decisionId] = [{ userId, companyId, isAdmin }, randomUUID()];
  const steps = await answering.run(
    context,
    { ...order, employer, decisionId, begunAt: timestamp(context) },
    async (tx) => {
      await readOwnSummary(tx, employer, jobId);
      // The job closes first, so that nobody applies between the two and goes unanswered.
      if (deactivate) await setJobStatus(tx, employer, jobId, 'inactive');
      return undecidedIds(tx, jobId);
    },
  );
  const total = (of: 'count' | 'mailCount'): number => steps.reduce((sum, step) => sum + step[of], 0);
  return { id: decisionId, count: total('count'), mailCount: total('mailCount') };
}
