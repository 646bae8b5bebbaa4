import { defineConfig } from 'vitest/config';
import { PREACT } from '../scripts/rollup/preact.mjs';
import { postgresIsAvailable } from '../tests/support/postgres.js';

const HOUR_MS = 3_600_000;
const patient = { testTimeout: HOUR_MS, hookTimeout: HOUR_MS, alias: PREACT };
const shared = {
  ...patient,
  include: ['bench/{applicants-screen,backlogs,crowds,import,large-marketplace,many-boards}.bench.ts'],
};

/** The benchmarks borrow the tests' real server and databases. They print figures, and run one at a time. */
export default defineConfig({
  test: {
    maxWorkers: 1,
    disableConsoleIntercept: true,
    projects: [
      { test: { ...patient, name: 'text', include: ['bench/growth.bench.ts'] } },
      {
        test: {
          ...patient,
          name: 'browser',
          include: ['bench/pages.bench.ts'],
          globalSetup: 'tests/support/chromium.ts',
        },
      },
      { test: { ...shared, name: 'sqlite' } },
      ...(postgresIsAvailable()
        ? [{ test: { ...shared, name: 'postgres', globalSetup: 'tests/support/postgres.ts' } }]
        : []),
    ],
  },
});
