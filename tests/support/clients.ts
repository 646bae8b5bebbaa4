import { randomUUID } from 'node:crypto';
import { createApi } from '../../src/core/api/api-client.js';
import { ApiError } from '../../src/core/api/api-error.js';
import { calls } from '../../src/core/contract/calls.js';
import { routes } from '../../src/core/contract/route-table.js';
import { expect } from 'vitest';

export const PARTNER = 'https://careers.example.com';

export function newAddress(name = 'person') {
  return `${name}-${randomUUID().slice(0, 8)}@example.com`;
}

/** Resolves with the error that a call is refused with, and fails where it succeeds. */
export async function refusalOf(call) {
  const outcome = await call.catch((error) => error);
  expect(outcome).toBeInstanceOf(ApiError);
  return outcome;
}

/** A method for each call, over real HTTP. The server doesn't check its replies, so each is checked here. */
export function clientFor(url, { token, origin } = {}) {
  const headers = { ...(token && { Authorization: `Bearer ${token}` }), ...(origin && { Origin: origin }) };
  const send = (target, init = {}) =>
    fetch(new URL(target, url), { ...init, headers: { ...init.headers, ...headers } });
  const api = createApi({ base: `${url}/api`, fetch: send });
  const method =
    (name) =>
    async (input = {}, options) => {
      const reply = await api.call(routes[name], input, options);
      // Parsing drops unknown fields, so this also fails on a field that the contract doesn't declare.
      expect(reply).toEqual(calls[name].reply.parse(reply));
      return reply;
    };
  return { ...Object.fromEntries(Object.keys(routes).map((name) => [name, method(name)])), fetch: send };
}

/** People who sign in as real ones do, by the code in their mail. `server` has a `url` and a `mailbox`. */
export function peopleOf(server) {
  async function signIn({ origin, email = newAddress(), ...details } = {}) {
    const visitor = clientFor(server.url, { origin });
    await visitor.sendLoginCode({ email, firstName: 'Ada', lastName: 'Okafor', ...details });
    const session = await visitor.verifyLoginCode({
      email,
      code: await server.mailbox.code(email),
      siteKey: details.siteKey,
    });
    return {
      ...clientFor(server.url, { token: session.accessToken, origin }),
      ...session,
      id: session.user.id,
      email,
    };
  }

  return {
    visitor: (options) => clientFor(server.url, options),
    seeker: signIn,
    /** Someone signed in on a partner's site. */
    onSite: (site, details) => signIn({ origin: site.origins[0], siteKey: site.key, ...details }),
    async deleteAccountOf(person) {
      await person.sendProofCode({ userId: person.id });
      await person.verifyProofCode({ userId: person.id, code: await server.mailbox.code(person.email) });
      return person.deleteAccount();
    },
    async employer(details) {
      const employer = await signIn({
        type: 'employer',
        companyName: 'Tidewater Labs',
        firstName: 'Noor',
        lastName: 'Haddad',
        ...details,
      });
      const defaults = {
        userId: employer.id,
        title: 'Backend Engineer',
        description: '<p>Build the API.</p>',
      };
      return {
        ...employer,
        postJob: async (fields) => (await employer.createJob({ ...defaults, ...fields })).job,
        addSite: async (fields) =>
          (await employer.createSite({ name: 'Careers', origins: [PARTNER], lists: 'company', ...fields }))
            .site,
      };
    },
  };
}
