import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';

const SERVER = resolve(import.meta.dirname, '../../src/server');

/** The server's modules, from the bottom up. docs/architecture.md draws them. */
export const MODULE_ORDER = [
  ...['sites', 'accounts', 'files', 'marketplace', 'resumes', 'search'],
  ...['companies', 'billing', 'approvals', 'profiles'],
  ...['jobs', 'videos', 'consents', 'webhooks'],
  ...['applications', 'chat', 'invites', 'scorecards', 'interviews', 'offers', 'replies', 'pipeline'],
  ...['embed', 'pages', 'saved', 'subscriptions', 'imports', 'feeds', 'insights', 'notifications'],
  ...[
    'sign-in',
    'personal-data',
    'people',
    'team',
    'operator',
    'company-api',
    'realtime',
    'metrics',
    'system',
  ],
];

/** Handler files stand above all modules, so they may use any of them. */
const HANDLER_FILE = /(^|[/-])(handlers|register)\.[jt]s$/;

/** Beside `index.ts`, the one file of each module that each of these may import. */
const WIRING = {
  'handlers.ts': 'handlers.js',
  'app.ts': 'register.js',
  'wiring.ts': 'part.js',
  'platform/database/schema.ts': 'tables.js',
};

const WRITES = new Set(['insertInto', 'updateTable', 'deleteFrom']);
const READS = new Set(['selectFrom', 'innerJoin', 'leftJoin']);

const inServer = (path) => relative(SERVER, path).replaceAll('\\', '/');
const moduleOf = (path) => /^modules\/([^/]+)\//.exec(path)?.[1];
const isAbove = (one, other) => MODULE_ORDER.indexOf(one) > MODULE_ORDER.indexOf(other);

/** A table belongs to the module whose `tables.ts` describes it. */
const TABLE_OWNERS = new Map(
  MODULE_ORDER.flatMap((name) => {
    const path = resolve(SERVER, 'modules', name, 'tables.ts');
    const tables =
      existsSync(path) && /interface \w+Tables \{([^]*?)\n\}/.exec(readFileSync(path, 'utf8'))[1];
    return tables ? [...tables.matchAll(/^ {2}(\w+):/gm)].map(([, table]) => [table, name]) : [];
  }),
);

function importProblem(from, to) {
  const [own, other] = [moduleOf(from), moduleOf(to)];
  if (!other)
    return (
      own &&
      Object.hasOwn(WIRING, to.replace(/js$/, 'ts')) &&
      !to.includes('/') &&
      `A module may not import ${to}.`
    );
  const face = to.slice(`modules/${other}/`.length);
  if (own === other) {
    if (face === 'index.js') return "Import the module's own files directly, not through its index.ts.";
    return HANDLER_FILE.test(to) && !HANDLER_FILE.test(from) && 'Only a handler file may import another.';
  }
  if (face !== 'index.js' && face !== WIRING[from]) return `Import ${other} through its index.ts.`;
  if (from.startsWith('platform/') && face !== WIRING[from]) return 'The platform may not import a module.';
  return (
    own &&
    !HANDLER_FILE.test(from) &&
    isAbove(other, own) &&
    `${own} may not import ${other}, which stands above it.`
  );
}

function tableProblem(from, method, table) {
  const [own, owner] = [moduleOf(from), TABLE_OWNERS.get(table)];
  if (!owner || owner === own || from.startsWith('platform/database/migrations/')) return false;
  if (WRITES.has(method)) return `Only ${owner} may write ${table}.`;
  return (
    own &&
    !HANDLER_FILE.test(from) &&
    isAbove(owner, own) &&
    `${own} may not read ${table} of ${owner}, which stands above it.`
  );
}

export const moduleOrder = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const from = inServer(context.filename);
    const report = (node, message) => message && context.report({ node, message });

    function checkImport({ source }) {
      if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      report(source, importProblem(from, inServer(resolve(dirname(context.filename), source.value))));
    }

    return {
      Program(node) {
        const own = moduleOf(from);
        report(node, own && !MODULE_ORDER.includes(own) && `Give ${own} a place in MODULE_ORDER.`);
      },
      ImportDeclaration: checkImport,
      ImportExpression: checkImport,
      ExportNamedDeclaration: checkImport,
      ExportAllDeclaration: checkImport,
      CallExpression({ callee, arguments: [first] }) {
        const method = callee.property?.name;
        if ((WRITES.has(method) || READS.has(method)) && typeof first?.value === 'string')
          report(first, tableProblem(from, method, first.value.split(' ')[0]));
      },
    };
  },
};
