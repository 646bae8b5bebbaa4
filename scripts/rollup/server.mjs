import { readdirSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import { compile } from './shared.mjs';
import { SOURCES } from './sources.mjs';

/** A `*.worker.ts` file runs in a thread, so it is an entry of its own. */
function workerEntries() {
  const workers = readdirSync('src/server', { recursive: true }).filter((path) =>
    path.endsWith('.worker.ts'),
  );
  return Object.fromEntries(workers.map((path) => [basename(path, '.ts'), `src/server/${path}`]));
}

export function server() {
  return [
    {
      input: { cli: 'src/server/cli.ts', ...workerEntries() },
      output: { dir: 'dist/server', chunkFileNames: 'chunks/[name].js', hoistTransitiveImports: false },
      external: (id) => !id.startsWith('.') && !id.startsWith('src/') && !isAbsolute(id),
      plugins: [compile(SOURCES.server)],
    },
  ];
}
