import { expect, test } from 'vitest';
import { jobOptions } from '../../src/dashboard/components/hiring/job-options.js';

test('only jobs that share a title are listed with their places', () => {
  const jobs = [
    { id: '1', title: 'Baker', location: 'Oslo' },
    { id: '2', title: 'Miller', location: 'Oslo' },
    { id: '3', title: 'Baker', location: null },
  ];
  expect(jobOptions(jobs).map(({ label }) => label)).toEqual(['Baker · Oslo', 'Miller', 'Baker']);
});
