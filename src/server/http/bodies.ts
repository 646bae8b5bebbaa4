import { type Readable, Transform } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { MAX_JSON_BYTES, MAX_JSON_VALUES } from '../../core/contract/limits.js';
import { hasMoreValuesThan } from '../platform/json-values.js';
import { Refusal } from '../refusal.js';

/** About what a connection's own buffers take. */
const SMALL_BODY_BYTES = 64 * 1024;
const MAX_UNFINISHED_BYTES = 100 * 2 ** 20;

/** An empty body stands for `{}`. Only a base64 upload is large enough for its values to need counting. */
export function parseJsonBodies(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  const tooMany = `The request holds more than the limit of ${MAX_JSON_VALUES.toLocaleString('en')} values.`;
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, {});
    else if (body.length > MAX_JSON_BYTES && hasMoreValuesThan(MAX_JSON_VALUES, body))
      done(new Refusal('too_large', tooMany));
    else void parseJson(request, body, done);
  });
}

/**
 * A body waits in memory until it is whole, unless it is a multipart upload. Where the large ones that wait take too
 * much together, the oldest are turned away, so that slow senders can neither fill the memory nor keep others out.
 */
export function limitUnfinishedBodies(app: FastifyInstance): void {
  /** Oldest first. */
  const held = new Map<Transform, number>();
  let heldBytes = 0;

  function release(meter: Transform): void {
    heldBytes -= held.get(meter) ?? 0;
    held.delete(meter);
  }

  function hold(meter: Transform, bytes: number): void {
    heldBytes += bytes - (held.get(meter) ?? 0);
    held.set(meter, bytes);
    for (const oldest of held.keys()) {
      if (heldBytes <= MAX_UNFINISHED_BYTES) return;
      release(oldest);
      oldest.destroy(
        new Refusal('unavailable', 'Too many large requests are arriving. Send this one again.'),
      );
    }
  }

  function metered(body: Readable): Transform {
    let bytes = 0;
    const meter = new Transform({
      transform(chunk: Buffer, _encoding, pass) {
        if ((bytes += chunk.length) > SMALL_BODY_BYTES) hold(meter, bytes);
        pass(null, chunk);
      },
    });
    // Only once a parser reads: an upload goes to disk by another way, and a refused caller's body is never held.
    meter.once('resume', () => body.on('error', (error) => meter.destroy(error)).pipe(meter));
    return meter.on('error', () => undefined).once('close', () => release(meter));
  }

  app.addHook('preParsing', ({ headers }, response, body, done) => {
    const mayBeLarge = headers['transfer-encoding'] ?? Number(headers['content-length']) > SMALL_BODY_BYTES;
    if (!mayBeLarge) return done();
    const meter = metered(body);
    response.raw.once('close', () => meter.destroy());
    done(null, meter);
  });
}
