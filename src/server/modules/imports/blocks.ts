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

/** `onSaved` is told where each block ends, so that another thread can read on behind the writer. */
export function blockWriter<Item>(
  fd: number,
  onSaved?: (end: number, allEnds: number[]) => void,
): {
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
    onSaved?.(start + bytes.length, ends);
  }
  return {
    add: (item) => (block.push(item) === ITEMS_PER_BLOCK ? save() : undefined),
    end: () => save().then(() => ({ fd, ends })),
  };
}

export async function* itemsIn<Item>({
  fd,
  ends,
}: {
  fd: number;
  ends: Iterable<number> | AsyncIterable<number>;
}): AsyncGenerator<Item> {
  const pace = createPacer();
  let start = 0;
  for await (const end of ends) {
    const { buffer } = await promisify(read)(fd, Buffer.allocUnsafe(end - start), 0, end - start, start);
    start = end;
    for (const item of deserialize(buffer) as Item[]) {
      yield item;
      await pace();
    }
  }
}
