// Builds the targets whose sources have changed. `--force` builds all, and names build only those.
// QUICK_BUILD=1 leaves the dashboard unminified, for work on it.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { SOURCES } from './rollup/sources.mjs';

const BUILD_SETUP = ['package-lock.json', 'tsconfig.json', 'rollup.config.mjs', 'scripts/rollup'];

function filesIn(path) {
  return statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];
}

function fingerprint(target) {
  const hash = createHash('sha256').update(process.env.QUICK_BUILD ?? '');
  for (const file of [...BUILD_SETUP, ...SOURCES[target]].flatMap(filesIn))
    hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

const { values, positionals } = parseArgs({
  options: { force: { type: 'boolean' } },
  allowPositionals: true,
});

for (const target of positionals.length > 0 ? positionals : Object.keys(SOURCES)) {
  const stamp = join('dist', target, '.built-from');
  const current = fingerprint(target);
  if (!values.force && existsSync(stamp) && readFileSync(stamp, 'utf8') === current) continue;

  rmSync(join('dist', target), { recursive: true, force: true });
  const rollup = [
    'node_modules/rollup/dist/bin/rollup',
    '--config',
    '--failAfterWarnings',
    '--environment',
    `TARGET:${target}`,
  ];
  const { status } = spawnSync(process.execPath, rollup, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, current);
}
