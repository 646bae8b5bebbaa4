import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { expect, onTestFinished, vi } from 'vitest';

const CLI = resolve('dist/server/cli.js');

/** Starts the built `farhire`. `stdio` may send either of its streams elsewhere, and `cli` name another build. */
export function launch(args, settings, stdio, cli = CLI) {
  const child = spawn(process.execPath, [cli, ...args], {
    env: { PATH: process.env.PATH, ...settings },
    stdio,
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    const decoder = new StringDecoder();
    child[stream]?.on('data', (bytes) => (output[stream] += decoder.write(bytes)));
  }
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  return { child, output, ended, stop: (signal = 'SIGTERM') => (child.kill(signal), ended) };
}

/** Runs the built `farhire` to its end. */
export function farhire(args, settings = {}) {
  return launch(args, settings).ended;
}

/** Starts the built `farhire serve`, and ends it with the test. */
export async function farhireServe(settings, flags = [], stdio, cli) {
  const { child, output, stop } = launch(['serve', ...flags], settings, stdio, cli);
  onTestFinished(() => stop('SIGKILL'));
  await vi.waitFor(() => expect(output.stdout, output.stderr).toMatch(/http:\/\/\S+/), { timeout: 60_000 });
  return { url: /http:\/\/[^\s/]+/.exec(output.stdout)[0], pid: child.pid, output, stop };
}
