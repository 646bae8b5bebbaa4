import type { Context } from '../../context.js';
import { attempt, claimNext } from './attempt.js';
import { enqueue, type Task } from './task.js';

const POLL_MS = 1000;
/** Several at once, so that one slow receiver doesn't hold up a sign-in code. */
const CONCURRENCY = 4;

export interface OutboxWorker {
  /** Resolves once nothing is due or under way. */
  drain: () => Promise<void>;
  /** Finishes what is under way and takes nothing new. */
  stop: () => Promise<void>;
}

export async function startOutboxWorker(context: Context, tasks: readonly Task[]): Promise<OutboxWorker> {
  const byKind = new Map(tasks.map((task) => [task.kind, task]));
  const lanes = new Set<Promise<void>>();
  let isStopped = false;

  async function work(): Promise<void> {
    while (!isStopped) {
      const row = await claimNext(context, [...byKind.keys()]);
      const task = row && byKind.get(row.kind);
      if (!task) return;
      wake();
      await attempt(context, task, row);
    }
  }

  function wake(): void {
    if (isStopped || lanes.size >= CONCURRENCY) return;
    const lane = work()
      .catch((error: unknown) => context.log.warn({ err: error }, 'The outbox cannot be read'))
      .finally(() => lanes.delete(lane));
    lanes.add(lane);
  }

  async function settle(): Promise<void> {
    while (lanes.size > 0) await Promise.all(lanes);
  }

  for (const task of tasks.filter(({ everySeconds }) => everySeconds)) {
    await enqueue(context, task, null as never, { uniqueKey: task.kind });
  }
  const unsubscribe = context.events.subscribe('outbox.queued', wake);
  const polling = setInterval(wake, POLL_MS);

  return {
    async drain() {
      await settle();
      wake();
      await settle();
    },
    async stop() {
      isStopped = true;
      clearInterval(polling);
      unsubscribe();
      await settle();
    },
  };
}
