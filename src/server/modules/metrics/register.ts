import type { FastifyInstance } from 'fastify';
import type { Context } from '../../context.js';
import { isSameSecret } from '../../platform/secret.js';
import { notFound, Refusal } from '../../refusal.js';

/** Without `METRICS_TOKEN` nothing is loaded or measured. Call it before the routes that it is to count. */
export async function registerMetrics(app: FastifyInstance, context: Context): Promise<void> {
  const token = context.config.METRICS_TOKEN;
  const read = token && (await import('./measure.js')).measure(app, context);
  app.get('/metrics', async ({ headers }, response) => {
    if (!token || !read) throw notFound('call or file');
    if (!isSameSecret(headers.authorization?.replace(/^Bearer +/i, '') ?? '', token))
      throw new Refusal('unauthenticated', 'Send METRICS_TOKEN as a bearer token.');
    const figures = await read();
    return response
      .type(figures.contentType)
      .header('Cache-Control', 'no-store')
      .send(await figures.metrics());
  });
}
