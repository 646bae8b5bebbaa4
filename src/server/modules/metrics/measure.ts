import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Context } from '../../context.js';
import { storedFigures } from './stored-figures.js';

/** Starts to measure, and returns how to read every figure. */
export function measure(app: FastifyInstance, context: Context): () => Promise<Registry> {
  const own = new Registry();
  const registers = [own];
  collectDefaultMetrics({ register: own });
  const sockets = new Gauge({ name: 'farhire_open_sockets', help: 'Realtime sockets.', registers });
  const databaseUp = new Gauge({
    name: 'farhire_database_up',
    help: 'Whether the database answered.',
    registers,
  });
  const requests = new Histogram({
    name: 'farhire_http_request_duration_seconds',
    help: 'Requests answered.',
    labelNames: ['method', 'route', 'status'],
    registers,
  });

  app.addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    // The pattern and never the path, which may hold an id and has no end of values.
    requests.observe({ method, route: routeOptions.url ?? 'other', status: statusCode }, elapsedTime / 1000);
    done();
  });

  return async () => {
    // The process's own figures matter most while the database is down.
    const stored = await storedFigures(context).catch((error: unknown) => {
      context.log.warn({ err: error }, 'The metrics in the database cannot be read');
      return null;
    });
    databaseUp.set(stored ? 1 : 0);
    sockets.set(app.websocketServer.clients.size);
    return stored ? Registry.merge([own, stored]) : own;
  };
}
