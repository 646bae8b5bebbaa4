import { readdirSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import alias from '@rollup/plugin-alias';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { gazetteer } from './gazetteer.mjs';
import { PREACT } from './preact.mjs';
import { compile, singleIcons } from './shared.mjs';
import { SOURCES } from './sources.mjs';

/** A `*.worker.ts` file runs in a thread, so it is an entry of its own. */
function workerEntries() {
  const workers = readdirSync('src/server', { recursive: true }).filter((path) =>
    path.endsWith('.worker.ts'),
  );
  return Object.fromEntries(workers.map((path) => [basename(path, '.ts'), `src/server/${path}`]));
}

/** What drawing a board needs is bundled, so that an installation does without these packages. */
const BUNDLED = /^(p?react|preact-render-to-string|goober|lucide|@nanostores\/react)($|\/)/;

/** The widgets load these on a visitor's action, so the server never does. */
const NEVER_DRAWN = /\/(site-dialogs|my-applications)\.js$/;

function isExternal(id) {
  const isPackage = !id.startsWith('.') && !id.startsWith('src/') && !isAbsolute(id);
  return isPackage ? !BUNDLED.test(id) : NEVER_DRAWN.test(id);
}

/** Only a bundled package may act when it is loaded. So a thread loads just what it calls, and not all that an index names. */
function mayActOnLoad(id, external) {
  return !external && id.includes('/node_modules/');
}

export function server() {
  return [
    {
      input: { cli: 'src/server/cli.ts', ...workerEntries() },
      output: { dir: 'dist/server', chunkFileNames: 'chunks/[name].js', hoistTransitiveImports: false },
      external: isExternal,
      treeshake: { moduleSideEffects: mayActOnLoad },
      plugins: [
        alias({ entries: PREACT }),
        nodeResolve(),
        compile(SOURCES.server),
        singleIcons(),
        gazetteer(),
      ],
    },
  ];
}
