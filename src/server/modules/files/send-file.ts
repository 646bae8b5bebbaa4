import type { Readable } from 'node:stream';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import type { Context } from '../../context.js';
import type { FileRow } from './tables.js';

/** Sets the headers that keep a file from running as a page, and returns its bytes. */
export async function sendFile(context: Context, response: FastifyReply, file: FileRow): Promise<Readable> {
  const content = await context.files.read(file.id);
  response.headers({
    'Content-Type': file.contentType,
    'Content-Length': file.size,
    'Content-Disposition': contentDisposition(file.name, {
      type: file.purpose === 'image' ? 'inline' : 'attachment',
      fallback: file.name.replace(/[^ -~]|[/\\]/g, '_'),
    }),
    'Content-Security-Policy': "default-src 'none'; sandbox",
  });
  return content;
}
