import type { Context } from '../../context.js';
import { attempt, claimNext } from './attempt.js';
import { enqueue, type Task } from './task.js';

const POLL_MS = 1000;
const LANES_PER_POOL = 4;

export interface OutboxWorker {
  /** Resolves once nothing is due or under way. */
  drain: () => Promise<void>;
  /** Finishes what is under way and takes nothing new. */
  stop: () => Promise<void>;
}

interface Pool {
  tasks: Map<string, Task>;
  lanes: Set<Promise<void>>;
}

export async function startOutboxWorker(context: Context, tasks: readonly Task[]): Promise<OutboxWorker> {
  // Slow work has lanes of its own, so that a receiver that hangs can't hold up a sign-in code.
  const pools = [tasks.filter(({ isSlow }) => isSlow), tasks.filter(({ isSlow }) => !isSlow)].map(
    (own): Pool => ({ tasks: new Map(own.map((task) => [task.kind, task])), lanes: new Set() }),
  );
  let isStopped = false;

  async function work(pool: Pool): Promise<void> {
    while (!isStopped) {
      const row = await claimNext(context, [...pool.tasks.keys()]);
      const task = row && pool.tasks.get(row.kind);
      if (!task) return;
      addLane(pool);
      await attempt(context, task, row);
    }
  }

  function addLane(pool: Pool): void {
    if (isStopped || pool.lanes.size >= LANES_PER_POOL) return;
    const lane = work(pool)
      .catch((error: unknown) => context.log.warn({ err: error }, 'The outbox cannot be read'))
      .finally(() => pool.lanes.delete(lane));
    pool.lanes.add(lane);
  }

  const wake = (): void => pools.forEach(addLane);

  async function settle(): Promise<void> {
    while (pools.some(({ lanes }) => lanes.size > 0))
      await Promise.all(pools.flatMap(({ lanes }) => [...lanes]));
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
