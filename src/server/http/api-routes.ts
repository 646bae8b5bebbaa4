import type { FastifyInstance, FastifyRequest } from 'fastify';
import { calls } from '../../core/contract/calls.js';
import { MAX_JSON_BYTES } from '../../core/contract/limits.js';
import { type CallName, type CallSchemas, isKeyed, type Route } from '../../core/contract/route.js';
import { routes } from '../../core/contract/route-table.js';
import type { Context } from '../context.js';
import { handlers } from '../handlers.js';
import { invalid } from '../refusal.js';
import { authorize, readerOf } from './authorize.js';
import type { Client } from './handler.js';
import { runOnce } from './keyed-writes.js';
import { networkOf } from './network.js';
import { nestQuery, parseInput } from './parse-input.js';

function clientOf(context: Context, request: FastifyRequest): Client {
  const { headers } = request;
  return {
    ip: networkOf(request),
    origin: headers.origin ?? context.publicUrl,
    userAgent: headers['user-agent']?.slice(0, 300) ?? null,
  };
}

function givenInput(request: FastifyRequest, schemas: CallSchemas): object {
  if (schemas.transfer === 'signed') return {};
  const isInQuery = request.method === 'GET' || schemas.transfer === 'upload';
  const given = isInQuery ? nestQuery(request.query as Record<string, unknown>) : (request.body ?? {});
  if (typeof given !== 'object' || Array.isArray(given)) throw invalid({ body: 'Send a JSON object.' });
  return { ...given, ...(request.params as object) };
}

function register(app: FastifyInstance, context: Context, name: CallName): void {
  const route: Route = routes[name];
  const schemas: CallSchemas = calls[name];
  const handle = handlers[name] as (call: object) => Promise<unknown>;
  const callers = new WeakMap<FastifyRequest, Awaited<ReturnType<typeof authorize>>>();

  app.route({
    method: route.method,
    url: `/api${route.path}`,
    bodyLimit: schemas.maxBodyBytes ?? MAX_JSON_BYTES,
    // Some calls change state by GET, and link checkers send HEAD freely.
    exposeHeadRoute: route.method === 'GET' && route.access.includes('visitor'),
    // Before the body is read, so that a stranger can't make us buffer one.
    async preParsing(request, response) {
      response.header('Cache-Control', 'no-store');
      callers.set(
        request,
        await authorize(context, route, request.headers.authorization, clientOf(context, request)),
      );
    },
    handler(request, response) {
      const input = parseInput(schemas.input, givenInput(request, schemas));
      const [caller, client] = [callers.get(request), clientOf(context, request)];
      const reader = caller ? readerOf(caller) : undefined;
      const run = (context: Context): Promise<unknown> =>
        handle({ context: { ...context, reader }, input, caller, client, request, response });
      const key = request.headers['idempotency-key'];
      if (key === undefined || !isKeyed(route)) return run(context);
      const write = {
        key: String(key),
        scope: [name, caller?.kind, caller?.userId, client.origin].join(' '),
        input,
        companyId: caller && 'companyId' in caller ? caller.companyId : null,
        rightsVersion: caller?.kind === 'user' ? caller.rightsVersion : undefined,
        isUpload: schemas.transfer === 'upload',
      };
      return runOnce(context, write, run);
    },
  });
}

/** A signature holds only for the bytes as they were sent. */
function registerUnparsed(app: FastifyInstance, context: Context, name: CallName): void {
  void app.register((scope, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) => parsed(null, body));
    register(scope, context, name);
    done();
  });
}

export function registerApiRoutes(app: FastifyInstance, context: Context): void {
  for (const name of Object.keys(routes) as CallName[]) {
    const { transfer }: CallSchemas = calls[name];
    (transfer === 'signed' ? registerUnparsed : register)(app, context, name);
  }
}
