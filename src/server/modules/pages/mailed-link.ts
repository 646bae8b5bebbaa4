import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type LanguageCode, languageCodeOf } from '../../../core/domain/languages.js';
import type { MailMessages } from '../../../core/messages/mail/en.js';
import { type MailLanguage, mailLanguage } from '../../../core/messages/mail/mail-language.js';
import type { Context } from '../../context.js';
import { type Html, markup } from '../../platform/html.js';
import { isSameSecret, sign } from '../../platform/secret.js';
import { sendPlainPage } from './send-page.js';

type LinkRequest = FastifyRequest<{ Params: { id: string }; Querystring: Record<string, unknown> }>;

export interface LinkPage {
  title: string;
  paragraphs: string[];
  /** The label of the button that acts, while there is something to do. */
  button?: string;
  link?: { label: string; url: string };
}

/** A signed link in a mail that does one thing, with no sign-in. */
export interface MailedLink {
  /** It holds `:id`. */
  path: string;
  /** Keeps one link's tokens from working for another. */
  purpose: string;
  act: (context: Context, id: string) => Promise<unknown>;
  page: (context: Context, id: string, language: MailLanguage) => Promise<LinkPage>;
  footer?: (words: MailMessages) => Html;
}

/** The link names the language, so that its page speaks it even once its subject is gone. */
export function mailedLinkUrl(
  context: Context,
  { path, purpose }: Pick<MailedLink, 'path' | 'purpose'>,
  id: string,
  language: LanguageCode,
): string {
  const query = `${language === 'en' ? '' : `lang=${language}&`}token=${sign(context.secret, purpose, id)}`;
  return `${context.publicUrl}${path.replace(':id', id)}?${query}`;
}

async function answer(
  context: Context,
  mailed: MailedLink,
  { method, params: { id }, query: { token, lang } }: LinkRequest,
  response: FastifyReply,
): Promise<FastifyReply> {
  const code = languageCodeOf(String(lang));
  const language = mailLanguage(code);
  const { words } = language;
  const show = ({ title, paragraphs, button, link }: LinkPage): Promise<FastifyReply> => {
    const content = markup`<h1>${title}</h1>${paragraphs.map((text) => markup`<p>${text}</p>`)}
${button && markup`<form method="post"><button class="button">${button}</button></form>`}
${link && markup`<p><a href="${link.url}">${link.label}</a></p>`}${mailed.footer?.(words)}`;
    return sendPlainPage(context, response, title, content, code);
  };
  if (typeof token !== 'string' || !isSameSecret(token, sign(context.secret, mailed.purpose, id))) {
    void response.status(404);
    return show({ title: words.brokenLink, paragraphs: [words.brokenLinkHint] });
  }

  if (method === 'POST') await mailed.act(context, id);
  return show(await mailed.page(context, id, language));
}

/** A POST acts, with no redirect, as RFC 8058 wants. A GET only asks, because mail scanners open links. */
export async function registerMailedLink(
  app: FastifyInstance,
  context: Context,
  mailed: MailedLink,
): Promise<void> {
  await app.register((scope, _options, done) => {
    // Mail providers send a multipart or a URL-encoded form, and the address alone says what to do.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: 4096 }, (_request, _body, parsed) =>
      parsed(null),
    );
    scope.route({
      method: ['GET', 'POST'],
      url: mailed.path,
      handler: (request: LinkRequest, response) => answer(context, mailed, request, response),
    });
    done();
  });
}
