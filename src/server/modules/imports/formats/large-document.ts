import { createHash, randomUUID } from 'node:crypto';
import { close, createReadStream, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { ErrorBody } from '../../../../core/contract/errors.js';
import { runWorker } from '../../../platform/run-worker.js';
import { Refusal } from '../../../refusal.js';
import { type Blocks, itemsIn } from '../blocks.js';
import type { Reading } from '../posting.js';
import { failure } from '../sources/download.js';
import { openTable, type Remap } from './table.js';

/** JSON and web pages are parsed whole. Up to this size that takes a moment. */
export const LARGE_DOCUMENT_BYTES = 2 * 1024 * 1024;
const MAX_HEAP_MB = 2048;
const LIMIT_MS = 300_000;
const KEPT_DOCUMENTS = 8;
const KEPT_MS = 900_000;

export interface DocumentTask {
  path: string;
  isPage: boolean;
  fd: number;
}

/** The blocks hold a table's rows, or else the postings of the `known` format. */
export interface ParsedDocument {
  blocks: Blocks;
  known?: Pick<Reading, 'format' | 'source' | 'warnings' | 'paging'> & { needsCompleting: boolean };
}

export type DocumentMessage = ParsedDocument | { refusal: ErrorBody };

/** By the hash of their content, as an upload, its previews and its import each come with a copy of their own. */
const kept = new Map<string, Promise<ParsedDocument>>();
/** A long import may still read a document that is no longer kept. */
const unread = new FinalizationRegistry((fd: number) => close(fd, () => undefined));
let lastInLine: Promise<unknown> = Promise.resolve();

async function parseInThread(path: string, isPage: boolean): Promise<ParsedDocument> {
  const blocksPath = join(tmpdir(), `farhire-import-${randomUUID()}`);
  const task: DocumentTask = { path, isPage, fd: openSync(blocksPath, 'wx+', 0o600) };
  try {
    // The open file stays usable, and a process that is killed leaves nothing behind.
    rmSync(blocksPath);
    const message = await runWorker<DocumentMessage>('large-document', task, LIMIT_MS, MAX_HEAP_MB);
    if ('refusal' in message) throw new Refusal(message.refusal.code, message.refusal.message);
    unread.register(message.blocks, task.fd);
    return message;
  } catch (error) {
    close(task.fd, () => undefined);
    if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw new Refusal('too_large', 'The file holds too much to be read at once. Split it.');
  }
}

async function parsedOnce(path: string, isPage: boolean): Promise<ParsedDocument> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  const key = hash.digest('hex');
  const earlier = kept.get(key);
  if (earlier) return earlier;

  // One at a time, so that memory does not grow with the number of people who import.
  const parsing = lastInLine.then(() => parseInThread(path, isPage));
  const forget = (): boolean => kept.delete(key);
  lastInLine = parsing.then(() => setTimeout(forget, KEPT_MS).unref(), forget);
  kept.set(key, parsing);
  for (const old of [...kept.keys()].slice(0, -KEPT_DOCUMENTS)) kept.delete(old);
  return parsing;
}

/** Opens JSON or a web page that would hold up the server. A thread parses it, and the jobs then come from the disk. */
export async function openLargeDocument(path: string, isPage: boolean, remap?: Remap): Promise<Reading> {
  const { blocks, known } = await parsedOnce(path, isPage);
  if (!known) return openTable({ format: 'json', rows: () => itemsIn(blocks) }, remap);
  const { needsCompleting, ...reading } = known;
  return {
    ...reading,
    postings: () => itemsIn(blocks),
    ...(needsCompleting && {
      completed: () => Promise.reject(failure("The list is too long for each job's own text to be fetched.")),
    }),
  };
}
