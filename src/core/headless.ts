import type { CallOptions } from './api/api-client.js';
import { routes } from './contract/route-table.js';
import type { CallName, Input, Reply, Route } from './contract/route.js';
import { createSessionStore, type SessionStore } from './session/session-store.js';
import { siteVault } from './session/session-vault.js';
import { type KeyValueStorage, memoryStorage } from './session/storage.js';

export { ApiError } from './api/api-error.js';
export { eligibilityOf } from './domain/eligibility.js';
export type { CallName, Input, Reply };

export interface ClientOptions {
  /** Where the Farhire server is, such as `https://jobs.example.com`. */
  origin: string;
  /** A site's secret key, for a company's own server. It is sent in place of a session. */
  secretKey?: string;
  /** Where the session is kept. By default it lasts as long as the client. */
  storage?: KeyValueStorage;
  fetch?: typeof fetch;
}

export type Calls = {
  [Name in CallName]: (input: Input<Name>, options?: CallOptions) => Promise<Reply<Name>>;
};

/** A method for each call. Hand a sign-in's reply to `session.begin`, and later calls carry and refresh its token. */
export function createClient({
  origin,
  secretKey,
  storage = memoryStorage(),
  fetch = globalThis.fetch,
}: ClientOptions): Calls & { session: SessionStore } {
  const withKey: typeof fetch = (url, init) =>
    fetch(url, { ...init, headers: { ...(init?.headers as object), Authorization: `Bearer ${secretKey}` } });
  const session = createSessionStore({
    base: `${origin.replace(/\/$/, '')}/api`,
    fetch: secretKey ? withKey : fetch,
    vault: siteVault(storage, 'client'),
  });
  const methods = Object.entries<Route>(routes).map(([name, route]) => [
    name,
    (input: Input<CallName>, options?: CallOptions) => session.api.call(route, input, options),
  ]);
  return { ...(Object.fromEntries(methods) as Calls), session };
}
