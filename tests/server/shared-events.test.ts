import { pino } from 'pino';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { createEventBus } from '../../src/server/platform/event-bus.js';
import { shareEvents } from '../../src/server/platform/shared-event-bus.js';
import { install, serve } from '../support/deployment.js';

const log = pino({ level: 'silent' });

async function join({ settings }) {
  const bus = await shareEvents(createEventBus(log), settings.DATABASE_URL, log);
  const heard = { sessions: [], misses: 0 };
  bus.subscribe('session.ended', ({ sessionId }) => heard.sessions.push(sessionId));
  bus.subscribe('events.missed', () => (heard.misses += 1));
  return { ...bus, heard };
}

const burst = (count) => Array.from({ length: count }, (_unused, index) => String(index).padStart(36, '0'));

describe.runIf(inject('postgresUrl'))('events between processes', () => {
  async function listening() {
    const installation = await install();
    const listener = await join(installation);
    onTestFinished(listener.close);
    return { installation, heard: listener.heard };
  }

  test('a burst from a command that ends at once arrives whole, once and in order', async () => {
    const { installation, heard } = await listening();
    const command = await join(installation);
    for (const sessionId of burst(5000)) command.publish('session.ended', { sessionId });
    await command.close();
    await expect.poll(() => heard).toEqual({ sessions: burst(5000), misses: 0 });
    expect(command.heard.sessions).toEqual(burst(5000));
  });

  test('more than a process may hold is dropped, and the others are told so', async () => {
    const { installation, heard } = await listening();
    const command = await join(installation);
    for (const sessionId of burst(20_100)) command.publish('session.ended', { sessionId });
    await command.close();
    await expect.poll(() => heard.misses).toBe(1);
  });

  test('a process that dies may have had events to send, so the others start afresh', async () => {
    const { installation, heard } = await listening();
    await (await serve(installation)).stop('SIGKILL');
    await expect.poll(() => heard.misses, { timeout: 60_000 }).toBe(1);
  });
});
