import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import type { Context } from '../context.js';
import { rateLimited } from '../refusal.js';

const REQUESTS_PER_MINUTE = 1200;

export async function registerProtections(app: FastifyInstance, { config }: Context): Promise<void> {
  // No cookie grants anything, so any page may call. Sites' origins are checked where a key or session is used.
  await app.register(cors, {
    origin: true,
    methods: ['GET', 'POST', 'PUT'],
    exposedHeaders: ['Retry-After', 'ETag'],
    maxAge: 7200,
  });

  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    // A window that a widget opens here must be able to answer its opener.
    crossOriginOpenerPolicy: false,
    strictTransportSecurity: config.PUBLIC_URL?.startsWith('https:') ? { includeSubDomains: false } : false,
  });

  if (config.RATE_LIMITS === 'off') return;
  await app.register(rateLimit, {
    max: REQUESTS_PER_MINUTE,
    timeWindow: 60_000,
    allowList: (request) => !request.url.startsWith('/api/'),
    errorResponseBuilder: (_request, { ttl }) => rateLimited('requests', Math.ceil(ttl / 1000)),
  });
}
