import { defineConfig } from 'vitest/config';

/** Apart from the other tests, because an install needs the registry and may compile SQLite. */
export default defineConfig({
  test: {
    include: ['tests/package/*.test.ts'],
    globalSetup: 'tests/support/chromium.ts',
    testTimeout: 1_800_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
