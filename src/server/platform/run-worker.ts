import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packagePath } from '../package-root.js';

const USUAL_HEAP_MB = 256;

/** Starts `<name>.worker.ts`. The caller ends it. */
export function startWorker(name: string, workerData: unknown, heapMb: number = USUAL_HEAP_MB): Worker {
  return new Worker(packagePath(`dist/server/${name}.worker.js`), {
    workerData,
    resourceLimits: { maxOldGenerationSizeMb: heapMb },
  });
}

/** Runs a worker for its one message. It rejects where that fails or takes too long, so no input can hold up the server. */
export async function runWorker<Result>(
  name: string,
  workerData: unknown,
  limitMs: number,
  heapMb?: number,
): Promise<Result> {
  const worker = startWorker(name, workerData, heapMb);
  try {
    return (await once(worker, 'message', { signal: AbortSignal.timeout(limitMs) }))[0] as Result;
  } finally {
    await worker.terminate();
  }
}
