import { randomUUID } from 'node:crypto';
import type { ParsedInput } from '../../../../core/contract/route.js';
import type { Applicant, Decision } from '../../../../core/contract/schemas/applications.js';
import type { ApplicationStatus } from '../../../../core/contract/vocabulary.js';
import { fillTemplate, isNewsTo } from '../../../../core/domain/decisions.js';
import { type Context, inTransaction } from '../../../context.js';
import { locked } from '../../../platform/database/locking.js';
import { unindexed } from '../../../platform/database/unindexed.js';
import { invalid, notFound, Refusal } from '../../../refusal.js';
import {
  type Employer,
  holdStages,
  readOwnSummary,
  readStagedJobs,
  setJobStatus,
  type StagedJob,
} from '../../jobs/index.js';
import { allowWritingTo } from '../adding/first-contact.js';
import { WRITTEN_AT_ONCE } from '../history.js';
import { IS_UNDECIDED, undecidedIds } from '../promise/closing.js';
import { companyView } from '../reviewing/company-views.js';
import { lockOwnApplicant } from '../reviewing/reviews.js';
import type { ApplicationRow } from '../tables.js';
import { readTemplates } from './message-templates.js';
import { lockToMove, managedAmong, type Move, moveEach, type Place, placeOf } from './moves.js';
import { type OfDecision, steppedWork, type SteppedWork } from './stepped-work.js';

interface Wording {
  /** Left out, it is the company's template for that status. */
  message?: string;
  reason?: string;
  isSilent?: boolean;
}

type Counts = Omit<Decision, 'id'>;

interface Order extends Wording {
  /** Null leaves the applicant where they are. */
  placeFor: (application: ApplicationRow, job: StagedJob) => Place | null;
  /** Tells only those who know of their application. */
  sparesUnaware?: boolean;
  decisionId: string;
}

type PlannedMove = Move & { isMailed: boolean };

function toStatus(status: ApplicationStatus): Order['placeFor'] {
  return (application, job) => (application.status === status ? null : placeOf(status, job));
}

async function planMoves(
  tx: Context,
  employer: Employer,
  applications: ApplicationRow[],
  { placeFor, message, reason, decisionId, ...order }: Order,
): Promise<PlannedMove[]> {
  if (applications.length === 0) return [];
  const templates = await readTemplates(tx, employer.companyId);
  const jobs = await readStagedJobs(
    tx,
    applications.map(({ jobId }) => jobId),
  );
  return applications.flatMap((application) => {
    const job = jobs.get(application.jobId);
    const to = job && !application.withdrawnAt && placeFor(application, job);
    if (!to) return [];
    const isSilent = order.isSilent || (order.sparesUnaware && !application.isAware);
    // The shortlist's template is for reaching it, and would be odd at every further stage.
    const isFurther = to.status === 'shortlisted' && application.toldStatus === 'shortlisted' && to.stage;
    const template = message ?? (isSilent || isFurther ? undefined : templates[to.status]);
    const values = { firstName: application.firstName, job: job.title, company: job.companyName };
    const isMailed = !isSilent && isNewsTo(application, to.status, Boolean(message), to.stage?.id);
    const details = {
      actorId: employer.userId,
      decisionId,
      message: template ? fillTemplate(template, values) : null,
      hasOwnMessage: message ? 1 : 0,
      isSilent: isSilent ? 1 : 0,
    };
    return { application, job, to, details, reason, isMailed };
  });
}

async function makeMoves(tx: Context, moves: PlannedMove[]): Promise<Counts> {
  await moveEach(tx, moves);
  return { count: moves.length, mailCount: moves.filter(({ isMailed }) => isMailed).length };
}

function decisionOf(id: string, steps: Counts[]): Decision {
  const total = (of: keyof Counts): number => steps.reduce((sum, step) => sum + step[of], 0);
  return { id, count: total('count'), mailCount: total('mailCount') };
}

/** Leaves out those whom the decision has moved already, and those moved since it began, as that is the later word. */
async function untouched(
  tx: Context,
  { decisionId, begunAt }: OfDecision,
  lockedRows: ApplicationRow[],
): Promise<ApplicationRow[]> {
  if (!begunAt || lockedRows.length === 0) return lockedRows;
  // Asked apart from the locking, which on PostgreSQL would not see a move that it had waited for.
  const events = await tx.db
    .selectFrom('applicationEvents')
    .select('applicationId')
    .where(
      'applicationId',
      'in',
      lockedRows.map(({ id }) => id),
    )
    .where((eb) => unindexed(eb('decisionId', '=', decisionId).or('createdAt', '>', begunAt)))
    .execute();
  const moved = new Set(events.map(({ applicationId }) => applicationId));
  return lockedRows.filter(({ id }) => !moved.has(id));
}

/** Where ticked applicants are to go, in a form that a task can carry. */
type Target = { status: ApplicationStatus } | { stageId: string };

interface MoveOfTicked extends OfDecision, Wording {
  target: Target;
}

