import alias from '@rollup/plugin-alias';
import { PREACT } from './preact.mjs';
import { browserPlugins, filesLoadedWith, gzip, onwarn, patchDependency } from './shared.mjs';
import { SOURCES } from './sources.mjs';
import { withoutUnusedCode } from './unused-code.mjs';

/** In bytes gzip. `board` is all up to the first list; `whole` is all four elements and their flows, in English. */
const BUDGETS = { loader: 2_000, board: 26_000, whole: 48_000 };

const FORBIDDEN = /node_modules\/(zod|react|react-dom)\/|src\/(server|dashboard)\//;

const COMPRESS = { passes: 2, unsafe: true, unsafe_arrows: true, unsafe_methods: true, keep_fargs: false };

const TRANSLATION = /messages[\\/]translations[\\/]/;

/** What few visitors meet. It loads on demand with its words, and counts towards no budget. */
const EXTRAS = /(ui|widgets)[\\/]extras[\\/]/;

/** What only a candidate with a stage or an interview needs. It loads on demand too, with its five languages. */
const TRACKER = /extras[\\/]tracker[\\/]|tracker-words\.ts$|routes[\\/]interviews\.ts$/;
/** What only a site with its own addresses or words needs. It loads on demand, and counts towards no budget. */
const OWN_SITE = /(own-site|own-addresses|job-url|reworded)\.ts$/;

/** The lazy modules that only show things. All others need the session or a form. */
const VIEWS = /(board-screen|place-panel|apply-button|public-candidate)\.tsx$/;

/**
 * Four chunks, each built on the one before: `elements`, `views`, `forms` and `extras`.
 * Left alone, Rollup makes a dozen small ones, which compress badly and load in a chain.
 */
function layeredChunks() {
  const layers = new Map();
  return (id, { getModuleIds, getModuleInfo }) => {
    function claim(layer, module) {
      if (layers.has(module)) return;
      layers.set(module, layer);
      for (const imported of getModuleInfo(module).importedIds) claim(layer, imported);
    }
    if (OWN_SITE.test(id)) return 'site';
    if (TRACKER.test(id)) return 'tracker';
    if (layers.size === 0) {
      const ids = [...getModuleIds()];
      for (const module of ids) if (getModuleInfo(module).isEntry) claim('elements', module);
      for (const module of ids) if (VIEWS.test(module)) claim('views', module);
      const isForm = (module) =>
        getModuleInfo(module).dynamicImporters.length > 0 &&
        !EXTRAS.test(module) &&
        !TRANSLATION.test(module);
      for (const module of ids.filter(isForm)) claim('forms', module);
    }
    return TRANSLATION.test(id) ? null : (layers.get(id) ?? 'extras');
  };
}

/** Has Chromium compile the entry beside its download, rather than bit by bit on the page's thread. */
const compileEagerly = {
  name: 'compile-eagerly',
  renderChunk: {
    order: 'post',
    handler: (code, { isEntry }) => (isEntry ? `//# allFunctionsCalledOnLoad\n${code}` : null),
  },
};

/** The elements on Preact, for the script tag and for bundlers alike. */
export function elementsBuild({ input, output, plugins, isQuick }) {
  return {
    input,
    preserveEntrySignatures: 'allow-extension',
    output: {
      chunkFileNames: '[name]-[hash].js',
      manualChunks: layeredChunks(),
      onlyExplicitManualChunks: true,
      generatedCode: { preset: 'es2015', symbols: false },
      freeze: false,
      ...output,
    },
    plugins: [
      alias({ entries: PREACT }),
      // r2wc imports React's default export, which its stand-in does without.
      patchDependency(
        '@r2wc/react-to-web-component',
        /import (\w+) from "react"/,
        'import * as $1 from "react"',
      ),
      ...withoutUnusedCode(),
      ...browserPlugins({ folders: SOURCES.embed, forbidden: FORBIDDEN, compress: COMPRESS, isQuick }),
      ...plugins,
    ],
    onwarn,
  };
}

export function embed() {
  // The loaders are built last, because they name the chunks.
  let boardChunks = [];
  let englishChunks = [];

  const noteChunks = {
    name: 'note-chunks',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      const entry = chunks.find(({ isEntry }) => isEntry);
      boardChunks = filesLoadedWith(bundle, entry.fileName).map((fileName) => bundle[fileName]);
      englishChunks = chunks.filter(
        ({ name, facadeModuleId }) =>
          !['extras', 'site', 'tracker'].includes(name) && !TRANSLATION.test(facadeModuleId),
      );
    },
  };

  const holdBudgets = {
    name: 'hold-budgets',
    generateBundle(_options, bundle) {
      const loader = gzip(bundle['v1.js'].code).length;
      const withLoader = (chunks) => chunks.reduce((sum, { code }) => sum + gzip(code).length, loader);
      const weights = { loader, board: withLoader(boardChunks), whole: withLoader(englishChunks) };
      const names = Object.keys(BUDGETS);
      const report = `Bytes gzip: ${names.map((name) => `${name} ${weights[name]} of ${BUDGETS[name]}`).join(', ')}.`;
      if (names.some((name) => weights[name] > BUDGETS[name])) this.error(`Over budget. ${report}`);
      this.info(report);
    },
  };

  const chunkFiles = () => JSON.stringify(boardChunks.map(({ fileName }) => fileName));
  const loaderBuild = (input, entryFileNames, plugins = []) => ({
    input,
    output: { dir: 'dist/embed', entryFileNames, format: 'iife' },
    plugins: [
      ...browserPlugins({
        folders: SOURCES.embed,
        forbidden: FORBIDDEN,
        values: { CHUNK_FILES: chunkFiles },
      }),
      ...plugins,
    ],
  });
  return [
    elementsBuild({
      input: { elements: 'src/widgets/start.ts' },
      output: { dir: 'dist/embed', entryFileNames: '[name]-[hash].js' },
      plugins: [compileEagerly, noteChunks],
    }),
    loaderBuild('src/widgets/loader.ts', 'v1.js', [holdBudgets]),
    // The server sends it with a site's key and first list, as /embed/sites/{key}.js.
    loaderBuild('src/widgets/site-script.ts', 'site-script.js'),
  ];
}
