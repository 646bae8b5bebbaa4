import { brotliCompressSync } from 'node:zlib';
import { rollup } from 'rollup';
import { browserPlugins, onwarn } from '../../scripts/rollup/shared.mjs';
import { SOURCES } from '../../scripts/rollup/sources.mjs';

/** The same elements built on React, minified and compressed as ours are. Gives each file's bytes by its path. */
export async function buildReactBoard() {
  const build = await rollup({
    input: { board: 'src/widgets/start.ts' },
    preserveEntrySignatures: 'allow-extension',
    plugins: browserPlugins({ folders: SOURCES.embed, forbidden: /node_modules\/preact\// }),
    onwarn,
  });
  const { output } = await build.generate({ dir: 'dist/react-board' });
  await build.close();
  const chunks = output.filter(({ type }) => type === 'chunk');
  return {
    files: Object.fromEntries(chunks.map(({ fileName, code }) => [`/${fileName}`, brotliCompressSync(code)])),
    imports: chunks.find(({ isEntry }) => isEntry).imports,
  };
}
