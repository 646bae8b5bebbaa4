import type { FastifyInstance } from 'fastify';
import { LEGAL_PAGES } from '../../../core/contract/legal-pages.js';
import {
  AUTH_PATHS,
  CONNECT_PATH,
  EMPLOYER_PATHS,
  OPERATOR_PATHS,
  SEEKER_PATHS,
} from '../../../core/domain/paths.js';
import { PUBLIC_ROUTES, publicRouteOf } from '../../../core/domain/public-paths.js';
import type { Context } from '../../context.js';
import { notFound } from '../../refusal.js';
import { sendEarlierChunk } from '../embed/index.js';
import { registerBrandFiles } from './brand-files.js';
import { sendAppPage } from './send-page.js';
import { sendPublicPage } from './send-public-page.js';
import { STYLESHEET, STYLESHEET_PATH } from './stylesheet.js';

const NOT_A_SCREEN = /^\/(api|embed|assets)\/|^[^?]*\.\w+(\?|$)/;

/** Crawlers that run scripts need the public calls to draw a page. */
function robots(origin: string): string {
  const closed = [
    '/api/',
    '/alerts/',
    AUTH_PATHS.entry,
    CONNECT_PATH,
    EMPLOYER_PATHS.home,
    SEEKER_PATHS.home,
    OPERATOR_PATHS.home,
  ];
  const rules = ['Allow: /api/public/', ...closed.map((path) => `Disallow: ${path}`)];
  return ['User-agent: *', ...rules, '', `Sitemap: ${origin}/sitemap.xml`, ''].join('\n');
}

/** Every page: those that the server fills in, and the dashboard's for any other path. */
export async function registerPages(app: FastifyInstance, context: Context): Promise<void> {
  // Only `/api` is limited by default, and each of these makes a search.
  const limited = { config: { rateLimit: { allowList: [] } } };
  for (const path of Object.values(PUBLIC_ROUTES))
    app.get(path, limited, (request, response) => sendPublicPage(context, request, response));
  app.get('/accessibility-statement', (_request, response) =>
    response.redirect(LEGAL_PAGES.accessibility.path, 301),
  );

  app.get('/robots.txt', () => robots(context.publicUrl));
  app.get(STYLESHEET_PATH, (_request, response) =>
    response
      .type('text/css; charset=utf-8')
      .header('Cache-Control', 'public, max-age=31536000, immutable')
      .send(STYLESHEET),
  );
  await registerBrandFiles(app, context.config);

  app.setNotFoundHandler(async ({ method, url }, response) => {
    if (await sendEarlierChunk(context, url, response)) return response;
    if (!['GET', 'HEAD'].includes(method) || NOT_A_SCREEN.test(url)) throw notFound('call or file');
    const bare = url.replace(/\/(?=\?|$)/, '');
    if (bare !== url && publicRouteOf(bare.replace(/\?.*/s, ''))) return response.redirect(bare, 301);
    // Until its scripts have run, it is the same empty page at any address.
    return sendAppPage(context, response.header('X-Robots-Tag', 'noindex'));
  });
}
