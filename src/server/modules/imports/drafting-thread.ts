import { on } from 'node:events';
import type { ImportChoices } from '../../../core/contract/schemas/imports.js';
import { startWorker } from '../../platform/run-worker.js';
import { itemsIn } from './blocks.js';
import type { RowResult } from './drafts.js';
import type { Reading } from './posting.js';
import type { FileHints } from './survey.js';

const MAX_HEAP_MB = 1024;

export interface DraftingTask {
  reading: Pick<Reading, 'format' | 'source' | 'isExport' | 'columns'>;
  hints: FileHints;
  choices: ImportChoices;
  now: Date;
  /** The file with the rows, which may still be growing. */
  postingsFd: number;
  /** The file that takes the results. */
  resultsFd: number;
  /** Shared between the threads: how many blocks of results the caller has taken. */
  taken: Int32Array;
}

/** Where the next block ends, or null after the last. The thread is told so of rows, and tells so of results. */
export type DraftingMessage = number | null;

export interface Drafting {
  hints: FileHints;
  /** Takes the ends of all blocks of rows that are saved so far, and at last a null behind them. */
  offer: (ends: DraftingMessage[]) => void;
  results: () => AsyncIterable<RowResult>;
  stop: () => Promise<unknown>;
}

/** Works out the rows' results in a thread, once, while the caller saves more rows or takes the results that are ready. */
export function startDrafting(given: Omit<DraftingTask, 'taken'>): Drafting {
  const task: DraftingTask = { ...given, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const worker = startWorker('drafting', task, MAX_HEAP_MB);
  const messages = on(worker, 'message');
  const heard: Promise<DraftingMessage>[] = [];
  let offered = 0;

  async function* resultEnds(): AsyncGenerator<number> {
    for (let index = 0; ; index++) {
      Atomics.store(task.taken, 0, index);
      const end = await (heard[index] ??= messages
        .next()
        .then(({ value }) => (value as [DraftingMessage])[0]));
      if (end === null) return;
      yield end;
    }
  }
  return {
    hints: task.hints,
    offer(ends) {
      while (offered < ends.length) worker.postMessage(ends[offered++]);
    },
    results: () => itemsIn({ fd: task.resultsFd, ends: resultEnds() }),
    stop: () => worker.terminate(),
  };
}
