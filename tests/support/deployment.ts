import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, inject, onTestFinished } from 'vitest';
import { peopleOf } from './clients.js';
import { farhireServe } from './command-line.js';
import { createInstallation } from './installation.js';
import { startPostgres } from './postgres.js';
import { freePort } from './programs.js';

/** `npm run faults` sets it. */
export const IS_LONG = Boolean(process.env.LONG_FAULTS);

/** An empty installation that goes with the test. Its port is fixed, so that clients find a restarted server. */
export async function install(overrides) {
  const installation = await createInstallation({ PORT: String(await freePort()), ...overrides });
  onTestFinished(installation.remove);
  return installation;
}

/** A cluster that the test may stop or fill up. */
export async function ownPostgres() {
  const cluster = await startPostgres();
  onTestFinished(cluster.stop);
  return cluster;
}

/** An empty corner of the scale-out project's bucket. */
export function newS3Settings() {
  return { ...inject('s3'), S3_PREFIX: `${randomUUID()}/` };
}

/** The built server in a process of its own, with people who use it. */
export async function serve({ settings, mailbox }, stdio) {
  const process = await farhireServe(settings, [], stdio);
  return { ...process, mailbox, ...peopleOf({ url: process.url, mailbox }) };
}

export async function expectHealthy({ url }) {
  await expect.poll(async () => (await fetch(`${url}/api/health`)).status).toBe(200);
}

/** On Linux only. */
export function residentMegabytes({ pid }) {
  return Math.round(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024);
}

/**
 * Samples a server's memory, on Linux. The usual bound is well under what a test would take if the server held what
 * it is sent, or has to send.
 */
export function watchMemory(server) {
  if (process.platform !== 'linux') return { expectBounded: () => ({}) };
  const megabytesBefore = residentMegabytes(server);
  let megabytesAtMost = megabytesBefore;
  const sample = () => (megabytesAtMost = Math.max(megabytesAtMost, residentMegabytes(server)));
  const sampling = setInterval(sample, 50);
  onTestFinished(() => clearInterval(sampling));
  return {
    /** Call it while the server still runs. */
    expectBounded(maxGrowth = 150) {
      clearInterval(sampling);
      expect(sample() - megabytesBefore).toBeLessThan(maxGrowth);
      return { megabytesBefore, megabytesAtMost };
    },
  };
}

/** The long forms say what they saw. */
export function report(what, figures) {
  if (IS_LONG)
    console.log(`${inject('postgresUrl') ? 'PostgreSQL' : 'SQLite'}, ${what}: ${JSON.stringify(figures)}`);
}
