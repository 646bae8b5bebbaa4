import { Readable } from 'node:stream';
import multipart from '@fastify/multipart';
import fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { getDrawnBoard } from '../core/contract/routes/embed.js';
import { searchBoard } from '../core/contract/routes/search.js';
import type { Context } from './context.js';
import { registerApiRoutes } from './http/api-routes.js';
import { limitUnfinishedBodies, parseJsonBodies } from './http/bodies.js';
import { sendError } from './http/errors.js';
import { registerProtections } from './http/protections.js';
import { cacheReplies } from './http/reply-cache.js';
import { registerStaticFiles } from './http/static-files.js';
import { keepChunks, ownStamp } from './modules/embed/index.js';
import { registerSiteScripts, SITE_SCRIPT_PATH } from './modules/embed/register.js';
import { registerFeeds } from './modules/feeds/register.js';
import { registerInterviewFeeds } from './modules/interviews/register.js';
import { registerMetrics } from './modules/metrics/register.js';
import { registerPages } from './modules/pages/register.js';
import { registerRealtime } from './modules/realtime/register.js';
import { registerUnsubscribe } from './modules/saved/index.js';
import { registerSubscriptionLinks } from './modules/subscriptions/register.js';

const SLOW_CLIENT_MS = 300_000;
const STALLED_DOWNLOAD_MS = 60_000;

/** A download holds a file or a connection to S3, so one that stands still is dropped sooner. */
function dropStalledDownloads(app: FastifyInstance): void {
  app.addHook('onSend', (request, _response, payload, done) => {
    if (payload instanceof Readable) request.raw.socket.setTimeout(STALLED_DOWNLOAD_MS);
    done();
  });
}

export async function createApp(context: Context): Promise<FastifyInstance> {
  const log: FastifyBaseLogger = context.log;
  const proxies = context.config.TRUST_PROXY;
  const app = fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: typeof proxies === 'number' ? (_address, hop) => hop < proxies : proxies,
    requestTimeout: SLOW_CLIENT_MS,
    connectionTimeout: SLOW_CLIENT_MS,
    routerOptions: { maxParamLength: 300 },
    frameworkErrors: sendError,
  });

  app.setErrorHandler(sendError);
  app.addHook('onResponse', (request, response, done) => {
    request.log.debug(
      { req: request, status: response.statusCode, ms: Math.round(response.elapsedTime) },
      'Answered',
    );
    done();
  });
  parseJsonBodies(app);
  limitUnfinishedBodies(app);
  dropStalledDownloads(app);
  const boardPaths = [`/api${searchBoard.path}`, `/api${getDrawnBoard.path}`, SITE_SCRIPT_PATH];
  cacheReplies(app, context, boardPaths, ownStamp);
  await registerProtections(app, context);
  await registerMetrics(app, context);
  await app.register(multipart);
  registerApiRoutes(app, context);
  await registerRealtime(app, context);
  registerSiteScripts(app, context);
  registerFeeds(app, context);
  registerInterviewFeeds(app, context);
  await registerUnsubscribe(app, context);
  await registerSubscriptionLinks(app, context);
  await registerPages(app, context);
  await registerStaticFiles(app);
  await keepChunks(context).catch((error: unknown) =>
    log.warn({ err: error }, "The widgets' chunks could not be kept"),
  );
  return app;
}
