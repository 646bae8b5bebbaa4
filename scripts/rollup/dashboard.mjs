import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { browserPlugins, filesLoadedWith, gzip, onwarn } from './shared.mjs';
import { SOURCES } from './sources.mjs';

const FORBIDDEN = /node_modules\/zod\/|src\/server\//;

const resolvePackageFile = createRequire(import.meta.url).resolve;

const PDFJS_MANIFEST = resolvePackageFile('pdfjs-dist/package.json');
const PDFJS_BASE = `/assets/pdfjs-${JSON.parse(readFileSync(PDFJS_MANIFEST, 'utf8')).version}/`;

/** pdf.js is served as it ships: it finds its worker, fonts and character maps by name. */
function copyPdfJs() {
  return {
    name: 'copy-pdfjs',
    writeBundle({ dir }) {
      const copy = (path) =>
        cpSync(join(dirname(PDFJS_MANIFEST), path), join(dir, PDFJS_BASE, basename(path)), {
          recursive: true,
        });
      for (const path of ['standard_fonts', 'LICENSE']) copy(path);
      // The server reads these too, so their folder's name holds no version.
      cpSync(join(dirname(PDFJS_MANIFEST), 'cmaps'), join(dir, 'assets/cmaps'), { recursive: true });
      for (const name of ['pdf.min.mjs', 'pdf.worker.min.mjs']) {
        copy(`legacy/build/${name}`);
        writeFileSync(join(dir, PDFJS_BASE, `${name}.gz`), gzip(readFileSync(join(dir, PDFJS_BASE, name))));
      }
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

/** The first screens after signing in, whose weight has a budget. */
const EMPLOYER_START = /app[\\/]employer-layout\.tsx$|home[\\/]home-page\.tsx$/;
const SEEKER_START = /app[\\/]seeker-layout\.tsx$|jobs[\\/]jobs-page\.tsx$/;

/**
 * Left alone, Rollup gives those screens dozens of tiny chunks, which compress badly. Only `core`, `ui` and libraries
 * are gathered, as the dashboard's own modules may act when they load.
 */
function gatheredChunks() {
  let loaded;
  return (id, { getModuleIds, getModuleInfo }) => {
    function loadedWith(isStart) {
      const found = new Set([...getModuleIds()].filter(isStart));
      for (const module of found)
        for (const imported of getModuleInfo(module).importedIds) found.add(imported);
      return found;
    }
    loaded ??= {
      entry: loadedWith((module) => getModuleInfo(module).isEntry),
      employer: loadedWith((module) => EMPLOYER_START.test(module)),
      seeker: loadedWith((module) => SEEKER_START.test(module)),
    };
    if (loaded.entry.has(id)) return 'main';
    if (/src[\\/]dashboard[\\/]/.test(id) || !loaded.seeker.has(id)) return null;
    return loaded.employer.has(id) ? 'basics' : 'search-parts';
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
        generatedCode: 'es2015',
        manualChunks: gatheredChunks(),
        onlyExplicitManualChunks: true,
        assetFileNames: 'assets/[name]-[hash][extname]',
      },
      plugins: [
        copyPdfJs(),
        ...browserPlugins({
          folders: SOURCES.dashboard,
          forbidden: FORBIDDEN,
          isQuick: Boolean(process.env.QUICK_BUILD),
          values: { PDFJS_BASE: JSON.stringify(PDFJS_BASE) },
        }),
        page(),
      ],
      onwarn,
    },
  ];
}
