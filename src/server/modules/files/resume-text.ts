import { buffer } from 'node:stream/consumers';
import { Worker } from 'node:worker_threads';
import type { Context } from '../../context.js';
import { packagePath } from '../../package-root.js';
import { decodeText } from './file-kinds.js';
import type { FileRow } from './tables.js';

const MAX_TEXT_LENGTH = 200_000;
const TIME_LIMIT_MS = 20_000;
const MAX_HEAP_MB = 256;
const MAX_GROWTH_BYTES = 512 * 1024 * 1024;

/** One document at a time, so that many uploads cannot add up to all the memory. */
let turn: Promise<unknown> = Promise.resolve();

function readInWorker(bytes: Buffer, contentType: string): Promise<string> {
  const worker = new Worker(packagePath('dist/server/resume-text.worker.js'), {
    workerData: { bytes, contentType },
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
    execArgv: [],
  });
  const [deadline, maxMemory] = [Date.now() + TIME_LIMIT_MS, process.memoryUsage.rss() + MAX_GROWTH_BYTES];
  // The heap's limit doesn't count the buffers into which a PDF's streams are unpacked.
  const watch = setInterval(() => {
    if (Date.now() > deadline || process.memoryUsage.rss() > maxMemory) void worker.terminate();
  }, 100);
  return new Promise<string>((resolve, reject) => {
    worker.once('message', resolve).on('error', reject);
    worker.once('exit', () => reject(new Error('The document took too much time or memory')));
  }).finally(() => {
    clearInterval(watch);
    return worker.terminate();
  });
}

async function rawText(context: Context, { id, contentType }: FileRow): Promise<string> {
  const readBytes = async (): Promise<Buffer> => buffer(await context.files.read(id));
  if (contentType === 'text/plain') return decodeText(await readBytes());
  const reading = turn.then(async () =>
    readInWorker(await readBytes(), contentType).catch((error: NodeJS.ErrnoException) => {
      // A missing worker is our fault and not the file's.
      if (error.code?.endsWith('MODULE_NOT_FOUND')) throw error;
      context.log.info({ fileId: id, reason: error.message }, 'A résumé cannot be read');
      return '';
    }),
  );
  turn = reading.catch(() => undefined);
  return reading;
}

/** A résumé's text, fit to be stored. It is empty for a scan, and for a damaged or locked file. */
export async function extractResumeText(
  context: Context,
  file: FileRow,
  maxLength: number = MAX_TEXT_LENGTH,
): Promise<string> {
  return (await rawText(context, file))
    .slice(0, maxLength)
    .replace(/\r\n?|\f/g, '\n')
    .replace(/[^\P{Cc}\t\n]|\p{Surrogate}/gu, '')
    .trim();
}
