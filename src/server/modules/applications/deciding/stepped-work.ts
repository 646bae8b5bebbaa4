import { setImmediate, setTimeout } from 'node:timers/promises';
import { type Context, inTransaction, timestamp } from '../../../context.js';
import { lockName } from '../../../platform/database/locking.js';
import { inBatches } from '../../../platform/grouping.js';
import { dropTask, enqueue, isQueued, type Task } from '../../../platform/outbox/task.js';
import { Refusal } from '../../../refusal.js';
import { viewerOf } from '../../companies/index.js';
import type { Employer } from '../../jobs/index.js';
import { WRITTEN_AT_ONCE } from '../history.js';

/** Long enough for the request to finish by itself, which it usually does. */
const TAKE_OVER_SECONDS = 60;
const WAIT_MS = 200;
/** A screen gives a request 15 seconds. */
const MAX_WAITS = 40;
/** Work that keeps failing must not hold up its company for days. */
const MAX_AWAITED_ATTEMPTS = 4;

export const UNDOING = 'finish-undoing';
export const EMPTYING_STAGES = 'finish-emptying-stages';
const KINDS = ['finish-answering', 'finish-moving', UNDOING, EMPTYING_STAGES] as const;

export interface OfDecision {
  employer: Employer;
  decisionId: string;
  /** Set where the work takes several steps. */
  begunAt?: string;
}

export interface SteppedWork<Order, Result> {
  task: Task<{ order: Order; ids: string[] }>;
  /**
   * `begin` names the applications. Where they are few, its transaction does it all. Resolves with each step's result.
   * It first waits for the company's other work in steps, unless it is `atOnce`, so that two never mix.
   */
  run: (
    context: Context,
    order: Order,
    begin: (tx: Context) => Promise<string[]>,
    options?: { atOnce: boolean },
  ) => Promise<Result[]>;
  /** Ends it after the step that is under way. */
  cancel: (tx: Context, decisionId: string) => Promise<unknown>;
}

function keyOf(kind: string, decisionId: string): string {
  return `${kind} ${decisionId}`;
}

export function isUnderWay(tx: Context, kind: string, decisionId: string): Promise<boolean> {
  return isQueued(tx, keyOf(kind, decisionId));
}

export async function isCompanyAtWork(
  tx: Context,
  companyId: string,
  kinds: readonly string[] = KINDS,
): Promise<boolean> {
  const task = tx.db
    .selectFrom('outbox')
    .select('id')
    .where('kind', 'in', kinds)
    .where('owner', '=', companyId)
    .where('failedAt', 'is', null)
    .where('attempts', '<', MAX_AWAITED_ATTEMPTS);
  return (await task.limit(1).executeTakeFirst()) !== undefined;
}

async function inTurn<Result>(
  context: Context,
  companyId: string,
  work: (tx: Context) => Promise<Result>,
): Promise<Result> {
  const busy = new Refusal(
    'conflict',
    'An earlier change to many applicants is still being made. Try again in a minute.',
  );
  for (let waits = 0; ; waits++) {
    try {
      return await inTransaction(context, async (tx) => {
        await lockName(tx, `steps ${companyId}`);
        // Thrown, as a commit would count the request as carried out.
        if (await isCompanyAtWork(tx, companyId)) throw busy;
        return work(tx);
      });
    } catch (error) {
      if (error !== busy || waits === MAX_WAITS) throw error;
      await setTimeout(WAIT_MS);
    }
  }
}

/**
 * Work on more applications than one short transaction can hold. It is whole all the same: a task that would do it all is queued
 * first, and taken back at the end. `step` must leave alone an application that it has already done.
 */
export function steppedWork<Order extends OfDecision, Result>(
  kind: (typeof KINDS)[number],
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
      // A stage that is gone is emptied in any case. Other work goes on with the rights that its author has now.
      const { companyId, isAdmin } =
        kind === EMPTYING_STAGES ? order.employer : await viewerOf(context, order.employer.userId);
      if (companyId === order.employer.companyId)
        await takeSteps(context, { ...order, employer: { ...order.employer, isAdmin } }, ids);
    },
  };
  const cancel: SteppedWork<Order, Result>['cancel'] = (tx, decisionId) =>
    dropTask(tx, keyOf(kind, decisionId));

  return {
    task,
    cancel,
    async run(context, given, begin, options) {
      const { userId, companyId, isAdmin } = given.employer;
      async function start(tx: Context): Promise<Result[] | { order: Order; ids: string[] }> {
        const ids = await begin(tx);
        if (ids.length <= WRITTEN_AT_ONCE) return ids.length > 0 ? [await step(tx, given, ids)] : [];
        const order = { ...given, employer: { userId, companyId, isAdmin }, begunAt: timestamp(tx) };
        const queuing = {
          uniqueKey: keyOf(kind, order.decisionId),
          owner: companyId,
          delaySeconds: TAKE_OVER_SECONDS,
        };
        await enqueue(tx, task, { order, ids }, queuing);
        return { order, ids };
      }
      const begun = await (options?.atOnce
        ? inTransaction(context, start)
        : inTurn(context, companyId, start));
      if (Array.isArray(begun)) return begun;
      const results = await takeSteps(context, begun.order, begun.ids);
      await cancel(context, given.decisionId);
      return results;
    },
  };
}
