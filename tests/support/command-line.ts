import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';

const CLI = resolve('dist/server/cli.js');

function launch(args, settings) {
  const child = spawn(process.execPath, [CLI, ...args], { env: { PATH: process.env.PATH, ...settings } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  return { child, output, ended };
}

/** Runs the built `farhire` to its end. */
export function farhire(args, settings = {}) {
  return launch(args, settings).ended;
}

/** Starts the built `farhire serve`, and ends it with the test. */
export async function farhireServe(settings, flags = []) {
  const { child, output, ended } = launch(['serve', ...flags], settings);
  const stop = (signal = 'SIGTERM') => (child.kill(signal), ended);
  onTestFinished(() => stop('SIGKILL'));
  await expect.poll(() => output.stdout || output.stderr, { timeout: 60_000 }).toMatch(/http:\/\/\S+/);
  return { url: /http:\/\/[^\s/]+/.exec(output.stdout)[0], output, stop };
}
