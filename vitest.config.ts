import { defineConfig } from 'vitest/config';
import { POSTGRES_LEFT_OUT, postgresIsAvailable } from './tests/support/postgres.js';

const hasPostgres = postgresIsAvailable();
if (!hasPostgres && process.env.REQUIRE_POSTGRES) throw new Error(POSTGRES_LEFT_OUT);
if (!hasPostgres) process.once('exit', () => console.warn(POSTGRES_LEFT_OUT));

const patient = { testTimeout: 90_000, hookTimeout: 90_000, expect: { poll: { timeout: 20_000 } } };
const server = {
  ...patient,
  include: ['tests/server/**/*.test.ts', 'tests/core/**/*.api.test.ts'],
  exclude: ['**/*.unit.test.ts'],
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          ...patient,
          name: 'unit',
          include: ['tests/{core,scripts}/**/*.test.ts', 'tests/server/**/*.unit.test.ts'],
          exclude: ['**/*.api.test.ts'],
        },
      },
      {
        test: {
          ...patient,
          name: 'components',
          environment: 'happy-dom',
          include: ['tests/{ui,widgets,dashboard}/**/*.test.{ts,tsx}'],
        },
      },
      { test: { ...server, name: 'sqlite' } },
      ...(hasPostgres
        ? [{ test: { ...server, name: 'postgres', globalSetup: 'tests/support/postgres.ts' } }]
        : []),
      {
        test: {
          ...patient,
          name: 'browser',
          include: ['tests/e2e/**/*.test.ts'],
          globalSetup: 'tests/support/chromium.ts',
        },
      },
    ],
  },
});
