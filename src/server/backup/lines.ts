const NEWLINE = 0x0a;
/** Far above any row, and a bound on what a file without line ends can take. */
const MAX_LINE_BYTES = 64 * 2 ** 20;

/** Each line with its end. Unlike `readline`, it splits at nothing else and reads no further than it is asked. */
export async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let begun: Buffer[] = [];
  let begunBytes = 0;
  for await (let chunk of chunks) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...begun, chunk.subarray(0, end + 1)]);
      [begun, begunBytes, chunk] = [[], 0, chunk.subarray(end + 1)];
    }
    begun.push(chunk);
    if ((begunBytes += chunk.length) > MAX_LINE_BYTES) throw new RangeError('A line is too long');
  }
  if (begunBytes > 0) yield Buffer.concat(begun);
}
