import { expect, test } from 'vitest';
import { readConfig } from '../../../src/server/config.js';
import { moneyOf } from '../../../src/server/modules/billing/prices.js';
import { STRIPE_SETTINGS } from '../../support/stripe.js';

test.each(Object.keys(STRIPE_SETTINGS))('the start names %s where it alone is missing', (name) => {
  expect(() => readConfig({ ...STRIPE_SETTINGS, [name]: '' })).toThrow(new RegExp(`^${name} must be set`));
});

test.each([
  ['STRIPE_PUBLISHABLE_KEY', 'sk_test_1', 'must start with pk_'],
  ['STRIPE_PRICE_PRO', 'prod_1', "must be a price's id"],
  ['STRIPE_PRICE_BUSINESS', 'price_pro', 'must differ'],
])('%s may not be %s', (name, value, rule) => {
  expect(() => readConfig({ ...STRIPE_SETTINGS, [name]: value })).toThrow(`${name} ${rule}`);
});

test.each([
  ['usd', 49.5],
  ['jpy', 4950],
  ['isk', 49.5],
  ['kwd', 4.95],
])('4950 of the minor unit of %s is %d', (currency, amount) => {
  expect(moneyOf(4950, currency).amount).toBe(amount);
});
