import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import fastify from 'fastify';
import { packagePath } from '../package-root.js';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

export interface PartnerSite {
  url: string;
  stop: () => Promise<void>;
}

/** A built example comes first, and a path without an extension is its example's page. */
async function findExample(path: string): Promise<{ text: string; type: string } | null> {
  const [example = ''] = path.split('/');
  const names = extname(path) ? [path, `career-site/${path}`] : [`${example || 'career-site'}/index.html`];
  for (const name of names) {
    const type = TYPES[extname(name)];
    for (const folder of type ? ['dist/examples', 'examples'] : []) {
      const text = await readFile(packagePath(folder, name), 'utf8').catch(() => null);
      if (type && text !== null) return { text, type };
    }
  }
  return null;
}

/** Serves examples/ on an origin of its own, with each placeholder replaced. */
export async function servePartnerSite(
  port: number,
  placeholders: () => Promise<Record<string, string>>,
): Promise<PartnerSite> {
  const app = fastify({ forceCloseConnections: true });
  app.get<{ Params: { '*': string } }>('/*', async (request, response) => {
    const path = request.params['*'];
    const file = /^[\w/-]*(\.\w+)?$/.test(path) ? await findExample(path) : null;
    if (!file) return response.status(404).send('There is no such example.');
    // Relative links in an example's page need the slash.
    if (/^[\w-]+$/.test(path)) return response.redirect(`/${path}/`);
    const filled = Object.entries(await placeholders()).reduce(
      (text, [from, to]) => text.replaceAll(from, to),
      file.text,
    );
    return response.type(`${file.type}; charset=utf-8`).send(filled);
  });

  const listen = (wanted: number): Promise<string> => app.listen({ host: '127.0.0.1', port: wanted });
  const url = await listen(port).catch(() => listen(0));
  // Another host name makes it another site to the browser, as a partner's is.
  return { url: url.replace('127.0.0.1', 'localhost'), stop: () => app.close() };
}