function orderOf({ target, ...order }: MoveOfTicked): Order {
  if ('status' in target) return { ...order, placeFor: toStatus(target.status) };
  const { stageId } = target;
  const placeFor: Order['placeFor'] = (application, job) => {
    const stage = job.stages.find(({ id }) => id === stageId);
    // Someone who was moved here in silence can still be told so.
    const isUntold =
      !order.isSilent &&
      application.toldStageId !== stageId &&
      isNewsTo(application, 'shortlisted', Boolean(order.message), stageId);
    return stage && (application.stageId !== stageId || isUntold) ? { status: 'shortlisted', stage } : null;
  };
  return { ...order, placeFor };
}

export const moving: SteppedWork<MoveOfTicked, Counts> = steppedWork(
  'finish-moving',
  async (tx, order: MoveOfTicked, ids) => {
    const applications = await untouched(tx, order, await lockToMove(tx, order.employer, ids));
    return makeMoves(tx, await planMoves(tx, order.employer, applications, orderOf(order)));
  },
);

/** Raises whatever could refuse the move, so that it is all or none across its steps. Returns the ids, in the order of locks. */
async function checkMove(tx: Context, order: MoveOfTicked, ids: string[]): Promise<string[]> {
  const { employer, target } = order;
  const own = managedAmong(tx, employer, ids);
  await holdStages(tx, own.select('jobId'));
  // Locked before the limit's counter is, as by everything else that writes to a candidate.
  const found = await locked(
    tx,
    own.select(['id', 'jobId', 'withdrawnAt', 'isAware']).orderBy('id'),
  ).execute();
  if (found.length !== new Set(ids).size) throw notFound('application');

  if ('stageId' in target) {
    const jobs = await readStagedJobs(
      tx,
      found.flatMap(({ jobId, withdrawnAt }) => (withdrawnAt ? [] : jobId)),
    );
    for (const { title, stages } of jobs.values())
      if (!stages.some(({ id }) => id === target.stageId))
        throw new Refusal('not_found', `${title} has no such stage. It may have been removed.`);
  }
  if (!order.isSilent && found.some(({ isAware }) => !isAware)) {
    const unaware = await own.selectAll().where('isAware', '=', 0).execute();
    for (const { application, isMailed } of await planMoves(tx, employer, unaware, orderOf(order)))
      if (isMailed) await allowWritingTo(tx, application);
  }
  return found.map(({ id }) => id);
}

async function moveTicked(
  context: Context,
  employer: Employer,
  ids: string[],
  target: Target,
  wording: Wording,
): Promise<Decision> {
  const order = { ...wording, target, employer, decisionId: randomUUID() };
  // Work that is under way leaves alone whoever a single transaction has moved since.
  const steps = await moving.run(context, order, (tx) => checkMove(tx, order, ids), {
    atOnce: ids.length <= WRITTEN_AT_ONCE,
  });
  return decisionOf(order.decisionId, steps);
}

export function moveApplicant(
  context: Context,
  employer: Employer,
  id: string,
  status: ApplicationStatus,
): Promise<Applicant> {
  return inTransaction(context, async (tx) => {
    await moveTicked(tx, employer, [id], { status }, {});
    return companyView(tx, employer, await lockOwnApplicant(tx, employer, id));
  });
}

export function decide(
  context: Context,
  employer: Employer,
  { ids, status, ...order }: ParsedInput<'decideApplicants'>,
): Promise<Decision> {
  return moveTicked(context, employer, ids, { status }, order);
}

export function moveToStage(
  context: Context,
  employer: Employer,
  { ids, stageId, message, tell = Boolean(message) }: ParsedInput<'moveApplicants'>,
): Promise<Decision> {
  if (message && !tell) throw invalid({ message: 'A message is sent only where the candidate is told.' });
  return moveTicked(context, employer, ids, { stageId }, { message, isSilent: !tell });
}

type AnswerToAll = OfDecision & Wording;

export const answering: SteppedWork<AnswerToAll, Counts> = steppedWork(
  'finish-answering',
  async (tx, order: AnswerToAll, ids) => {
    const { employer } = order;
    const waiting = await untouched(tx, order, await lockToMove(tx, employer, ids, IS_UNDECIDED));
    // A message to all is for those who wait for one, and must not be the first that someone hears of the job.
    const moves = await planMoves(tx, employer, waiting, {
      ...order,
      placeFor: toStatus('rejected'),
      sparesUnaware: true,
    });
    return makeMoves(tx, moves);
  },
);

export async function answerAll(
  context: Context,
  employer: Employer,
  { jobId, deactivate, ...order }: ParsedInput<'answerAllApplicants'>,
): Promise<Decision> {
  const decisionId = randomUUID();
  const steps = await answering.run(context, { ...order, employer, decisionId }, async (tx) => {
    await readOwnSummary(tx, employer, jobId);
    // The job closes first, so that nobody applies between the two and goes unanswered.
    if (deactivate) await setJobStatus(tx, employer, jobId, 'inactive');
    return undecidedIds(tx, jobId);
  });
  return decisionOf(decisionId, steps);
}
