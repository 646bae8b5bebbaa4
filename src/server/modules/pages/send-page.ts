import { readFile } from 'node:fs/promises';
import type { FastifyReply } from 'fastify';
import { LEGAL_PAGES } from '../../../core/contract/legal-pages.js';
import type { Context } from '../../context.js';
import { packagePath } from '../../package-root.js';
import { type Html, markup } from '../../platform/html.js';
import { STYLESHEET_PATH } from './stylesheet.js';

export interface Page {
  /** Where they are left out, the dashboard's own title and description stay. */
  title?: string;
  description?: string;
  head?: Html;
  /** Shown until the dashboard has drawn the same page, and for good where scripts don't run. */
  content?: Html;
}

const stylesheet = markup`<link rel="stylesheet" href="${STYLESHEET_PATH}">`;

function framed(content: Html): Html {
  return markup`<div id="static-page">
<header><a href="/"><svg viewBox="0 0 32 32" width="28" height="28" aria-hidden="true"><rect width="32" height="32" rx="8"/><path d="M11 24V13a5 5 0 0 1 5-5h1M11 16h7"/><circle cx="23" cy="8" r="2.2"/></svg>Farhire</a></header>
<main><article>${content}</article></main>
<footer>${Object.values(LEGAL_PAGES).map(({ path, title }) => markup`<a href="${path}">${title}</a>`)}</footer>
</div>`;
}

/** The dashboard's page, with what a crawler or a slow phone should get before any script. */
export async function sendAppPage(
  { config }: Context,
  response: FastifyReply,
  { title, description, head, content }: Page = {},
): Promise<FastifyReply> {
  const analytics =
    config.ANALYTICS_ID && markup`<meta name="analytics-id" content="${config.ANALYTICS_ID}">`;
  const swaps: [RegExp, Html | '' | undefined][] = [
    [/<div id="app">/, content && markup`${framed(content)}<div id="app">`],
    [/<\/head>/, markup`${content && stylesheet}${analytics}${head}</head>`],
    [
      /<meta\s+name="description"[^>]*>/,
      description && markup`<meta name="description" content="${description}">`,
    ],
    [/<title>[^<]*<\/title>/, title && markup`<title>${title} · Farhire</title>`],
  ];
  let page = await readFile(packagePath('dist/dashboard/index.html'), 'utf8');
  // A function, because `$&` in a replacement's text would be read as a pattern.
  for (const [pattern, swap] of swaps) if (swap) page = page.replace(pattern, () => swap.markup);
  return response.type('text/html; charset=utf-8').header('Cache-Control', 'no-cache').send(page);
}

/** A private page with no script at all. */
export function sendPlainPage(response: FastifyReply, title: string, content: Html): FastifyReply {
  const page = markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex">
<title>${title} · Farhire</title>
${stylesheet}
</head>
<body>${framed(content)}</body>
</html>`;
  return response.type('text/html; charset=utf-8').header('Cache-Control', 'no-store').send(page.markup);
}

/** The canonical link and the preview that chat and social apps show. */
export function linkTags(url: string, title: string, description: string, imageUrl?: string): Html {
  return markup`<link rel="canonical" href="${url}">
<meta property="og:type" content="website">
<meta property="og:site_name" content="Farhire">
<meta property="og:url" content="${url}">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
${imageUrl && markup`<meta property="og:image" content="${imageUrl}">`}
<meta name="twitter:card" content="summary">`;
}
