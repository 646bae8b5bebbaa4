import { defineConfig } from 'vitest/config';
import { PREACT } from './scripts/rollup/preact.mjs';
import { OTHER_BROWSERS } from './tests/support/other-browsers.js';
import { findInitdb, POSTGRES_LEFT_OUT, postgresIsAvailable } from './tests/support/postgres.js';
import { findDovecot, findOnPath } from './tests/support/programs.js';
import { findWeed, SCALE_OUT_LEFT_OUT } from './tests/support/s3.js';

function canRun(isAvailable, isRequired, leftOut) {
  if (!isAvailable && isRequired) throw new Error(leftOut);
  if (!isAvailable) process.once('exit', () => console.warn(leftOut));
  return isAvailable;
}

const hasPostgres = canRun(postgresIsAvailable(), process.env.REQUIRE_POSTGRES, POSTGRES_LEFT_OUT);
const hasScaleOut = canRun(findInitdb() && findWeed(), process.env.REQUIRE_S3, SCALE_OUT_LEFT_OUT);
const hasPhp = canRun(
  findOnPath('php'),
  process.env.REQUIRE_PHP,
  'The PHP example was left out. It needs `php` on the PATH.',
);
const hasDovecot = canRun(
  findDovecot(),
  process.env.REQUIRE_IMAP,
  'The tests of replies by mail were left out. They need Dovecot 2.3 (the Debian package dovecot-imapd).',
);
const NEED_DOVECOT = hasDovecot ? [] : ['**/*.imap.test.ts'];
const otherBrowsers = Object.entries(OTHER_BROWSERS).filter(([, { find, leftOut }]) =>
  canRun(find(), process.env.REQUIRE_BROWSERS, leftOut),
);

const patient = { testTimeout: 90_000, hookTimeout: 90_000, expect: { poll: { timeout: 20_000 } } };
// The server draws boards on Preact, as in its build.
const withServer = { ...patient, alias: PREACT };
// Files share their worker's modules, as loading the server anew for each took longer than most of their tests.
const sharing = { ...withServer, isolate: false };
const server = {
  ...sharing,
  include: ['tests/server/**/*.test.ts', 'tests/core/**/*.api.test.ts'],
  exclude: ['**/*.unit.test.ts', ...NEED_DOVECOT],
};

/** What these check is the same on either database, so they run on SQLite only. */
const ENGINE_INDEPENDENT = [
  'tests/server/{brand,headers,http,mail-languages,proxy,zone-country}.test.ts',
  'tests/server/accounts/google.test.ts',
  'tests/server/faults/slow-clients.test.ts',
  'tests/server/imports/{hiring-systems,paging}.test.ts',
];

export default defineConfig({
  test: {
    // One more than two cores, as tests spend a part of their time waiting for servers and browsers.
    maxWorkers: 3,
    projects: [
      {
        test: {
          ...withServer,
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
        ? [
            {
              test: {
                ...server,
                name: 'postgres',
                exclude: [...server.exclude, ...ENGINE_INDEPENDENT],
                globalSetup: 'tests/support/postgres.ts',
              },
            },
          ]
        : []),
      ...(hasScaleOut
        ? [
            {
              test: {
                ...withServer,
                name: 'scale-out',
                include: ['tests/scale-out/*.test.ts'],
                globalSetup: 'tests/support/s3.ts',
              },
            },
          ]
        : []),
      {
        test: {
          ...sharing,
          name: 'browser',
          include: ['tests/e2e/**/*.test.ts', ...(hasPhp ? ['tests/php/*.test.ts'] : [])],
          exclude: NEED_DOVECOT,
          globalSetup: 'tests/support/chromium.ts',
        },
      },
      ...otherBrowsers.map(([name]) => ({
        test: {
          ...sharing,
          name,
          include: ['tests/other-browsers/*.test.ts'],
          provide: { browserName: name },
        },
      })),
    ],
  },
});
