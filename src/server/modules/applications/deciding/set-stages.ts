import { randomUUID } from 'node:crypto';
import type { ParsedInput } from '../../../../core/contract/route.js';
import type { Context } from '../../../context.js';
import { locked } from '../../../platform/database/locking.js';
import { Refusal } from '../../../refusal.js';
import {
  beginSetupChange,
  type Employer,
  holdStages,
  readStagedJobs,
  saveStages,
  withStageIds,
} from '../../jobs/index.js';
import { awaitsMail, historiesOf } from '../history.js';
import { moveEach, type Place, quietly } from './moves.js';
import { EMPTYING_STAGES, type OfDecision, steppedWork, type SteppedWork } from './stepped-work.js';

interface Removal extends OfDecision {
  jobId: string;
  /** By a removed stage's id: a stage, `shortlisted` or `new`. */
  moveTo: Record<string, string>;
}

async function moveOut(tx: Context, { jobId, moveTo }: Removal, ids: string[]): Promise<void> {
  await holdStages(tx, [jobId]);
  const job = (await readStagedJobs(tx, [jobId])).get(jobId);
  if (!job) return;
  const stageOf = (id?: string | null): Place['stage'] => job.stages.find((stage) => stage.id === id) ?? null;
  const named = tx.db
    .selectFrom('applications')
    .selectAll()
    .where('id', 'in', ids)
    .where('withdrawnAt', 'is', null);
  const people = (await locked(tx, named.orderBy('id')).execute()).filter(
    ({ stageId }) => stageId && stageId in moveTo && !stageOf(stageId),
  );
  const histories = await historiesOf(
    tx,
    people.map(({ id }) => id),
  );
  const moves = people.map((application) => {
    const target = moveTo[application.stageId ?? ''];
    const to: Place = { status: target === 'new' ? 'new' : 'shortlisted', stage: stageOf(target) };
    // A move that was about to be mailed gives way to this one, which then tells the candidate in its place.
    const latest = histories.get(application.id)?.at(-1);
    const waiting = latest &&
      awaitsMail(application, latest) && {
        message: latest.message,
        hasOwnMessage: latest.hasOwnMessage,
        isSilent: 0,
      };
    return { application, job, to, details: { ...quietly(null), ...waiting } };
  });
  await moveEach(tx, moves);
}

export const emptyingStages: SteppedWork<Removal, void> = steppedWork(EMPTYING_STAGES, moveOut);

/** The people of a removed stage go where the employer says, and are not written to. */
export async function setStages(
  context: Context,
  employer: Employer,
  { id, moveTo = {}, ifVersion, ...sent }: ParsedInput<'setJobStages'>,
): Promise<void> {
  await emptyingStages.run(context, { employer, decisionId: randomUUID(), jobId: id, moveTo }, async (tx) => {
    const before = await beginSetupChange(tx, employer, id, ifVersion);
    const stages = withStageIds(sent.stages);
    await saveStages(tx, id, stages);

    const keptIds = stages.map((stage) => stage.id);
    const ids: string[][] = [];
    for (const removed of before.stages.filter((old) => !keptIds.includes(old.id))) {
      const people = await tx.db
        .selectFrom('applications')
        .select('id')
        .where('jobId', '=', id)
        .where('stageId', '=', removed.id)
        .where('withdrawnAt', 'is', null)
        .execute();
      if (people.length > 0 && ![...keptIds, 'new', 'shortlisted'].includes(moveTo[removed.id] ?? '')) {
        const problem = `“${removed.name}” still holds ${people.length === 1 ? '1 person' : `${people.length} people`}. Say where they go.`;
        throw new Refusal('conflict', problem, { [`moveTo.${removed.id}`]: problem });
      }
      ids.push(people.map((person) => person.id));
    }
    return ids.flat();
  });
}
