import { setImmediate } from 'node:timers/promises';
import { type Context, inTransaction } from '../../../context.js';
import { inBatches } from '../../../platform/grouping.js';
import { dropTask, enqueue, isQueued, type Task } from '../../../platform/outbox/task.js';
import { viewerOf } from '../../companies/index.js';
import type { Employer } from '../../jobs/index.js';
import { WRITTEN_AT_ONCE } from '../history.js';

/** Long enough for the request to finish by itself, which it usually does. */
const TAKE_OVER_SECONDS = 60;

export const UNDOING = 'finish-undoing';

interface Named {
  decisionId: string;
  /** Without one, the work is finished whatever becomes of its author. */
  employer?: Employer;
}

export type OfDecision = Required<Named>;

export interface SteppedWork<Order, Result> {
  task: Task<{ order: Order; ids: string[] }>;
  /** `begin` names the applications. Where they are few, its transaction does it all. Resolves with each step's result. */
  run: (context: Context, order: Order, begin: (tx: Context) => Promise<string[]>) => Promise<Result[]>;
  /** Ends it after the step that is under way. */
  cancel: (tx: Context, decisionId: string) => Promise<unknown>;
}

function keyOf(kind: string, decisionId: string): string {
  return `${kind} ${decisionId}`;
}

export function isUnderWay(tx: Context, kind: string, decisionId: string): Promise<boolean> {
  return isQueued(tx, keyOf(kind, decisionId));
}

/**
 * Work on more applications than one short transaction can hold. It is whole all the same: a task that would do it all is queued
 * first, and taken back at the end. `step` must leave alone an application that it has already done.
 */
export function steppedWork<Order extends Named, Result>(
  kind: string,
  step: (tx: Context, order: Order, ids: string[]) => Promise<Result>,
): SteppedWork<Order, Result> {
  async function takeSteps(context: Context, order: Order, ids: string[]): Promise<Result[]> {
    const results: Result[] = [];
    for (const batch of inBatches(ids, WRITTEN_AT_ONCE)) {
      await setImmediate();
      await inTransaction(context, async (tx) => {
        if (await isUnderWay(tx, kind, order.decisionId)) results.push(await step(tx, order, batch));
      });
    }
    return results;
  }

  const task: SteppedWork<Order, Result>['task'] = {
    kind,
    async run(context, { order, ids }) {
      if (!order.employer) return void (await takeSteps(context, order, ids));
      // It goes on with the rights that its author has now.
      const { companyId, isAdmin } = await viewerOf(context, order.employer.userId);
      if (companyId === order.employer.companyId)
        await takeSteps(context, { ...order, employer: { ...order.employer, isAdmin } }, ids);
    },
  };
  const cancel: SteppedWork<Order, Result>['cancel'] = (tx, decisionId) =>
    dropTask(tx, keyOf(kind, decisionId));

  return {
    task,
    cancel,
    async run(context, order, begin) {
      const begun = await inTransaction(context, async (tx) => {
        const ids = await begin(tx);
        if (ids.length <= WRITTEN_AT_ONCE) return ids.length > 0 ? [await step(tx, order, ids)] : [];
        const options = { uniqueKey: keyOf(kind, order.decisionId), delaySeconds: TAKE_OVER_SECONDS };
        await enqueue(tx, task, { order, ids }, options);
        return { ids };
      });
      if (Array.isArray(begun)) return begun;
      const results = await takeSteps(context, order, begun.ids);
      await cancel(context, order.decisionId);
      return results;
    },
  };
}
