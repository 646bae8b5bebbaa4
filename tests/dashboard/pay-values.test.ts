import { expect, test } from 'vitest';
import { payValuesOf, salaryIn } from '../../src/dashboard/components/forms/pay-values.js';

test.each([22, 22.5, 22.125, 21.6346, 4166.6666667])('imported pay of %d is saved as it was', (min) => {
  const stored = { min, max: null, currency: 'USD', period: 'hour' };
  expect(salaryIn(payValuesOf(stored))).toEqual(stored);
});
