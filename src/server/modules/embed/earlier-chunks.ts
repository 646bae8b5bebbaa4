import { createReadStream } from 'node:fs';
import { readdir } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { Context } from '../../context.js';
import { packagePath } from '../../package-root.js';
import { NO_LIMIT, withScratchFile } from '../../platform/files/scratch.js';

const CHUNK_NAME = /^[a-z]+-[\w-]{8}\.js$/;

function readKept({ files }: Context, name: string): Promise<Readable | null> {
  return files.read(`embed-${name}`).catch(() => null);
}

/**
 * Copies this release's chunks into the file store, which outlives a deploy. A partner's page that was
 * opened before the next one still asks for them.
 */
export async function keepChunks(context: Context): Promise<void> {
  const names = await readdir(packagePath('dist/embed')).catch(() => []);
  for (const name of names.filter((candidate) => CHUNK_NAME.test(candidate))) {
    const kept = await readKept(context, name);
    if (kept) kept.destroy();
    else
      await withScratchFile(
        context,
        createReadStream(packagePath('dist/embed', name)),
        NO_LIMIT,
        ({ path }) => context.files.put(`embed-${name}`, path),
      );
  }
}

/** Answers with a chunk of another release, and says whether `url` named one. */
export async function sendEarlierChunk(
  context: Context,
  url: string,
  response: FastifyReply,
): Promise<boolean> {
  const [, name = ''] = /^\/embed\/([^?]+)/.exec(url) ?? [];
  const chunk = CHUNK_NAME.test(name) && (await readKept(context, name));
  if (!chunk) return false;
  await response
    .status(200)
    .type('text/javascript; charset=utf-8')
    .header('Cache-Control', 'public, max-age=31536000, immutable')
    .send(chunk);
  return true;
}
