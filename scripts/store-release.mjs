// Keeps what this release stores, as the demo's SQLite data folder and its backup, for every later release to open.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';

const CLI = 'dist/server/cli.js';
const [name] = process.argv.slice(2);
if (!name) throw new Error('Name the release: node scripts/store-release.mjs NAME');
const target = join('tests/fixtures/releases', name);
// Fails where the release is stored already.
mkdirSync(target);

const folder = mkdtempSync(join(tmpdir(), 'farhire-release-'));
const demo = spawn(process.execPath, [CLI, 'serve', '--demo'], {
  env: { DATA_DIR: folder, PORT: '0' },
  stdio: ['ignore', 'pipe', 'inherit'],
});
await once(demo.stdout, 'data');
// It listens for the signal only once it has spoken.
setTimeout(() => demo.kill(), 3000);
await once(demo, 'close');

const data = join(folder, 'demo');
execFileSync(process.execPath, [CLI, 'backup', join(target, 'backup.gz')], { env: { DATA_DIR: data } });
const paths = readdirSync(data, { recursive: true }).filter(
  (path) => statSync(join(data, path)).isFile() && !/embed-|^mail/.test(path),
);
const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(data, path))]));
writeFileSync(join(target, 'data.zip'), zipSync(files, { level: 9 }));
rmSync(folder, { recursive: true });
