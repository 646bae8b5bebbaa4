import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';

/** One connection is given at least this much, so its addresses count as one client. */
const IPV6_PREFIX_BITS = 64;
/** Some proxies add the client's port, which changes with every connection. */
const WITH_PORT = /^(?:\[(.+)\](?::\d+)?|([\d.]+):\d+)$/;

/** What a client's rates are counted by. The address is empty once its socket has closed. */
export function networkOf({ ip = '' }: Partial<Pick<FastifyRequest, 'ip'>>): string {
  return normalizeIP(ip.replace(WITH_PORT, '$1$2'), IPV6_PREFIX_BITS);
}
