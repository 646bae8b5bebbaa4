import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import alias from '@rollup/plugin-alias';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import replace from '@rollup/plugin-replace';
import ts from 'typescript';
import { onwarn } from './shared.mjs';

const FOLDER = 'examples/react-app';

const app = {
  name: 'app',
  transform(code, fileName) {
    if (!fileName.endsWith('.tsx')) return null;
    const compilerOptions = { target: 'ES2022', module: 'ESNext', jsx: 'react-jsx' };
    return { code: ts.transpileModule(code, { fileName, compilerOptions }).outputText, map: null };
  },
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'index.html', source: readFileSync(`${FOLDER}/index.html`) });
  },
};

/** The React example, against the built library as a partner's bundler would find it. */
export function examples() {
  return [
    {
      input: `${FOLDER}/app.tsx`,
      output: { dir: 'dist/examples/react-app' },
      preserveEntrySignatures: false,
      // Shaking React takes longer than the rest of this build, and an example's weight is of no account.
      treeshake: false,
      plugins: [
        alias({ entries: { 'farhire/elements': resolve('dist/library/elements.js') } }),
        replace({ preventAssignment: true, 'process.env.NODE_ENV': '"production"' }),
        nodeResolve({ browser: true }),
        commonjs({ include: /node_modules/ }),
        app,
      ],
      onwarn,
    },
  ];
}
