import type { FastifyInstance } from 'fastify';
import type { Context } from '../../context.js';
import { isSameSecret } from '../../platform/secret.js';
import { notFound, Refusal } from '../../refusal.js';
import { exposition, single } from './exposition.js';
import { processFigures, storedFigures } from './figures.js';
import { createRequestTimes } from './request-times.js';

/** Without `METRICS_TOKEN` nothing is measured. Call it before the routes that it is to count. */
export function registerMetrics(app: FastifyInstance, context: Context): void {
  const token = context.config.METRICS_TOKEN;
  const times = createRequestTimes();
  if (token)
    app.addHook('onResponse', (request, response, done) => {
      // The pattern and never the path, which may hold an id and has no end of values.
      times.record(
        request.method,
        request.routeOptions.url ?? 'other',
        response.statusCode,
        response.elapsedTime / 1000,
      );
      done();
    });

  app.get('/metrics', async ({ headers }, response) => {
    if (!token) throw notFound('call or file');
    if (!isSameSecret(headers.authorization?.replace(/^Bearer +/i, '') ?? '', token))
      throw new Refusal('unauthenticated', 'Send METRICS_TOKEN as a bearer token.');
    // The process's own figures matter most while the database is down.
    const stored = await storedFigures(context).catch((error: unknown) => {
      context.log.warn({ err: error }, 'The metrics in the database cannot be read');
      return null;
    });
    const text = exposition([
      times.read(),
      single('farhire_open_sockets', 'Realtime sockets on this process.', app.websocketServer.clients.size),
      single('farhire_database_up', 'Whether the database answered.', stored ? 1 : 0),
      ...(stored ?? []),
      ...processFigures(),
    ]);
    return response
      .type('text/plain; version=0.0.4; charset=utf-8')
      .header('Cache-Control', 'no-store')
      .send(text);
  });
}
