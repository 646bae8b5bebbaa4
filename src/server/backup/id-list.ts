import { createReadStream } from 'node:fs';
import type { Context } from '../context.js';
import { NO_LIMIT, withScratchFile } from '../platform/files/scratch.js';
import { linesOf } from './lines.js';

/** Takes all the ids at once, and lends them to `work` from the disk: there may be millions. */
export function withIdList<Result>(
  context: Pick<Context, 'config'>,
  rows: AsyncIterable<{ id: string }>,
  work: (ids: AsyncIterable<string>, count: number) => Promise<Result>,
): Promise<Result> {
  let count = 0;
  async function* lines(): AsyncGenerator<Buffer> {
    for await (const { id } of rows) {
      count += 1;
      yield Buffer.from(`${id}\n`);
    }
  }
  async function* ids(path: string): AsyncGenerator<string> {
    for await (const line of linesOf(createReadStream(path))) yield line.toString().trimEnd();
  }
  return withScratchFile(context, lines(), NO_LIMIT, ({ path }) => work(ids(path), count));
}
