import type { Readable } from 'node:stream';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import type { Context } from '../../context.js';
import type { ByteRange } from '../../platform/files/file-store.js';
import type { FileRow } from './tables.js';

/** Sets the headers that keep a file from running as a page, and returns its bytes. */
export async function sendFile(
  context: Context,
  response: FastifyReply,
  file: FileRow,
  range?: ByteRange,
): Promise<Readable> {
  const content = await context.files.read(file.id, range);
  if (range) response.status(206).header('Content-Range', `bytes ${range.start}-${range.end}/${file.size}`);
  response.headers({
    'Content-Type': file.contentType,
    'Content-Length': range ? range.end - range.start + 1 : file.size,
    'Content-Disposition': contentDisposition(file.name, {
      type: file.purpose === 'resume' ? 'attachment' : 'inline',
      fallback: file.name.replace(/[^ -~]|[/\\]/g, '_'),
    }),
    'Content-Security-Policy': "default-src 'none'; sandbox",
  });
  return content;
}
