import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Stripe from 'stripe';
import { afterAll, afterEach, expect } from 'vitest';
import { ENDPOINTS } from './stripe-stand-in/api.js';
import { CARDS, Ledger } from './stripe-stand-in/ledger.js';
import { Failure } from './stripe-stand-in/objects.js';

export { CARDS };

export const STRIPE_SETTINGS = {
  STRIPE_SECRET_KEY: 'sk_test_standin',
  STRIPE_PUBLISHABLE_KEY: 'pk_test_standin',
  STRIPE_WEBHOOK_SECRET: 'whsec_standin',
  STRIPE_PRICE_PRO: 'price_pro',
  STRIPE_PRICE_BUSINESS: 'price_business',
};

export function signatureOf(payload, options = {}) {
  return Stripe.webhooks.generateTestHeaderString({
    payload,
    secret: STRIPE_SETTINGS.STRIPE_WEBHOOK_SECRET,
    ...options,
  });
}

export function postEvent(server, body, signature = signatureOf(body)) {
  const headers = { 'Content-Type': 'application/json; charset=utf-8', 'Stripe-Signature': signature };
  return fetch(`${server.url}/api/stripe/webhook`, { method: 'POST', headers, body });
}

/** A server on loopback that stands in for Stripe's API, and that the real SDK calls. Pass `settings` to `useServer`. */
export function useStripe() {
  const ledger = new Ledger();
  const replies = new Map();

  function answer(call, params, id, { authorization }) {
    try {
      if (stripe.isDown) throw new Failure(503, 'Stripe is down.', 'api_error');
      if (authorization !== `Bearer ${STRIPE_SETTINGS.STRIPE_SECRET_KEY}`)
        throw new Failure(401, 'Wrong key.');
      if (!ENDPOINTS[call]) throw new Failure(404, `The stand-in does not know ${call}.`);
      return [200, JSON.stringify(ENDPOINTS[call](ledger, params, id))];
    } catch ({ status = 500, type, message, details }) {
      return [status, JSON.stringify({ error: { type, message, ...details } })];
    }
  }

  const api = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://stand-in');
    const [, , resource, id, action] = url.pathname.split('/');
    const call = `${request.method} ${[resource, id && ':id', action].filter(Boolean).join('/')}`;
    const params = new URLSearchParams((await text(request)) || url.search);
    const key = request.headers['idempotency-key'];
    const [status, body] = replies.get(key) ?? answer(call, params, id, request.headers);
    if (key) replies.set(key, [status, body]);
    await stripe.beforeReply?.(call, response);
    // Retries would only add their pauses to a test.
    response
      .writeHead(status, { 'Content-Type': 'application/json', 'Stripe-Should-Retry': 'false' })
      .end(body);
  });

  const stripe = {
    ledger,
    isDown: false,
    /** Runs between a call's effect and its reply. */
    beforeReply: null,
    async settings() {
      await new Promise((resolve) => api.listen(0, '127.0.0.1', resolve));
      return { ...STRIPE_SETTINGS, STRIPE_API_URL: `http://127.0.0.1:${api.address().port}` };
    },
    customersOf: ({ email }) => ledger.customers.filter((customer) => customer.email === email),
    /** Newest first. */
    subscriptionsOf: (owner) =>
      ledger.subscriptions.filter(({ customer }) =>
        stripe.customersOf(owner).some(({ id }) => id === customer),
      ),
    /** Takes the owner's events that have not been taken yet. */
    takeEvents(owner) {
      const [{ id }] = stripe.customersOf(owner);
      const taken = ledger.events.filter(({ data }) => data.object.customer === id);
      ledger.events = ledger.events.filter((event) => !taken.includes(event));
      return taken;
    },
    async send(server, events) {
      expect(events).not.toEqual([]);
      // Indented as Stripe's are, so that a signature checked on parsed JSON would fail.
      for (const event of events)
        expect((await postEvent(server, JSON.stringify(event, null, 2))).status).toBe(200);
    },
    deliver: (server, owner) => stripe.send(server, stripe.takeEvents(owner)),
    /** Pays for a plan as a browser does, and returns the subscription. */
    async subscribe(server, owner, plan = 'pro', card = CARDS.good) {
      expect(ledger.confirm((await owner.startSubscription({ plan })).clientSecret, card)).toBeNull();
      await stripe.deliver(server, owner);
      return stripe.subscriptionsOf(owner)[0];
    },
    async end(server, owner) {
      ledger.change(stripe.subscriptionsOf(owner)[0], { status: 'canceled' });
      await stripe.deliver(server, owner);
    },
  };

  afterEach(() => void Object.assign(stripe, { isDown: false, beforeReply: null }));
  afterAll(() => {
    api.closeAllConnections();
    api.close();
  });
  return stripe;
}
