import type { Readable } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import { invalid } from '../refusal.js';

export interface ReceivedFile {
  name: string;
  content: Readable;
}

/** Hands the first file of a multipart body to `work`, which holds it to a size limit as it reads. */
export async function withMultipartFile<Result>(
  request: FastifyRequest,
  work: (file: ReceivedFile) => Promise<Result>,
): Promise<Result> {
  const limits = { files: 1, fields: 20, fieldSize: 1024, fileSize: Infinity };
  const part = request.isMultipart() ? await request.file({ limits }).catch(() => undefined) : undefined;
  if (!part) throw invalid({ file: 'Send one file as multipart/form-data.' });
  try {
    return await work({ name: part.filename, content: part.file });
  } catch (error) {
    // A browser shows a network error instead of our answer unless the rest of its upload is taken.
    request.raw.unpipe().resume();
    const isCutOff = /terminated early|Unexpected end|Premature close|^aborted$/i.test(
      (error as Error).message,
    );
    throw isCutOff ? invalid({ file: 'The upload was cut off. Send it again.' }) : error;
  }
}
