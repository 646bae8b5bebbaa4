import { read, write } from 'node:fs';
import { promisify } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { createPacer } from '../../platform/pacer.js';

const ITEMS_PER_BLOCK = 20;

/** A list that is too long for memory, in an open file. Threads share a file's number. */
export interface Blocks {
  fd: number;
  ends: number[];
}

export function blockWriter<Item>(fd: number): {
  add: (item: Item) => Promise<void> | undefined;
  end: () => Promise<Blocks>;
} {
  const ends: number[] = [];
  const block: Item[] = [];
  async function save(): Promise<void> {
    const [bytes, start] = [serialize(block.splice(0)), ends.at(-1) ?? 0];
    // A write that meets a full disk is short, and only the next one fails.
    for (let done = 0; done < bytes.length;)
      done += (await promisify(write)(fd, bytes, done, bytes.length - done, start + done)).bytesWritten;
    ends.push(start + bytes.length);
  }
  return {
    add: (item) => (block.push(item) === ITEMS_PER_BLOCK ? save() : undefined),
    end: () => save().then(() => ({ fd, ends })),
  };
}

export async function* itemsIn<Item>(blocks: Blocks): AsyncGenerator<Item> {
  const pace = createPacer();
  for (const [index, end] of blocks.ends.entries()) {
    const start = blocks.ends[index - 1] ?? 0;
    const { buffer } = await promisify(read)(
      blocks.fd,
      Buffer.allocUnsafe(end - start),
      0,
      end - start,
      start,
    );
    for (const item of deserialize(buffer) as Item[]) {
      yield item;
      await pace();
    }
  }
}
