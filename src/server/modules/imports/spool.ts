import { open, rm } from 'node:fs/promises';
import { type Blocks, blockWriter, itemsIn } from './blocks.js';
import type { Reading, StatedPosting } from './posting.js';
import { statedPostings } from './survey.js';

/**
 * An import goes through its rows up to four times. This lends `work` a reading that parses its file only in the first
 * whole pass, and keeps the rows at `path` for the others. One pass must end before the next begins.
 */
export async function withSpool<Result>(
  reading: Reading,
  path: string,
  work: (reading: Reading) => Promise<Result>,
): Promise<Result> {
  const file = await open(path, 'wx+', 0o600);
  let recorded: Blocks | undefined;

  async function* record(): AsyncGenerator<StatedPosting> {
    const writer = blockWriter<StatedPosting>(file.fd);
    for await (const stated of statedPostings(reading)) {
      await writer.add(stated);
      yield stated;
    }
    recorded = await writer.end();
  }

  try {
    // The open file stays usable, and a process that is killed leaves nothing behind.
    await rm(path);
    return await work({
      ...reading,
      spooled: () => (recorded ? itemsIn<StatedPosting>(recorded) : record()),
    });
  } finally {
    await file.close();
  }
}
