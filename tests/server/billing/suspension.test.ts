import { expect, test } from 'vitest';
import { signedInAgain } from '../../support/hiring.js';
import { newOperator } from '../../support/operator.js';
import { useServer } from '../../support/server.js';
import { CARDS, useStripe } from '../../support/stripe.js';
import { joinedColleague } from '../../support/teams.js';

const stripe = useStripe();
const server = useServer(stripe.settings);

async function setStanding({ id }, reason) {
  const operator = await newOperator(server);
  await (reason ? operator.suspendAccount({ id, reason }) : operator.restoreAccount({ id }));
  await server.drain();
}

/** Ends the period, and tells what became of the next one's invoice. */
function renew(owner) {
  const [subscription] = stripe.subscriptionsOf(owner);
  stripe.ledger.endPeriod(subscription);
  return stripe.ledger.invoices.find(({ id }) => id === subscription.latest_invoice).status;
}

async function subscriber() {
  const owner = await server.employer();
  await stripe.subscribe(server, owner);
  return owner;
}

test('a suspended owner is not charged and is told so, and pays for the same plan once restored', async () => {
  const owner = await subscriber();
  await setStanding(owner, 'A scam.');
  expect(renew(owner)).toBe('void');
  expect(server.mailbox.to(owner.email, /is suspended/)[0].text).toContain('renewals are not charged');

  await setStanding(owner);
  expect(renew(owner)).toBe('paid');
  expect((await (await signedInAgain(server, owner)).getBilling()).plan).toBe('pro');
});

test("a colleague's suspension stops no payment, and an owner without a subscription is told of none", async () => {
  const [owner, unpaid] = [await subscriber(), await server.employer()];
  await setStanding(await joinedColleague(server, owner), 'Abuse.');
  expect(renew(owner)).toBe('paid');
  await setStanding(unpaid, 'Spam.');
  expect(server.mailbox.to(unpaid.email, /is suspended/)[0].text).not.toContain('renewals');
});

test('the pause outlasts an outage at Stripe, unless the owner was restored meanwhile', async () => {
  const [suspended, restored] = [await subscriber(), await subscriber()];
  stripe.isDown = true;
  for (const owner of [suspended, restored]) await setStanding(owner, 'A scam.');
  stripe.isDown = false;
  await setStanding(restored);
  await server.skip(600);
  expect([renew(suspended), renew(restored)]).toEqual(['void', 'paid']);
});

test('a subscription that begins after the suspension is paused at the next check', async () => {
  const owner = await server.employer();
  const { clientSecret } = await owner.startSubscription({ plan: 'pro' });
  await setStanding(owner, 'A scam.');
  stripe.ledger.confirm(clientSecret, CARDS.good);
  await server.skip(2 * 3600);
  expect(renew(owner)).toBe('void');
});
