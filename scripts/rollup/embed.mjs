import alias from '@rollup/plugin-alias';
import { browserPlugins, filesLoadedWith, gzip, onwarn } from './shared.mjs';
import { SOURCES } from './sources.mjs';

const BUDGETS = { loader: 2_000, board: 24_000 };

const FORBIDDEN = /node_modules\/(zod|react|react-dom)\/|src\/(server|dashboard)\//;

const PREACT = [
  { find: 'react/jsx-runtime', replacement: 'preact/jsx-runtime' },
  { find: 'react-dom/client', replacement: 'preact/compat/client' },
  { find: /^(react|react-dom|use-sync-external-store\/shim.*)$/, replacement: 'preact/compat' },
];

export function embed() {
  // The loader is built second, because it names the chunks.
  let boardChunks = [];

  const noteChunks = {
    name: 'note-chunks',
    generateBundle(_options, bundle) {
      const entry = Object.values(bundle).find((chunk) => chunk.isEntry);
      boardChunks = filesLoadedWith(bundle, entry.fileName).map((fileName) => bundle[fileName]);
    },
  };

  const holdBudgets = {
    name: 'hold-budgets',
    generateBundle(_options, bundle) {
      const loader = gzip(bundle['v1.js'].code).length;
      const board = boardChunks.reduce((sum, { code }) => sum + gzip(code).length, loader);
      for (const [name, bytes] of Object.entries({ loader, board })) {
        const weight = `The ${name} weighs ${bytes} bytes gzip; its budget is ${BUDGETS[name]}.`;
        if (bytes > BUDGETS[name]) this.error(weight);
        this.info(weight);
      }
    },
  };

  const chunkFiles = () => JSON.stringify(boardChunks.map(({ fileName }) => fileName));
  return [
    {
      input: { elements: 'src/widgets/start.ts' },
      preserveEntrySignatures: 'allow-extension',
      output: { dir: 'dist/embed', entryFileNames: '[name]-[hash].js', chunkFileNames: '[name]-[hash].js' },
      plugins: [
        alias({ entries: PREACT }),
        ...browserPlugins({ folders: SOURCES.embed, forbidden: FORBIDDEN }),
        noteChunks,
      ],
      onwarn,
    },
    {
      input: 'src/widgets/loader.ts',
      output: { dir: 'dist/embed', entryFileNames: 'v1.js', format: 'iife' },
      plugins: [
        ...browserPlugins({
          folders: SOURCES.embed,
          forbidden: FORBIDDEN,
          values: { CHUNK_FILES: chunkFiles },
        }),
        holdBudgets,
      ],
    },
  ];
}
