import type { FastifyReply, FastifyRequest } from 'fastify';
import type { PublicFrame } from '../../../core/contract/schemas/public-pages.js';
import { LANGUAGE_CODES, type LanguageCode } from '../../../core/domain/languages.js';
import { inLanguage, PUBLIC_PATHS } from '../../../core/domain/public-paths.js';
import type { Context } from '../../context.js';
import { drawPublicPage } from '../../drawing/draw-public-page.js';
import { brandOf } from '../../platform/brand.js';
import { Html, markup } from '../../platform/html.js';
import { readPublicPage } from './public-page.js';
import { sendAppPage } from './send-page.js';
import type { FoundPage } from './setting.js';

const NO_INDEX = markup`<meta name="robots" content="noindex">`;

function crawlerTags(
  context: Context,
  found: Omit<FoundPage, 'page'>,
  frame: PublicFrame,
  siteImageUrl?: string,
): Html {
  const { title, description, canonical, isIndexed, jsonLd } = found;
  const path = canonical.startsWith(`${context.publicUrl}/`)
    ? canonical.slice(context.publicUrl.length)
    : canonical;
  const urlIn = (language: LanguageCode): string =>
    new URL(inLanguage(path, { ...frame, language }), context.publicUrl).href;
  const imageUrl = found.imageUrl ?? siteImageUrl;
  // A company's own site has no such languages.
  const isTranslated = isIndexed && path === canonical && path.startsWith('/');
  const url = urlIn(isTranslated ? frame.language : frame.defaultLanguage);
  return markup`<link rel="canonical" href="${url}">
${isTranslated && LANGUAGE_CODES.map((code) => markup`<link rel="alternate" hreflang="${code}" href="${urlIn(code)}">`)}
${!isIndexed && NO_INDEX}
<meta property="og:type" content="website">
<meta property="og:site_name" content="${frame.name}">
<meta property="og:url" content="${url}">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
${imageUrl && markup`<meta property="og:image" content="${imageUrl}">`}
<meta name="twitter:card" content="summary">
${jsonLd && markup`<script type="application/ld+json">${new Html(jsonLd)}</script>`}`;
}

/** The page drawn, with the data from which the dashboard draws it again. */
export async function sendPublicPage(
  context: Context,
  request: FastifyRequest,
  response: FastifyReply,
): Promise<FastifyReply> {
  const { view, ...found } = await readPublicPage(context, request.url);
  const isMissing = view.page.kind === 'missing';
  const { html, css } = await drawPublicPage(view, isMissing ? PUBLIC_PATHS.home : request.url);
  // No text in it can end the element.
  const data = new Html(JSON.stringify(view).replaceAll('<', '\\u003c'));
  return sendAppPage(context, response.status(isMissing ? 404 : 200), {
    ...found,
    language: view.frame.language,
    head: isMissing ? NO_INDEX : crawlerTags(context, found, view.frame, (await brandOf(context)).logoUrl),
    drawing: { css, html: markup`${html}<script type="application/json" id="page-data">${data}</script>` },
  });
}
