import { on } from 'node:events';
import type { ImportChoices } from '../../../core/contract/schemas/imports.js';
import { startWorker } from '../../platform/run-worker.js';
import { type Blocks, itemsIn } from './blocks.js';
import type { RowResult } from './drafts.js';
import type { Reading } from './posting.js';
import type { Survey } from './survey.js';

const MAX_HEAP_MB = 1024;

export interface DraftingTask {
  reading: Pick<Reading, 'format' | 'source' | 'isExport' | 'columns'>;
  postings: Blocks;
  survey: Survey;
  choices: ImportChoices;
  now: Date;
  /** The empty file that takes the results. */
  fd: number;
  /** Shared between the threads: how many blocks of results the caller has taken. */
  taken: Int32Array;
}

/** Where the latest block of results ends, or null after the last. */
export type DraftingMessage = number | null;

/** Works out the rows' results in a thread, once, while the caller takes those that are ready. */
export function startDrafting(given: Omit<DraftingTask, 'taken'>): {
  results: () => AsyncIterable<RowResult>;
  stop: () => Promise<unknown>;
} {
  const task: DraftingTask = { ...given, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const worker = startWorker('drafting', task, MAX_HEAP_MB);
  const messages = on(worker, 'message');
  const heard: Promise<DraftingMessage>[] = [];

  async function* ends(): AsyncGenerator<number> {
    for (let index = 0; ; index++) {
      Atomics.store(task.taken, 0, index);
      const end = await (heard[index] ??= messages
        .next()
        .then(({ value }) => (value as [DraftingMessage])[0]));
      if (end === null) return;
      yield end;
    }
  }
  return { results: () => itemsIn({ fd: task.fd, ends: ends() }), stop: () => worker.terminate() };
}
