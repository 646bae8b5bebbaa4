import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { LEGAL_PAGES, type LegalPageName } from '../../../core/contract/legal-pages.js';
import type { LanguageCode } from '../../../core/domain/languages.js';
import { mailLanguage } from '../../../core/messages/mail/mail-language.js';
import type { Config } from '../../config.js';
import type { Context } from '../../context.js';
import type { Drawing } from '../../drawing/draw.js';
import { takesGzip } from '../../http/revalidate.js';
import { packagePath } from '../../package-root.js';
import { logoPath } from '../../platform/brand.js';
import { Html, markup } from '../../platform/html.js';
import { randomToken } from '../../platform/secret.js';
import { ownLogoUrl } from '../marketplace/index.js';
import { accentPath } from './brand-files.js';
import { STYLESHEET_PATH } from './stylesheet.js';

interface Page {
  title: string;
  description: string;
  language: LanguageCode;
  head: Html;
  /** Shown until the dashboard has drawn the same page, and for good where scripts don't run. */
  drawing: Drawing;
}

/** The dashboard's scripts and styles, as the build links them. */
const APP_FILES = /<link rel="stylesheet" href="\/assets[^]*(?=<\/head>)/;

const compress = promisify(gzip);

const stylesheet = markup`<link rel="stylesheet" href="${STYLESHEET_PATH}">`;

const ownMark = markup`<svg viewBox="0 0 32 32" width="28" height="28" aria-hidden="true"><rect width="32" height="32" rx="8"/><path d="M11 24V13a5 5 0 0 1 5-5h1M11 16h7"/><circle cx="23" cy="8" r="2.2"/></svg>`;

/** The dashboard reads the name and the logo from these. */
function brandTags(config: Config, logo: string | undefined): Html {
  const accent = accentPath(config);
  return markup`<meta name="application-name" content="${config.SITE_NAME}">
${logo && markup`<link rel="icon" id="site-logo" href="${logo}">`}
${accent && markup`<link rel="stylesheet" href="${accent}">`}`;
}

async function logoOfSite(context: Context): Promise<string | undefined> {
  // A page must still arrive while the database is away, to say so.
  return (await ownLogoUrl(context).catch(() => null)) ?? logoPath(context.config);
}

function framed(config: Config, logo: string | undefined, content: Html, language: LanguageCode): Html {
  const titles = mailLanguage(language).words.legalPages;
  return markup`<div id="static-page">
<header><a href="/">${logo ? markup`<img src="${logo}" alt="">` : ownMark}${config.SITE_NAME}</a></header>
<main><article>${content}</article></main>
<footer>${Object.entries(LEGAL_PAGES).map(([name, { path }]) => markup`<a href="${path}">${titles[name as LegalPageName]}</a>`)}</footer>
</div>`;
}

/** A nonce admits a drawing's styles and those of Google's button, where 'unsafe-inline' would admit any. */
function admitStyles(response: FastifyReply): string {
  const nonce = randomToken();
  const policy = String(response.getHeader('Content-Security-Policy'));
  void response.header('Content-Security-Policy', policy.replace('style-src ', `$&'nonce-${nonce}' `));
  return nonce;
}

/** The dashboard's page. Without `page`, it is empty until the scripts have run. */
export async function sendAppPage(
  context: Context,
  response: FastifyReply,
  page?: Page,
): Promise<FastifyReply> {
  const { config } = context;
  let text = await readFile(packagePath('dist/dashboard/index.html'), 'utf8');
  const logo = await logoOfSite(context);
  const nonce = (page ?? config.GOOGLE_CLIENT_ID) && admitStyles(response);
  const head = markup`${brandTags(config, logo)}
${config.ANALYTICS_ID && markup`<meta name="analytics-id" content="${config.ANALYTICS_ID}">`}
${config.GOOGLE_CLIENT_ID && markup`<meta id="style-nonce" nonce="${nonce}">`}
${page && markup`<style id="static-styles" nonce="${nonce}">${new Html(page.drawing.css)}</style>${page.head}`}`;
  // Below a drawing, the dashboard's files don't hold up its first paint.
  const files = new Html(APP_FILES.exec(text)?.[0] ?? '');
  // From the end upwards, so that no pattern can match within what was put in.
  const swaps: [RegExp, Html | undefined][] = [
    [/<div id="app"><\/div>/, page && markup`${page.drawing.html}<div id="app"></div>${files}`],
    [/<link rel="stylesheet" href="\/assets[^]*?<\/head>/, markup`${!page && files}${head}</head>`],
    [/<link rel="icon"[^>]*>/, logo ? markup`` : undefined],
    [
      /<meta\s+name="description"[^>]*>/,
      page && markup`<meta name="description" content="${page.description}">`,
    ],
    [
      /<title>[^<]*<\/title>/,
      markup`<title>${page ? `${page.title} ·` : 'Access'} ${config.SITE_NAME}</title>`,
    ],
    [/<html lang="en">/, page && markup`<html lang="${page.language}">`],
  ];
  // A function, because `$&` in a replacement's text would be read as a pattern.
  for (const [pattern, swap] of swaps) if (swap) text = text.replace(pattern, () => swap.markup);
  void response
    .type('text/html; charset=utf-8')
    .header('Cache-Control', 'no-cache')
    .header('Vary', 'Accept-Encoding');
  return page && takesGzip(response.request)
    ? response.header('Content-Encoding', 'gzip').send(await compress(text))
    : response.send(text);
}

/** A private page with no script at all. */
export async function sendPlainPage(
  context: Context,
  response: FastifyReply,
  title: string,
  content: Html,
  language: LanguageCode = 'en',
): Promise<FastifyReply> {
  const [{ config }, logo] = [context, await logoOfSite(context)];
  const page = markup`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex">
<title>${title} · ${config.SITE_NAME}</title>
${stylesheet}${brandTags(config, logo)}
</head>
<body>${framed(config, logo, content, language)}</body>
</html>`;
  return response.type('text/html; charset=utf-8').header('Cache-Control', 'no-store').send(page.markup);
}
