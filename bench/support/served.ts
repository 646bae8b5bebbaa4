import { setTimeout } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { readConfig } from '../../src/server/config.js';
import { openContext } from '../../src/server/open-context.js';
import { install, serve } from '../../tests/support/deployment.js';
import { elapsedMs, medianMs, rounded } from './figures.js';

/** The built server in a process of its own, with a `context` through which a benchmark fills its database. */
export async function served(settings = {}) {
  const installation = await install({ LOG_LEVEL: 'warn', ...settings });
  const server = await serve(installation);
  const { context, close } = await openContext(readConfig(installation.settings));
  onTestFinished(close);
  return { ...server, context };
}

/** Searches again and again during `work`, as a visitor would. The slowest answer shows the longest stall. */
export async function stallDuring(server, work) {
  const search = () => server.visitor().searchJobs({ query: 'engineer', limit: 1 });
  const searchMs = await medianMs(21, search);
  let isDone = false;
  const working = elapsedMs(work).finally(() => (isDone = true));
  let slowest = 0;
  for (; !isDone; await setTimeout(5)) slowest = Math.max(slowest, await elapsedMs(search));
  return {
    'in all, s': rounded((await working) / 1000, 1),
    'slowest search meanwhile, ms': Math.round(slowest),
    'a search, ms': rounded(searchMs, 1),
  };
}
