import { parentPort, workerData } from 'node:worker_threads';
import { JSONParser, TokenType } from '@streamparser/json';
import { Refusal } from '../../../refusal.js';
import { type Blocks, blockWriter } from '../blocks.js';
import { openText, type TextFile } from '../sources/decode.js';
import { openPage } from './json-ld.js';
import { jobsInJson } from './json.js';
import type { DocumentMessage, DocumentTask, ParsedDocument } from './large-document.js';
import { isObject, MAX_VALUES, parseJson, tooManyValues } from './loose-json.js';
import { openTable } from './table.js';

const OPENERS = [TokenType.LEFT_BRACE, TokenType.LEFT_BRACKET];
const CLOSERS = [TokenType.RIGHT_BRACE, TokenType.RIGHT_BRACKET];
/** The streaming parser takes hundreds of bytes for each level. */
const MAX_STREAMED_DEPTH = 200;

const { path, isPage, fd } = workerData as DocumentTask;

/** Never holds the text beside its values, which halves the memory. Returns undefined for what is no clean JSON. */
async function streamedValue(file: TextFile): Promise<unknown> {
  const parser = new JSONParser({ stringBufferSize: 64 * 1024, separator: '', paths: ['$'] });
  const documents: unknown[] = [];
  let [values, depth] = [0, 0];
  parser.onValue = ({ value }) => void documents.push(value);
  parser.onToken = ({ token }) => {
    const opens = OPENERS.includes(token);
    if ((opens || token === TokenType.COMMA) && ++values > MAX_VALUES) throw tooManyValues();
    depth += Number(opens) - Number(CLOSERS.includes(token));
    if (depth > MAX_STREAMED_DEPTH) throw new RangeError('The JSON is nested too deeply to be streamed.');
  };
  try {
    for await (const chunk of file.chunks()) parser.write(chunk);
    parser.end();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return undefined;
  }
  if (documents.length === 1) return documents[0];
  return documents.every(isObject) ? documents : undefined;
}

async function written<Item>(items: AsyncIterable<Item> | Iterable<Item>): Promise<Blocks> {
  const writer = blockWriter<Item>(fd);
  for await (const item of items) await writer.add(item);
  return writer.end();
}

async function parsed(): Promise<ParsedDocument> {
  const file = await openText(path);
  const jobs = isPage
    ? await openPage(file)
    : await jobsInJson((await streamedValue(file)) ?? (await parseJson(await file.whole())));
  if ('rows' in jobs) {
    // This refuses too many columns before every row is made that wide.
    await openTable(jobs);
    return { blocks: await written(jobs.rows()) };
  }
  const { format, source, warnings, paging, completed } = jobs;
  return {
    blocks: await written(jobs.postings()),
    known: { format, source, warnings, paging, needsCompleting: completed !== undefined },
  };
}

parentPort?.postMessage(
  await parsed().catch((error: unknown): DocumentMessage => {
    if (error instanceof Refusal) return { refusal: error.body };
    throw error;
  }),
);
