import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findOnPath, freePort } from './programs.js';

export const POSTGRES_LEFT_OUT =
  'PostgreSQL was left out: the server was tested on SQLite only. Install PostgreSQL, or set TEST_DATABASE_URL, to test on both.';

const DEBIAN_FOLDER = '/usr/lib/postgresql';
const NOBODY = 65534;

export function findInitdb() {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const debian = versions
    .map((version) => join(DEBIAN_FOLDER, version, 'bin/initdb'))
    .findLast((path) => existsSync(path));
  return debian ?? findOnPath('initdb');
}

export function postgresIsAvailable() {
  return Boolean(process.env.TEST_DATABASE_URL ?? findInitdb());
}

/** Starts a cluster of its own on loopback. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'farhire-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const run = (program, ...args) =>
    execFileSync(join(dirname(findInitdb()), program), ['-D', folder, ...args], {
      ...user,
      cwd: folder,
      stdio: 'pipe',
    });
  const control = (...args) => run('pg_ctl', '-w', '-l', join(folder, 'log'), ...args);

  const port = await freePort();
  run('initdb', '--username=farhire', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  const start = () => control('-o', `-p ${port} -h 127.0.0.1 -k ${folder} -c fsync=off`, 'start');
  start();
  return {
    url: `postgres://farhire@127.0.0.1:${port}/postgres`,
    /** Gives the cluster a folder of its own. */
    own: (path) => user.uid && chownSync(path, NOBODY, NOBODY),
    /** `fast` is an orderly stop, and `immediate` a crash. */
    halt: (mode) => control('-m', mode, 'stop'),
    start,
    stop() {
      if (existsSync(join(folder, 'postmaster.pid'))) control('-m', 'immediate', 'stop');
      rmSync(folder, { recursive: true });
    },
  };
}

export default async function setup(project) {
  const cluster = process.env.TEST_DATABASE_URL ? null : await startPostgres();
  project.provide('postgresUrl', cluster?.url ?? process.env.TEST_DATABASE_URL);
  return () => cluster?.stop();
}
