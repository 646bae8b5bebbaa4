import { on } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { blockWriter, itemsIn } from './blocks.js';
import type { DraftingMessage, DraftingTask } from './drafting-thread.js';
import { type RowResult, rowResults } from './drafts.js';
import type { Reading } from './posting.js';
import { draftReader } from './read-ahead.js';

/** With this many blocks waiting, the caller has more than a batch to write. */
const SAFE_LEAD = 10;

const { reading, hints, choices, now, postingsFd, resultsFd, taken } = workerData as DraftingTask;
const caller = parentPort as MessagePort;
const tell = (message: DraftingMessage): void => caller.postMessage(message);

async function* postingEnds(): AsyncGenerator<number> {
  for await (const [end] of on(caller, 'message') as AsyncIterable<[DraftingMessage]>) {
    if (end === null) return;
    yield end;
  }
}

let saved = 0;
const writer = blockWriter<RowResult>(resultsFd, (end) => {
  saved++;
  tell(end);
});
const readAhead = draftReader();
const spooled: Reading = {
  ...reading,
  postings: () => [],
  spooled: () => itemsIn({ fd: postingsFd, ends: postingEnds() }),
};
for await (const result of rowResults(spooled, hints, choices, now)) {
  // Whichever thread has time to spare reads the text for the index.
  const hasTime = saved - Atomics.load(taken, 0) >= SAFE_LEAD;
  await writer.add('columns' in result && hasTime ? readAhead(result) : result);
}
await writer.end();
tell(null);
