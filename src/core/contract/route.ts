import type { z } from 'zod';
import type { calls } from './calls.js';

/**
 * Who may make a call. Whoever is not listed is refused.
 * - `visitor`: no token is needed
 * - `user`: any full session
 * - `employer`: a full session of a company's member
 * - `admin`: the same, of a member who is not limited to some jobs
 * - `site`: a site session, from the origin that it was made on
 * - `link`: a candidate, with the token of a link that was mailed to them about one application
 * - `key`: a company's own server, with a secret key
 * - `operator`: a full session of an account that `farhire admin` promoted
 */
export type Audience = 'visitor' | 'user' | 'employer' | 'admin' | 'site' | 'link' | 'key' | 'operator';

export type CallName = keyof typeof calls;

/** Plain data, so that a bundle carries the routes that it calls and no schema. */
export interface Route<Name extends CallName = CallName, Who extends Audience = Audience> {
  readonly method: 'GET' | 'POST' | 'PUT';
  /** Under `/api`. Each `:name` is filled from the input's field of that name. */
  readonly path: string;
  readonly access: readonly Who[];
  /** Whether it is a write that takes an `Idempotency-Key`. By default every call but a GET is. */
  readonly isKeyed?: boolean;
  /** Gives a read that may take long more time on the screens. */
  readonly isSlow?: boolean;
  /** Never set: it ties the route to the types of its schemas. */
  readonly call?: Name;
}

export function isKeyed(route: Route): boolean {
  return route.isKeyed ?? route.method !== 'GET';
}

export interface CallSchemas {
  summary: string;
  /** Path parameters together with the query (GET) or the JSON body. */
  input: z.ZodObject;
  reply: z.ZodType;
  /** Where the body is a multipart upload, the reply a file's bytes, or the body signed and so left unparsed. */
  transfer?: 'upload' | 'download' | 'signed';
  /** Where the JSON body may be larger than the usual limit. */
  maxBodyBytes?: number;
}

export type Input<Name extends CallName> = z.input<(typeof calls)[Name]['input']>;
export type ParsedInput<Name extends CallName> = z.output<(typeof calls)[Name]['input']>;
export type Reply<Name extends CallName> = z.output<(typeof calls)[Name]['reply']>;
