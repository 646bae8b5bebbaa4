import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { MAX_JSON_BYTES } from '../../core/contract/limits.js';
import { isPassingFault } from '../platform/passing-fault.js';
import { invalid, Refusal } from '../refusal.js';

/** A foreign key or a unique index of PostgreSQL or SQLite has stopped a write that raced with another. */
const LOST_RACE = /^(23503|23505|SQLITE_CONSTRAINT_(FOREIGNKEY|UNIQUE|PRIMARYKEY))$/;

export function megabytes(bytes: number): string {
  return `${bytes / 2 ** 20} MB`;
}

function refusalFor(error: Error & Partial<FastifyError>, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  const { statusCode = 500, code = '' } = error;
  if (statusCode === 413) {
    const limit = request.routeOptions.bodyLimit || MAX_JSON_BYTES;
    return new Refusal('too_large', `The request is larger than the limit of ${megabytes(limit)}.`);
  }
  if (statusCode === 415) return invalid({ body: 'Send JSON, with Content-Type: application/json.' });
  if (code.startsWith('FST_ERR_CTP')) return invalid({ body: 'This is not valid JSON.' });
  if (statusCode < 500) return new Refusal('invalid_input', 'The request cannot be read.');

  if (LOST_RACE.test(code)) {
    request.log.warn({ err: error, req: request }, 'A request met a conflicting write');
    return new Refusal(
      'conflict',
      'Something was changed or deleted at the same moment. Reload, and try again.',
    );
  }
  request.log.error({ err: error, req: request }, 'A request failed');
  return isPassingFault(error)
    ? new Refusal('unavailable', 'The server cannot do this just now. Try again in a moment.')
    : new Refusal('internal', 'Something went wrong on our side. Try again in a moment.');
}

export function sendError(error: Error, request: FastifyRequest, response: FastifyReply): void {
  const { status, body, retryAfterSeconds } = refusalFor(error, request);
  if (retryAfterSeconds) response.header('Retry-After', retryAfterSeconds);
  void response.status(status).header('Cache-Control', 'no-store').send(body);
}
