import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

const MEGABYTES = 64;

/** A small file system in memory, or null where this user may not mount one. */
export function mountSmallDisk() {
  const path = mkdtempSync(join(tmpdir(), 'farhire-disk-'));
  const isMounted =
    spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${MEGABYTES}m`, 'tmpfs', path]).status === 0;
  onTestFinished(() => {
    if (isMounted) execFileSync('umount', ['--lazy', path]);
    rmdirSync(path);
  });
  if (!isMounted) return null;

  const ballast = join(path, 'ballast');
  return {
    path,
    fill() {
      try {
        appendFileSync(ballast, Buffer.alloc(MEGABYTES * 2 ** 20));
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(ballast),
  };
}

/** Has a process's writes to files fail as on a full disk. It needs no rights, only Linux's `prlimit`. */
export function fileSizeLimitOf({ pid }) {
  const limit = (bytes) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
  return { fill: () => limit(0), free: () => limit('unlimited') };
}
