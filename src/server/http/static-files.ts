import { readFile } from 'node:fs/promises';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../package-root.js';
import { notFound } from '../refusal.js';

const HASHED_NAME = /-[\w-]{8}\.\w+(\.br|\.gz)?$/;

async function serveFolder(app: FastifyInstance, prefix: string, folder: string): Promise<void> {
  await app.register(fastifyStatic, {
    root: packagePath('dist', folder),
    prefix,
    index: false,
    preCompressed: true,
    decorateReply: false,
    cacheControl: false,
    setHeaders(response, path) {
      response.setHeader(
        'Cache-Control',
        HASHED_NAME.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
}

/** The widgets, the dashboard's files, and its page for every path that nothing else answers. */
export async function registerStaticFiles(app: FastifyInstance): Promise<void> {
  await serveFolder(app, '/embed/', 'embed');
  await serveFolder(app, '/assets/', 'dashboard/assets');

  app.setNotFoundHandler(async (request, response) => {
    const isPage =
      ['GET', 'HEAD'].includes(request.method) &&
      !/^\/(api|embed|assets)\/|^[^?]*\.\w+(\?|$)/.test(request.url);
    if (!isPage) throw notFound('call or file');
    const page = await readFile(packagePath('dist/dashboard/index.html'));
    return response.type('text/html; charset=utf-8').header('Cache-Control', 'no-cache').send(page);
  });
}
