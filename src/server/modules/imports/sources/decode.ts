import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';

const HEAD_BYTES = 64 * 1024;
/** Node 20 decodes this code page as Latin-1, which has control characters in these places. */
const WINDOWS_1252_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** A text file that can be read more than once, in whatever encoding it was saved. */
export interface TextFile {
  /** Its start, from which the format is told. */
  head: string;
  chunks: () => AsyncGenerator<string>;
  whole: () => Promise<string>;
  warnings: string[];
}

export async function headBytes(path: string): Promise<Buffer> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

function wideEncoding(head: Buffer): string | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  // Without a mark, the zero halves of its ASCII characters give it away.
  const start = [...head.subarray(0, 200)];
  const [even = 0, odd = 0] = [0, 1].map(
    (side) => start.filter((byte, index) => byte === 0 && index % 2 === side).length,
  );
  if (odd > start.length / 4 && even < odd / 4) return 'utf-16le';
  return even > start.length / 4 && odd < even / 4 ? 'utf-16be' : undefined;
}

async function* decoded(path: string, encoding: string, fatal = false): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal });
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    yield decoder.encoding === 'windows-1252'
      ? chunk
          .toString('latin1')
          .replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252_HIGH.charAt(byte.charCodeAt(0) - 0x80))
      : decoder.decode(chunk, { stream: true });
  }
  yield decoder.decode();
}

/** The whole file is judged, because its first accent may come late. */
function isUtf8(path: string): Promise<boolean> {
  return finished(Readable.from(decoded(path, 'utf-8', true)).resume()).then(
    () => true,
    () => false,
  );
}

async function utf8Fit(path: string): Promise<{ fitting: number; damaged: number }> {
  const fit = { fitting: 0, damaged: 0 };
  for await (const text of decoded(path, 'utf-8')) {
    for (const [character] of text.matchAll(/\P{ASCII}/gu))
      fit[character === '\uFFFD' ? 'damaged' : 'fitting']++;
  }
  return fit;
}

function declaredEncoding(head: Buffer): string | undefined {
  const label = /<(?:\?xml|meta)[^>]*(?:encoding|charset)=["']?([\w-]+)/i.exec(
    head.toString('latin1', 0, 2000),
  )?.[1];
  try {
    return label && !/^utf/i.test(label) ? new TextDecoder(label).encoding : undefined;
  } catch {
    return undefined;
  }
}

async function encodingOf(path: string, head: Buffer): Promise<{ encoding: string; warnings: string[] }> {
  const wide = wideEncoding(head);
  if (wide ?? (await isUtf8(path))) return { encoding: wide ?? 'utf-8', warnings: [] };
  // One bad byte doesn't make UTF-8 another encoding.
  const { fitting, damaged } = await utf8Fit(path);
  if (damaged > fitting) return { encoding: declaredEncoding(head) ?? 'windows-1252', warnings: [] };
  const warning = `The file has characters that were damaged when it was saved (${damaged}). They show as \uFFFD.`;
  return { encoding: 'utf-8', warnings: [warning] };
}

export async function openText(path: string, head: Buffer): Promise<TextFile> {
  const { encoding, warnings } = await encodingOf(path, head);
  const chunks = (): AsyncGenerator<string> => decoded(path, encoding);
  async function upTo(length: number): Promise<string> {
    let text = '';
    for await (const chunk of chunks()) if ((text += chunk).length >= length) break;
    return text;
  }
  return { head: await upTo(HEAD_BYTES), chunks, whole: () => upTo(Infinity), warnings };
}
