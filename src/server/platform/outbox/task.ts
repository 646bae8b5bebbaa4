import { randomUUID } from 'node:crypto';
import { type Context, timestamp } from '../../context.js';
import { pinned } from '../database/locking.js';

/** Work that follows a write. It runs at least once, so running it twice must do no harm. */
export interface Task<Payload = never> {
  /** Stored in the outbox, so it never changes once released. */
  kind: string;
  /** `id` is the same at every attempt. */
  run: (context: Context, payload: Payload, id: string) => Promise<void>;
  /** Makes it recur, with a null payload, in one process at a time. */
  everySeconds?: number;
  /** How many rows of this kind a process runs at once. The default is two, whoever owns them. */
  lanes?: { inAll: number; perOwner: number };
}

/** Thrown by a task when trying again would not help. */
export class PermanentFailure extends Error {}

export interface QueueOptions {
  delaySeconds?: number;
  /** While a task with this key waits, no second one is queued. */
  uniqueKey?: string;
  /** Whose work this is, such as a company's id. Owners take turns, so nobody waits behind another's backlog. */
  owner?: string;
}

/** Call it in the transaction of the write, so that both happen or neither does. */
export function enqueue<Payload>(
  context: Context,
  task: Task<Payload>,
  payload: Payload,
  options?: QueueOptions,
): Promise<void> {
  return enqueueEach(context, task, [payload], options);
}

export async function enqueueEach<Payload>(
  context: Context,
  task: Task<Payload>,
  payloads: Payload[],
  { delaySeconds = 0, uniqueKey, owner = '' }: QueueOptions = {},
): Promise<void> {
  if (payloads.length === 0) return;
  const [runAt, createdAt] = [timestamp(context, delaySeconds), timestamp(context)];
  const row = { kind: task.kind, uniqueKey, owner, attempts: 0, runAt, createdAt };
  await context.db
    .insertInto('outbox')
    .values(payloads.map((payload) => ({ ...row, id: randomUUID(), payload: JSON.stringify(payload) })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  context.afterCommit(() => context.events.publish('outbox.queued', {}));
}

/** Says whether a task with this key waits or runs. In a transaction it then stays until the end. */
export async function isQueued(context: Context, uniqueKey: string): Promise<boolean> {
  const task = context.db.selectFrom('outbox').select('id').where('uniqueKey', '=', uniqueKey);
  return (await pinned(context, task).executeTakeFirst()) !== undefined;
}

/** Takes back the task with this key, and says whether that was before its first attempt. */
export async function dequeue(context: Context, uniqueKey: string): Promise<boolean> {
  const { numDeletedRows } = await context.db
    .deleteFrom('outbox')
    .where((eb) => eb.and({ uniqueKey, attempts: 0 }))
    .executeTakeFirst();
  return numDeletedRows > 0;
}

/** Takes back the task with this key, even where it has begun. */
export async function dropTask(context: Context, uniqueKey: string): Promise<void> {
  await context.db.deleteFrom('outbox').where('uniqueKey', '=', uniqueKey).execute();
}
