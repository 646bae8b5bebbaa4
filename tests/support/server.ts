import { afterAll, beforeAll, expect } from 'vitest';
import { readConfig } from '../../src/server/config.js';
import { startServer } from '../../src/server/start-server.js';
import { peopleOf } from './clients.js';
import { createInstallation } from './installation.js';

/**
 * The real server, in this process, for the tests of one file or `describe` block.
 * `settings` may be a function, where they are known only once other hooks have run.
 */
export function useServer(settings = {}) {
  let installation;
  let running;
  let skippedMs = 0;
  const logs = [];

  async function start(overrides) {
    running = await startServer(readConfig({ LOG_LEVEL: 'debug', ...installation.settings, ...overrides }), {
      now: () => new Date(Date.now() + skippedMs),
      logTo: { write: (line) => logs.push(line) },
    });
    Object.assign(server, { url: running.url, context: running.context });
  }

  const server = {
    logs,
    /** Waits until the outbox has done all that is due. */
    drain: () => running.outbox.drain(),
    /** Moves the server's clock ahead. */
    async skip(seconds) {
      await running.outbox.drain();
      skippedMs += seconds * 1000;
      await running.outbox.drain();
    },
    async restart(overrides) {
      await running.stop();
      await start({ PORT: new URL(server.url).port, ...overrides });
    },
  };

  beforeAll(async () => {
    installation = await createInstallation(typeof settings === 'function' ? await settings() : settings);
    Object.assign(server, { mailbox: installation.mailbox, settings: installation.settings });
    await start();
  });

  afterAll(async () => {
    await running?.stop();
    await installation?.remove();
    expect(logs.filter((line) => line.includes('A request failed'))).toEqual([]);
  });

  return Object.assign(server, peopleOf(server));
}
