import type { ParsedInput } from '../../../../core/contract/route.js';
import { type Context, inTransaction } from '../../../context.js';
import { locked } from '../../../platform/database/locking.js';
import { Refusal } from '../../../refusal.js';
import { beginSetupChange, type Employer, saveStages, withStageIds } from '../../jobs/index.js';
import { awaitsMail, historiesOf } from '../history.js';
import { moveEach, type Place, quietly } from './moves.js';

/** The people of a removed stage go where the employer says, and are not written to. */
export function setStages(
  context: Context,
  employer: Employer,
  { id, moveTo = {}, ifVersion, ...sent }: ParsedInput<'setJobStages'>,
): Promise<void> {
  return inTransaction(context, async (tx) => {
    const before = await beginSetupChange(tx, employer, id, ifVersion);
    const job = { ...before, stages: withStageIds(sent.stages) };
    await saveStages(tx, id, job.stages);

    for (const removed of before.stages.filter((old) => !job.stages.some((stage) => stage.id === old.id))) {
      const inStage = tx.db
        .selectFrom('applications')
        .selectAll()
        .where('jobId', '=', id)
        .where('stageId', '=', removed.id)
        .where('withdrawnAt', 'is', null);
      const people = await locked(tx, inStage.orderBy('id')).execute();
      if (people.length === 0) continue;
      const target = moveTo[removed.id];
      const stage = job.stages.find((kept) => kept.id === target) ?? null;
      if (!stage && target !== 'new' && target !== 'shortlisted') {
        const problem = `“${removed.name}” still holds ${people.length === 1 ? '1 person' : `${people.length} people`}. Say where they go.`;
        throw new Refusal('conflict', problem, { [`moveTo.${removed.id}`]: problem });
      }
      const to: Place = { status: target === 'new' ? 'new' : 'shortlisted', stage };
      const histories = await historiesOf(
        tx,
        people.map((person) => person.id),
      );
      const moves = people.map((application) => {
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
  });
}
