import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { browserPlugins, filesLoadedWith, onwarn } from './shared.mjs';
import { SOURCES } from './sources.mjs';

const FORBIDDEN = /node_modules\/zod\/|src\/server\//;

const resolvePackageFile = createRequire(import.meta.url).resolve;

/** `import url from 'asset:package/file'` copies a prebuilt file, and gives its address. */
function prebuiltAssets() {
  return {
    name: 'prebuilt-assets',
    resolveId: (id) => (id.startsWith('asset:') ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith('\0asset:')) return null;
      const path = resolvePackageFile(id.slice('\0asset:'.length));
      const reference = this.emitFile({ type: 'asset', name: basename(path), source: readFileSync(path) });
      return `export default import.meta.ROLLUP_FILE_URL_${reference};`;
    },
  };
}

function page() {
  return {
    name: 'page',
    generateBundle(_options, bundle) {
      const asset = (name, path) =>
        this.getFileName(this.emitFile({ type: 'asset', name, source: readFileSync(path) }));
      // The toasts would add their styles inline, which our content security policy forbids.
      const toastStyles = resolvePackageFile('react-toastify/ReactToastify.css');
      const [entry, ...imported] = filesLoadedWith(
        bundle,
        Object.values(bundle).find((chunk) => chunk.isEntry).fileName,
      );
      const tags = [
        `<link rel="icon" href="/${asset('icon.svg', 'src/dashboard/icon.svg')}" />`,
        `<link rel="stylesheet" href="/${asset('toasts.css', toastStyles)}" />`,
        `<script type="module" src="/${entry}"></script>`,
        ...imported.map((fileName) => `<link rel="modulepreload" href="/${fileName}" />`),
      ];
      const source = readFileSync('src/dashboard/index.html', 'utf8').replace(
        '</head>',
        `${tags.join('\n')}\n</head>`,
      );
      this.emitFile({ type: 'asset', fileName: 'index.html', source });
    },
  };
}

export function dashboard() {
  return [
    {
      input: 'src/dashboard/main.tsx',
      preserveEntrySignatures: false,
      output: {
        dir: 'dist/dashboard',
        entryFileNames: 'assets/[name]-[hash].js',
        chunkFileNames: 'assets/[name]-[hash].js',
        assetFileNames: 'assets/[name]-[hash][extname]',
      },
      plugins: [
        prebuiltAssets(),
        ...browserPlugins({ folders: SOURCES.dashboard, forbidden: FORBIDDEN, compress: false }),
        page(),
      ],
      onwarn,
    },
  ];
}
